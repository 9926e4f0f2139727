import { expect, test } from "../support/fixtures.ts";
import { button, pane, shownTitle } from "../support/page.ts";

test("an admin erases an item, which then says so wherever it shows, and sees the database's size", async ({
  desk,
  agent,
  visit,
}) => {
  const admin = await desk.addPerson({ name: "Admin", admin: true });
  const item = await agent.ask("Use the key hunter2?");
  const page = await visit(admin, `/desk/${item.id}`);

  await button(page, "Erase content…").click();
  await expect(page.getByRole("dialog")).toContainText("It is still open, so it is dismissed first.");
  await button(page, "Erase for good").click();
  await expect(shownTitle(page)).toHaveText("Erased item");
  await expect(pane(page)).toContainText("You erased this item’s content");
  await expect(page.locator("body")).not.toContainText("hunter2");

  await page.getByRole("link", { name: "Activity" }).click();
  await expect(page.getByRole("main")).toContainText("You erased the content of an item");
  await page.getByRole("link", { name: "Agents" }).click();
  await expect(page.getByRole("main")).toContainText(/The database takes [\d.]+ MiB/);
});

test("an erased call leaves a colleague's open page and their draft, which keeps their own words", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const admin = await desk.addPerson({ admin: true });
  const secret = await agent.askApproval({
    tool: "Bash",
    input: { command: "login hunter2" },
    editable: true,
  });
  const later = await agent.askApproval({ tool: "deploy", input: {} });
  const page = await visit(reviewer, secret.url);
  await button(page, "Edit").click();
  await page.keyboard.type(" --once");
  await pane(page).getByLabel("Note").fill("Only this time");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await stored()).toContain("hunter2");
  await page.goto(later.url);
  const earlierCalls = page.getByRole("list", { name: "Earlier calls" });
  await expect(earlierCalls).toContainText("hunter2");

  await admin.api.items.erase.mutate({ id: secret.id });

  await earlierCalls.getByRole("link", { name: "Erased item" }).click();
  await expect(page.getByRole("group", { name: "Your draft" })).toContainText("Only this time");
  await expect.poll(stored).not.toContain("hunter2");
  await expect(page.locator("body")).not.toContainText("hunter2");
});

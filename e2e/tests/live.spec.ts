import { expect, test } from "../support/fixtures.ts";
import { button, row, rows, shownTitle } from "../support/page.ts";

test("eight tabs stay live, and the last item closed in one leaves them all, badge and title too", async ({
  agent,
  reviewer,
  visit,
}) => {
  const opener = await visit(reviewer);
  await expect(opener.getByText("All clear")).toBeVisible();
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    const tab = await opener.context().newPage();
    await tab.goto("/desk");
    await expect(tab.getByText("All clear")).toBeVisible();
    tabs.push(tab);
  }
  await opener.close();

  await agent.notify("The only item");
  for (const tab of tabs) await expect(tab).toHaveTitle("(1) Review Desk");
  await expect(tabs[0].getByRole("link", { name: /^Review desk/ })).toContainText("1");
  await button(tabs[7], "Done").click();
  for (const tab of tabs) {
    await expect(rows(tab)).toHaveCount(0);
    await expect(tab.getByRole("link", { name: /^Review desk/ })).toHaveText("Review desk");
    await expect(tab).toHaveTitle("Review Desk");
  }
});

test("a browser without shared workers is live too, and polls while its stream is down", async ({
  agent,
  reviewer,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/live\.changes/);
  const page = await visit(reviewer);
  await page.addInitScript(() => delete globalThis.SharedWorker);
  await page.clock.install();
  await page.route(/live\.changes/, (route) => route.abort());
  await page.reload();
  await expect(page.getByText("Connection lost")).toBeVisible();
  for (const title of ["First", "Second"]) {
    await agent.notify(title);
    await page.clock.fastForward(5000);
    await expect(row(page, title)).toBeVisible();
  }

  await page.unrouteAll();
  await expect(page.getByText("Connection lost")).toBeHidden();
  await agent.notify("Third");
  await expect(rows(page)).toHaveCount(3);
  expect(page.workers()).toHaveLength(1);
});

test("a page left open through a restart says so, keeps its rows, catches up and delivers the answer", async ({
  desk,
  agent,
  reviewer,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/ERR_CONNECTION|ERR_EMPTY_RESPONSE|ERR_INCOMPLETE|status of 503|dynamically imported/);
  const item = await agent.ask("Asked before the restart");
  const page = await visit(reviewer);
  await page.getByRole("radio", { name: "Approve" }).check();
  const tab = await page.context().newPage();
  await tab.goto("/desk");
  await expect(rows(tab)).toHaveCount(1);

  await desk.restart(async () => {
    await tab.getByRole("link", { name: "Automations" }).click();
    await expect(tab.getByText("Waiting for the desk")).toBeVisible();
    await expect(page.getByText("Connection lost")).toBeVisible();
    await page.waitForEvent("requestfailed", (request) => request.url().includes("items.list"));
    await expect(rows(page)).toHaveCount(1);
  });
  await agent.notify("Added after the restart");
  await expect(page.getByText("Connection lost")).toBeHidden();
  await expect(rows(page)).toHaveCount(2);
  await expect(tab.getByText("No Automations yet")).toBeVisible();

  await button(page, "Submit").click();
  const { turn } = await agent.api.turns.claim.mutate({ waitSeconds: 20 });
  expect(turn.message.item).toMatchObject({
    id: item.id,
    outcome: { answer: { values: { verdict: "Approve" } } },
  });
});

test("a new arrival moves neither the selection nor the focus", async ({ agent, reviewer, visit }) => {
  await agent.notify("Being read");
  const page = await visit(reviewer);
  await button(page, "Reply").click();
  await page.keyboard.type("Half a");

  await agent.ask("Arrives above it");
  await expect(rows(page).first()).toContainText("Arrives above it");
  await page.keyboard.type(" thought");
  await expect(shownTitle(page)).toHaveText("Being read");
  await expect(row(page, "Being read")).toHaveAttribute("aria-current", "true");
  await expect(page.getByLabel("Reply to the agent")).toHaveValue("Half a thought");
});

test("a private item leaves the screen of an assignee once another takes it", async ({
  desk,
  agent,
  reviewer,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/status of 404/);
  const second = await desk.addPerson();
  const { id } = await agent.api.conversations.open.mutate({
    key: "private",
    title: "Pay review",
    visibility: "private",
    owner: second.id,
  });
  const item = await agent.ask("A confidential question", {
    assignees: [reviewer.id, second.id],
    conversationIds: [id],
  });
  const page = await visit(reviewer, item.url);
  await expect(shownTitle(page)).toHaveText(item.title);

  await second.api.items.take.mutate({ id: item.id });
  await expect(page.getByText("This item is not available")).toBeVisible();
  await expect(page.getByText(item.title)).toHaveCount(0);
});

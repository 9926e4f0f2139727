import { passDeadline } from "@review-desk/api/testing/scene";
import { expect, test } from "../support/fixtures.ts";
import {
  button,
  expectAccessible,
  expectNoSidewaysScroll,
  pane,
  PHONE,
  row,
  rows,
  shownTitle,
} from "../support/page.ts";

const email = {
  tool: "email.send",
  input: {
    to: "billing@example.com",
    subject: "Renewal",
    seats: 3,
    dry: false,
    cc: ["a@example.com"],
    token: "hunter2",
  },
  preview: "Send the quote",
  editable: true,
  secretInputs: ["token"],
};
const call = (page) => page.getByRole("group", { name: "The call" });
const outcome = (page) => page.getByRole("group", { name: "Outcome" });

test("an edited call is approved with its types, and the receipt follows what the agent reports", async ({
  agent,
  reviewer,
  visit,
}) => {
  const item = await agent.askApproval({
    ...email,
    summary: "It is ready.",
    reason: "First email",
    policyIds: ["first-contact"],
  });
  const page = await visit(reviewer, item.url);
  await expect(pane(page)).toContainText("License agent says: “It is ready.”");
  await page.getByText("1 policy").click();
  await expect(page.getByText("first-contact")).toBeVisible();

  await button(page, "Edit").click();
  await expect(call(page)).toContainText("Secret");
  await expect(page.getByLabel("token")).toHaveCount(0);
  await page.getByLabel("subject").fill("Your renewal");
  await page.getByLabel("dry").selectOption("true");
  await page.getByLabel("cc", { exact: true }).fill("[7]");
  await page.getByLabel("seats").fill("four");
  await expect(page.getByRole("button", { name: /^Approve/ })).toBeEnabled();
  await page.keyboard.press("Control+Enter");
  await expect(call(page).getByRole("alert")).toHaveText([/Type a number/, /Keep the keys and the type/]);
  await expectAccessible(page);
  await page.getByLabel("seats").fill(" 4 ");
  await page.getByLabel("cc", { exact: true }).fill('[ "a@example.com" ]');
  await page.getByLabel("Note for the agent").fill("Go on");

  await page.reload();
  await expect(call(page).getByRole("deletion")).toHaveText(["Renewal", "3", "false"]);
  await expect(call(page).getByRole("insertion")).toHaveText(["Your renewal", "4", "true"]);
  expect(await page.content()).not.toContain("hunter2");
  await button(page, "Approve with 3 edits").click();
  await expect(page.getByText("Approved as edited:")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
  const input = { ...email.input, subject: "Your renewal", seats: 4, dry: true };
  expect(await agent.outcomeOf(item)).toMatchObject({ type: "approved", reason: "Go on", input });

  await page.goto(item.url);
  const { approvals } = agent.api;
  const spend = () => approvals.spend.mutate({ id: item.id, callId: item.callId, tool: email.tool, input });
  await expect(outcome(page)).toContainText("The call has not run yet");
  await expect(pane(page)).toContainText("The title describes the call before it was edited.");
  await spend();
  await expect(outcome(page)).toContainText("The call is in doubt");
  await approvals.report.mutate({ id: item.id, callId: item.callId, status: "no_effect" });
  await expect(outcome(page)).toContainText("The call had no effect");
  await spend();
  await approvals.report.mutate({
    id: item.id,
    callId: item.callId,
    status: "succeeded",
    result: { exitCode: 3 },
  });
  await expect(outcome(page)).toContainText("The call ran as edited · It exited with code 3");
  await expect(page.getByRole("list", { name: "History" }).getByText(/reported/)).toHaveText([
    /reported that the call had no effect/,
    /reported that the call ran/,
  ]);
  await expect(call(page).getByRole("insertion")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Archived" }).or(button(page, "Archived")).click();
  await expect(page.getByRole("list", { name: "Archived" })).toContainText(
    `Edited · License agent · ${email.tool}`,
  );
});

test("a narrow pane keeps the deciding buttons on one line, and cuts no word of its header", async ({
  agent,
  reviewer,
  visit,
}) => {
  const item = await agent.askApproval({ tool: "deploy", input: {}, expiresInSeconds: 3000 });
  const page = await visit(reviewer, item.url);
  await expect(button(page, "Allow calls like this…")).toBeVisible();
  const tops = () =>
    page
      .locator("[data-decision-bar] button")
      .evaluateAll((buttons) => new Set(buttons.map((each) => each.offsetTop)).size);
  const header = pane(page).locator("p", { hasText: "Approval · asked" });
  const cutWords = () =>
    header
      .locator("span")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  for (const width of [1280, 375]) {
    await page.setViewportSize({ width, height: 740 });
    await expect(header.locator("time:visible")).toHaveText([/^expires in/i]);
    await expect.poll(tops).toBe(1);
    await expect.poll(cutWords).toBe(0);
  }
});

test("no single key, reply or press meant for the item before approves, and a rejection carries its reason", async ({
  agent,
  reviewer,
  visit,
}) => {
  const first = await agent.askApproval({ tool: "deploy", input: {}, expiresInSeconds: 600 });
  const item = await agent.askApproval(email);
  const page = await visit(reviewer);
  const approve = button(page, "Approve");
  await expect(approve).toBeEnabled();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  // Requests and renders wait for the next tick, so the stopped clock ticks without moving.
  const ticking = (check: () => Promise<void>) =>
    expect(() => page.clock.runFor(0).then(check)).toPass({ intervals: [20] });
  async function pressTooEarly() {
    await ticking(async () => expect(await approve.count()).toBe(1));
    await approve.click({ force: true });
    await page.keyboard.press("Control+Enter");
    await page.clock.runFor(600);
    await expect(approve).toBeEnabled();
  }

  await page.keyboard.press("Control+Enter");
  await ticking(async () => expect(await shownTitle(page).allInnerTexts()).toEqual(["Send the quote"]));
  await pressTooEarly();
  await row(page, "Send the quote").focus();
  for (const key of ["a", "y", "e", "1", "Enter", "Enter"]) await page.keyboard.press(key);
  await button(page, "Reply without deciding").click();
  await page.getByLabel("Reply to the agent").fill("Yes, approve");
  await page.keyboard.press("Control+Enter");
  await pressTooEarly();

  await page.clock.resume();
  await page.getByLabel("Note for the agent").fill("Use staging");
  await page.keyboard.press("Escape");
  await page.keyboard.press("x");
  await expect(page.getByLabel("Why reject it?")).toHaveValue("Use staging");
  await page.keyboard.press("Control+Enter");
  await expect.poll(() => agent.outcomeOf(item)).toMatchObject({ type: "rejected", reason: "Use staging" });
  expect(await agent.outcomeOf(first)).toMatchObject({ type: "approved" });
});

test("a card offers no note for an agent that takes none", async ({ agent, reviewer, visit }) => {
  const item = await agent.askApproval({ ...email, takesNote: false });
  const page = await visit(reviewer, item.url);
  await expect(pane(page)).toContainText("This agent gets no words with an approval.");
  await expect(page.getByLabel("Note for the agent")).toHaveCount(0);
  await button(page, "Reply without deciding").click();
  await expect(pane(page)).toContainText("this agent may never read it if the call is approved");
});

test("a click after the deadline approves nothing, and the archive narrows by how approvals ended", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const ask = (preview: string) => agent.askApproval({ tool: "deploy", input: { preview }, preview });
  const late = await ask("Too late");
  const approved = await ask("Never run");
  await reviewer.api.items.approve.mutate({ id: approved.id, revision: 1 });
  await reviewer.api.items.reject.mutate({ id: (await ask("Refused")).id });
  const page = await visit(reviewer, late.url);
  // A browser whose clock is days ahead still offers Approve.
  await page.clock.setSystemTime(Date.now() + 3 * 86_400_000);
  await page.reload();
  await expect(pane(page)).toContainText("expires soon");
  await page.getByLabel("Note for the agent").fill("Just in time");
  // The deadline passes while the click is on its way.
  await page.route("**/items.approve*", (route) => passDeadline(desk, late).then(() => route.continue()));
  await button(page, "Approve").click();
  await expect(outcome(page)).toContainText(/Expired.*The call did not run/);
  await expect(pane(page)).not.toContainText("expires");
  await expect(page.getByRole("group", { name: "Your draft" })).toContainText("Just in time");

  await ask("Withdrawn");
  await agent.api.conversations.advance.mutate({ id: agent.conversation.id, stage: "next" });
  await page.getByRole("link", { name: "Archived" }).click();
  const titles = { Expired: "Too late", Rejected: "Refused", Cancelled: "Withdrawn", Approved: "Never run" };
  for (const [label, title] of Object.entries(titles)) {
    await page.getByRole("combobox", { name: "Outcome" }).selectOption({ label });
    await expect(rows(page)).toHaveText([new RegExp(title)]);
  }
  await expect(outcome(page)).toContainText("Void: the call will not run");
});

test("hidden characters show as escapes everywhere, and an edit keeps those that it does not delete", async ({
  agent,
  reviewer,
  visit,
}) => {
  const [flip, gap] = ["\u202E", "\u200B"];
  const item = await agent.askApproval({
    tool: `shell${gap}`,
    input: { command: `cat ${flip}txt.exe${gap}\r\n`, [`key${gap}`]: { inner: flip }, typed: "[U+202E]" },
    preview: `Read ${flip}a file`,
    summary: `Safe${gap}`,
    reason: `Because${flip}`,
    target: `host${gap}`,
    editable: true,
  });
  const page = await visit(reviewer, item.url);
  await expect(shownTitle(page)).toHaveText("Read [U+202E]a file");
  await expect(rows(page)).toContainText(["shell[U+200B]"]);
  await expect(call(page)).toContainText("cat [U+202E]txt.exe[U+200B][U+000D]");
  await expect(call(page)).toContainText("[U+005B]U+202E]");
  expect(await page.content()).not.toMatch(/[\u202E\u200B]/);

  await page.goto(agent.conversation.url);
  await button(page, "Edit").click();
  expect(await page.content()).not.toMatch(/[\u202E\u200B]/);
  const box = page.getByLabel("command", { exact: true });
  await box.fill((await box.inputValue()).replace("[U+202E]", ""));
  await button(page, "Approve with 1 edit").click();
  await expect
    .poll(async () => (await agent.outcomeOf(item))?.edits)
    .toEqual({ command: `cat txt.exe${gap}\r\n` });

  await agent.api.conversations.advance.mutate({ id: agent.conversation.id, stage: `next${flip}` });
  await page.goto(item.url);
  await expect(page.getByRole("list", { name: "History" })).toContainText("next[U+202E]");
  expect(await page.content()).not.toMatch(/[\u202E\u200B]/);
});

test("half a megabyte of input is capped, can be read whole on a phone, and is approved unchanged", async ({
  agent,
  reviewer,
  visit,
}) => {
  const many = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`key${n}`, n]));
  const input = {
    script: `${"x".repeat(6000)}\n${`echo ${"ab ".repeat(31)}\n`.repeat(5000)}rm -rf end`,
    ...many,
  };
  const item = await agent.askApproval({ tool: "shell", input });
  const page = await visit(reviewer, item.url, PHONE);
  await expect(call(page)).toContainText("xxx…");
  await expect(call(page)).not.toContainText(/rm -rf end|key39/);
  await expectAccessible(page);

  await button(page, "Show 11 more").tap();
  await expect(page.getByText("key39")).toBeVisible();
  await page.getByRole("button", { name: /Show all 501,011 characters/ }).tap();
  expect(await page.getByRole("group", { name: "The whole value" }).textContent()).toBe(input.script);
  await expectNoSidewaysScroll(page);
  await button(page, "Approve").tap();
  await expect.poll(async () => (await agent.outcomeOf(item))?.input).toEqual(input);
});

test("an edit has to be read by someone who had already approved, too", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const other = await desk.addPerson();
  const item = await agent.askApproval({ ...email, approvalsNeeded: 2, assignees: [reviewer.id, other.id] });
  await reviewer.api.items.approve.mutate({ id: item.id, revision: 1 });
  const page = await visit(reviewer, item.url);
  await expect(pane(page)).toContainText("1 of 2 approvals");

  await other.api.items.approve.mutate({ id: item.id, revision: 1, edits: { to: "else@example.com" } });
  await button(page, "Approve with 1 edit").click();
  await expect(page.locator(":focus")).toContainText("This approval changed after you began");
  expect(await agent.outcomeOf(item)).toBeNull();

  await button(page, "I have read it").click();
  await button(page, "Approve with 1 edit").click();
  await expect.poll(async () => (await agent.outcomeOf(item))?.type).toBe("approved");
});

test("another approver's edit has to be read before it is approved, and an approval that is counted moves on", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const other = await desk.addPerson({ name: "Second reviewer" });
  const both = { approvalsNeeded: 2, assignees: [reviewer.id, other.id] };
  const item = await agent.askApproval({ ...email, ...both });
  await agent.askApproval({ tool: "deploy", input: {}, ...both });
  await agent.notify("Last in the list");
  const page = await visit(reviewer, item.url);
  await expect(pane(page)).toContainText("0 of 2 approvals");

  await other.api.items.approve.mutate({ id: item.id, revision: 1, edits: { to: "else@example.com" } });
  await expect(pane(page)).toContainText("1 of 2 approvals from Second reviewer");
  await expect(call(page).getByRole("insertion")).toHaveText("else@example.com");
  await button(page, "Approve with 1 edit").click();
  await expect(page.locator(":focus")).toContainText("This approval changed after you began");
  expect(await agent.outcomeOf(item)).toBeNull();

  await button(page, "I have read it").click();
  await button(page, "Approve with 1 edit").click();
  await expect.poll(async () => (await agent.outcomeOf(item))?.edits).toEqual({ to: "else@example.com" });

  await button(page, "Approve").click();
  await expect(shownTitle(page)).toHaveText("Last in the list");
  await expect(rows(page)).toHaveCount(2);
});

test("a harness's permission reads as handed over, and is in doubt only if its agent says so", async ({
  agent,
  reviewer,
  visit,
}) => {
  const bash = { scope: "harness", tool: "Bash", input: { command: "ls" } } as const;
  const { id, callId, revision, url } = await agent.askApproval(bash);
  await reviewer.api.items.approve.mutate({ id, revision });
  await agent.api.approvals.spend.mutate({ id, callId, ...bash });
  const page = await visit(reviewer, url);
  await expect(outcome(page)).toContainText(
    "The permission was handed over · The agent has not said whether",
  );

  await agent.api.approvals.report.mutate({ id, callId, status: "unknown" });
  await expect(outcome(page)).toContainText("The call is in doubt");
});

import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/fixtures.ts";
import { button, expectAccessible, expectNoSidewaysScroll, pane, PHONE } from "../support/page.ts";

const transcript = (page) => page.getByRole("region", { name: "Transcript" });
const box = (page) => page.getByRole("textbox", { name: "Message the agent" });
const draft = (page) => page.getByRole("group", { name: "Your draft" });
const LOST = "Could not reach the desk";

/** The desk carries out the next call of this procedure, and its reply never arrives. */
function loseReply(page: Page, procedure: string) {
  return page.route(
    `**/trpc/*${procedure}*`,
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
}

async function typeStrayKey(field: Locator) {
  const words = await field.inputValue();
  await field.press("End");
  await field.press("x");
  await expect(field).toHaveValue(`${words}x`);
  await field.press("Backspace");
}

test.describe("after a lost reply", () => {
  test.beforeEach(({ expectedFaults }) => void expectedFaults.push(/ERR_FAILED/));

  test("a message sent again after a stray key and a reload is one message, and the same words typed anew are another", async ({
    agent,
    reviewer,
    visit,
  }) => {
    const { id, url } = agent.conversation;
    const turns = async () => (await reviewer.api.conversations.get.query({ id })).queuedTurns;
    const page = await visit(reviewer, url);
    await loseReply(page, "conversations.post");
    await box(page).fill("Pay invoice 42");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(LOST);
    await typeStrayKey(box(page));
    await page.reload();
    await button(page, "Send").click();
    await expect(box(page)).toHaveValue("");
    expect(await turns()).toBe(1);

    await box(page).fill("Pay invoice 42");
    await page.keyboard.press("Enter");
    await expect(box(page)).toHaveValue("");
    expect(await turns()).toBe(2);
  });

  test("a decision that arrived is not shown as an unsent draft", async ({ agent, reviewer, visit }) => {
    const item = await agent.askApproval({ tool: "deploy", input: {} });
    const page = await visit(reviewer, item.url);
    await loseReply(page, "items.approve");
    await pane(page).getByLabel("Note").fill("Only after six");
    await button(page, "Approve").click();

    await expect(page.getByRole("group", { name: "Outcome" })).toContainText("Only after six");
    await expect(draft(page)).toHaveCount(0);
  });

  test("an answer that never arrived stays as a draft when its writer answers on another device", async ({
    agent,
    reviewer,
    visit,
  }) => {
    const item = await agent.ask("Which rate?");
    const page = await visit(reviewer, item.url);
    await page.route("**/trpc/*items.submit*", (route) => route.abort());
    await page.getByRole("radio", { name: "Approve" }).check();
    await page.getByLabel("Reason").fill("From the laptop");
    await button(page, "Submit").click();
    await expect(page.getByRole("alert")).toContainText(LOST);

    const answer = { values: { verdict: "Approve" } };
    await reviewer.api.items.submit.mutate({ id: item.id, revision: 1, answer });

    await expect(draft(page)).toContainText("From the laptop");
  });

  test("a message typed anew in an emptied box is one message, and other words are another", async ({
    agent,
    reviewer,
    visit,
  }) => {
    const { id, url } = agent.conversation;
    const page = await visit(reviewer, url);
    async function turnsAfterRetry(lost: string, next: string) {
      await loseReply(page, "conversations.post");
      await box(page).fill(lost);
      await page.keyboard.press("Enter");
      await expect(page.getByRole("alert")).toContainText(LOST);
      await box(page).clear();
      await box(page).fill(next);
      await page.keyboard.press("Enter");
      await expect(box(page)).toHaveValue("");
      return (await reviewer.api.conversations.get.query({ id })).queuedTurns;
    }
    expect(await turnsAfterRetry("Pay invoice 42", "Pay invoice 42")).toBe(1);
    expect(await turnsAfterRetry("Pay invoice 43", "Pay invoice 44")).toBe(3);
  });

  test("signing out leaves none of the words in the browser", async ({
    desk,
    agent,
    visit,
    expectedFaults,
  }) => {
    expectedFaults.push(/401/);
    const page = await visit(await desk.addPerson(), agent.conversation.url);
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    await loseReply(page, "conversations.post");
    await box(page).fill("Pay invoice 42");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(LOST);
    await box(page).clear();
    expect(await stored()).toContain("invoice");
    await page.goto(new URL("/settings", page.url()).href);
    await button(page, "Sign out").click();
    await expect(page).toHaveURL(/sign-in/);
    expect(await stored()).not.toContain("invoice");
  });

  test("Start leads to the Conversation that it made, even after a stray key and by a double click", async ({
    agent: _one,
    reviewer,
    visit,
  }) => {
    const page = await visit(reviewer, "/conversations/new");
    await loseReply(page, "conversations.start");
    await page.getByLabel("Message").fill("Pay invoice 42");
    await button(page, "Start").click();
    await expect(page.getByRole("alert")).toContainText(LOST);
    await typeStrayKey(page.getByLabel("Message"));
    await page.reload();
    await button(page, "Start").dblclick();
    await expect(page.getByRole("heading", { name: "Pay invoice 42" })).toBeVisible();
    const { conversations } = await reviewer.api.conversations.list.query();
    expect(conversations.filter(({ title }) => title === "Pay invoice 42")).toHaveLength(1);
  });

  test("a reply sent again after a stray key and a reload is one reply", async ({
    agent,
    reviewer,
    visit,
  }) => {
    const { id, url } = await agent.ask("Entry 7");
    const page = await visit(reviewer, url);
    await loseReply(page, "items.reply");
    await pane(page).getByRole("button", { name: "Reply" }).click();
    await page.getByLabel("Reply to the agent").fill("Which one?");
    await page.getByRole("button", { name: "Send reply" }).click();
    await expect(page.getByRole("alert")).toContainText(LOST);
    await typeStrayKey(page.getByLabel("Reply to the agent"));
    await page.reload();
    await page.getByRole("button", { name: "Send reply" }).click();
    await expect(page.getByLabel("Reply to the agent")).toHaveCount(0);
    const { entries } = await reviewer.api.items.history.query({ id });
    expect(entries.filter(({ event }) => event === "replied")).toHaveLength(1);
  });

  test("Run now pressed again is one run, and pressed once more another", async ({
    agent,
    reviewer,
    visit,
  }) => {
    const settings = { name: "Nightly", instruction: "Go", agentId: agent.id };
    const { id } = await reviewer.api.automations.create.mutate({ ...settings, trigger: { type: "manual" } });
    const page = await visit(reviewer, `/automations/${id}`);
    async function runsAfterPress() {
      const answered = page.waitForResponse("**/automations.run*");
      await button(page, "Run now").click();
      await answered;
      return (await reviewer.api.runs.list.query({ automationId: id })).runs.length;
    }
    await loseReply(page, "automations.run");
    await button(page, "Run now").click();
    await expect(page.getByText(LOST).first()).toBeVisible();
    expect([await runsAfterPress(), await runsAfterPress()]).toEqual([1, 2]);
  });
});

test("Close says what the agent has not received, and the transcript then shows it as not delivered", async ({
  desk,
  agent,
  reviewer,
  visit,
}) => {
  const { id, url } = agent.conversation;
  const say = (text: string) => reviewer.api.conversations.post.mutate({ id, text });
  const line = (text: string) => transcript(page).getByRole("listitem").filter({ hasText: text });
  const page = await visit(reviewer, url);
  await say("Scan it");
  await expect(line("Scan it")).toContainText("· queued");
  await (await agent.claim(desk)).api.turns.finish.mutate({ text: "Scanned." });
  await expect(line("Scan it")).toContainText("· delivered");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toContainText("No answer or message is waiting");
  await page.keyboard.press("Escape");

  const item = await agent.ask("Entry 7");
  await reviewer.api.items.submit.mutate({
    id: item.id,
    revision: 1,
    answer: { values: { verdict: "Approve" } },
  });
  await say("Use staging");
  await agent.askApproval({ tool: "deploy", input: {} });
  await say("Copy finance");
  await expect(line("Copy finance")).toContainText("· noted for the next Turn");
  await button(page, "Close").click();
  await expect(page.getByRole("dialog")).toContainText("1 answer, 1 message and 1 noted message");
  await expectAccessible(page);
  await button(page, "Close the Conversation").click();
  for (const text of ["Use staging", "Copy finance"])
    await expect(line(text)).toContainText("· not delivered");
  await expectAccessible(page);
});

test("a reply to a notice that no agent would hear does not read as sent", async ({
  agent,
  reviewer,
  visit,
}) => {
  const { url } = await agent.notify("Scan finished");
  await agent.api.conversations.close.mutate({ id: agent.conversation.id });
  const page = await visit(reviewer, url);
  await pane(page).getByRole("button", { name: "Reply" }).click();
  await page.getByLabel("Reply to the agent").fill("Scan again");
  await page.getByRole("button", { name: "Send reply" }).click();
  await expect(page.getByText("so it was not sent to an agent").first()).toBeVisible();
});

for (const ending of ["close", "makePrivate"] as const) {
  test(`unsent words can be read and copied after the owner's ${ending}, and after a reload`, async ({
    desk,
    agent,
    reviewer,
    visit,
    expectedFaults,
  }) => {
    expectedFaults.push(/404|207/);
    const { id, url } = await reviewer.api.conversations.start.mutate({ agentId: agent.id, text: "Hello" });
    const page = await visit(await desk.addPerson(), url, {
      ...PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await box(page).fill("A long thought,\nnearly finished");
    await reviewer.api.conversations[ending].mutate({ id });
    await expect(draft(page)).toContainText("nearly finished");
    await page.reload();
    await expect(draft(page)).toContainText("nearly finished");
    // The words stay on screen while a live update has the page read the Conversation again.
    const reading = Promise.withResolvers();
    await page.route(/conversations\.get/, () => reading.resolve());
    desk.desk.signals.publish({ type: "hint", hint: { type: "all" }, to: [], forAnyone: true });
    await reading.promise;
    await page.evaluate(() => navigator.clipboard.writeText(""));
    await button(page, "Copy").tap();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toBe("A long thought,\nnearly finished");
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await button(page, "Discard").tap();
    await expect(draft(page)).toHaveCount(0);
  });
}

test("the draft for a private item that another took is still there after a reload, in the transcript and on the desk", async ({
  desk,
  agent,
  reviewer,
  visit,
  expectedFaults,
}) => {
  expectedFaults.push(/404/);
  const colleague = await desk.addPerson();
  const room = await agent.api.conversations.open.mutate({
    key: "room",
    title: "Payroll",
    visibility: "private",
    owner: reviewer.id,
  });
  const item = await agent.ask("A raise", {
    conversationIds: [room.id],
    assignees: [reviewer.id, colleague.id],
  });
  const page = await visit(reviewer, room.url);
  await page.getByLabel("Reason").fill("Only from March");
  await colleague.api.items.take.mutate({ id: item.id });
  await expect(draft(page)).toContainText("Only from March");

  for (const url of [room.url, item.url]) {
    await page.goto(url);
    await expect(draft(page)).toContainText("Only from March");
    await expect(page.getByText("A raise")).toHaveCount(0);
  }
});

test("a draft stays when its writer decides on another device", async ({ agent, reviewer, visit }) => {
  const item = await agent.askApproval({ tool: "deploy", input: {} });
  const page = await visit(reviewer, item.url);
  await pane(page).getByLabel("Note").fill("Only after six");

  await reviewer.api.items.approve.mutate({ id: item.id, revision: 1 });

  await expect(draft(page)).toContainText("Only after six");
});

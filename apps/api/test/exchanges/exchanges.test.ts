import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MIGRATIONS_DIR } from "../../src/1-platform/database/migrate.ts";
import { copyItem } from "../support/copies.ts";
import { runSql } from "../support/database.ts";
import { useTestDesk } from "../support/desk.ts";
import { setPolicyScene } from "../support/policies.ts";
import { refusalOf, refused, setScene } from "../support/scene.ts";

const desk = await useTestDesk();

async function listed(person, { id }, input = {}) {
  const { exchanges } = await person.api.exchanges.list.query({ view: "all", limit: 200, ...input });
  return exchanges.filter(({ conversation }) => conversation.id === id);
}

test("an Exchange starts with a Stage's first question, and stays one open row when all is answered", async () => {
  const { first, conversation, ask, askApproval, answer } = await setScene(desk, { stage: "triage" });
  await ask({ kind: "notice" });
  expect(await listed(first, conversation)).toEqual([]);

  const action = await ask();
  const approval = await askApproval();
  expect(await listed(first, conversation)).toMatchObject([
    { stage: "triage", endedAt: null, item: { id: action.id }, openItems: 2, waitingOnYou: true },
  ]);

  await answer(action);
  await first.api.items.reject.mutate({ id: approval.id });
  expect(await listed(first, conversation)).toMatchObject([
    { endedAt: null, item: { id: approval.id }, openItems: 0, waitingOnYou: false },
  ]);
  expect(await listed(first, conversation, { archived: true })).toEqual([]);
});

test("passing on or closing ends an Exchange, and a return to a Stage is a new one", async () => {
  const { first, agent, conversation, ask, answer } = await setScene(desk, { stage: "triage" });
  const { id } = conversation;
  const early = await ask();
  await answer(early);
  await agent.api.conversations.advance.mutate({ id, stage: "spec" });
  expect(await listed(first, conversation)).toEqual([]);
  await agent.api.conversations.advance.mutate({ id, stage: "triage" });
  const late = await ask();
  expect(await listed(first, conversation)).toMatchObject([{ item: { id: late.id }, openItems: 1 }]);

  await answer(late);
  await agent.api.conversations.close.mutate({ id });
  expect(await listed(first, conversation)).toEqual([]);
  for (const view of ["mine", "all"]) {
    expect(await listed(first, conversation, { view, archived: true })).toMatchObject([
      { stage: "triage", item: { id: late.id }, endedAt: expect.any(String) },
      { stage: "triage", item: { id: early.id }, endedAt: expect.any(String) },
    ]);
  }
});

test.each(["mine", "all"])(
  "in %s, a question that is left open keeps its own Stage among the open Exchanges",
  async (view) => {
    const { first, agent, conversation, ask, answer } = await setScene(desk, { stage: "triage" });
    const { id } = conversation;
    const stages = async (archived) =>
      (await listed(first, conversation, { view, archived })).map(({ stage }) => stage);
    const left = await ask();
    await agent.api.conversations.advance.mutate({ id, stage: "spec" });
    const later = await ask();
    expect(await listed(first, conversation, { view })).toMatchObject([
      { stage: "spec", item: { id: later.id }, openItems: 1, endedAt: null },
      {
        stage: "triage",
        item: { id: left.id },
        openItems: 1,
        waitingOnYou: true,
        endedAt: expect.any(String),
      },
    ]);
    expect((await first.api.exchanges.forItem.query({ itemId: left.id })).exchange.stage).toBe("triage");

    await first.api.items.take.mutate({ id: left.id });
    await agent.api.conversations.close.mutate({ id });
    expect([await stages(false), await stages(true)]).toEqual([["spec", "triage"], []]);
    await answer(left);
    expect([await stages(false), await stages(true)]).toEqual([["spec"], ["triage"]]);
  },
);

test("a question that is left open keeps no Exchange open for someone who may not see it", async () => {
  const { first, bystander, agent, conversation, open, ask, answer } = await setScene(desk);
  const hidden = await open({ visibility: "private", participants: [first.id] });
  await answer(await ask());
  await ask({ conversationIds: [conversation.id, hidden.id] });
  await agent.api.conversations.advance.mutate({ id: conversation.id, stage: "spec" });

  expect(await listed(first, conversation)).toHaveLength(1);
  expect(await listed(bystander, conversation)).toEqual([]);
  expect(await listed(bystander, conversation, { archived: true })).toMatchObject([{ openItems: 0 }]);
});

test("a question that is unlinked is no longer open in its Exchange, and is in a new one if it is linked again", async () => {
  const { first, agent, conversation, open, ask } = await setScene(desk, { stage: "triage" });
  const other = await open();
  const { id } = await ask();
  await agent.api.items.update.mutate({ id, conversationIds: [other.id] });
  expect(await listed(first, conversation)).toMatchObject([{ openItems: 0 }]);

  await agent.api.conversations.advance.mutate({ id: conversation.id, stage: "spec" });
  await agent.api.items.update.mutate({ id, conversationIds: [conversation.id] });
  expect(await listed(first, conversation)).toMatchObject([{ stage: "spec", openItems: 1 }]);
  expect(await listed(first, conversation, { archived: true })).toMatchObject([
    { stage: "triage", openItems: 0 },
  ]);
});

test.each([0, 501])(
  "the views follow assignment, for a User with questions in %i other Stages",
  async (others) => {
    const { first, bystander, conversation, open, ask } = await setScene(desk);
    await ask({ kind: "notice", assignees: [first.id, bystander.id] });
    const elsewhere = await ask({
      assignees: [first.id, bystander.id],
      conversationIds: [(await open()).id],
    });
    await copyItem(desk, elsewhere, others, { stageEach: true });
    const shared = await open();
    await ask();
    await ask({ assignees: ["everyone"], conversationIds: [shared.id] });

    const counts = async (person, view) => [
      (await listed(person, conversation, { view })).length,
      (await listed(person, shared, { view })).length,
    ];
    expect(await counts(first, "mine")).toEqual([1, 0]);
    expect(await counts(first, "everyone")).toEqual([0, 1]);
    expect(await counts(bystander, "mine")).toEqual([0, 0]);
    expect(await counts(bystander, "all")).toEqual([1, 1]);
  },
);

test("open items are counted once each, up to a hundred", async () => {
  const { first, conversation, ask } = await setScene(desk);
  const item = await ask();
  await copyItem(desk, item, 98);
  expect(await listed(first, conversation)).toMatchObject([{ openItems: 99, item: { id: item.id } }]);
  await copyItem(desk, item, 5);
  expect(await listed(first, conversation)).toMatchObject([{ openItems: 100 }]);
});

test.each([false, true])(
  "pages hold each Exchange once, the latest to end first (archived: %s)",
  async (archived) => {
    const { first, agent, conversation, ask, answer } = await setScene(desk, { stage: "0" });
    const items = [];
    for (const stage of ["1", "2", "3", "4"]) {
      items.push(await ask(), await ask());
      await agent.api.conversations.advance.mutate({ id: conversation.id, stage });
    }
    items.push(await ask());
    await agent.api.conversations.close.mutate({ id: conversation.id });
    if (archived) for (const item of items) await answer(item);

    const stages = [];
    let cursor;
    do {
      const page = await first.api.exchanges.list.query({ view: "mine", archived, limit: 2, cursor });
      stages.push(page.exchanges.map(({ stage }) => stage));
      cursor = page.nextCursor;
    } while (cursor);
    expect(stages).toEqual([["4", "3"], ["2", "1"], ["0"]]);
    expect(await refusalOf(first.api.exchanges.list.query({ view: "all", cursor: "x" }))).toEqual(
      refused("BAD_REQUEST", "cursor"),
    );
  },
);

test("an item's Exchange holds the back-and-forth of its Stage, and nothing before or after", async () => {
  const { first, agent, conversation, ask, answer, drain } = await setScene(desk);
  const { id } = conversation;
  await agent.api.conversations.post.mutate({ id, text: "Before" });
  const rate = await ask({ title: "Which rate?" });
  const notice = await ask({ kind: "notice" });
  await answer(rate, first, "Approve", "Keep it");
  await drain();
  const seats = await ask({ title: "How many seats?" });
  await first.api.items.reply.mutate({ id: seats.id, text: "For whom?" });
  await agent.api.conversations.advance.mutate({ id, stage: "send" });
  await ask({ title: "After" });

  const { steps, exchange } = await first.api.exchanges.forItem.query({ itemId: seats.id });
  expect(exchange).toMatchObject({ stage: null, startedAt: rate.createdAt, endedAt: expect.any(String) });
  expect(steps.map(({ event, item, text, finished }) => [event, item?.title, text, finished])).toEqual([
    ["asked", "Which rate?", null, false],
    ["answered", "Which rate?", "Approve · Keep it", true],
    ["said", undefined, "Done.", false],
    ["asked", "How many seats?", null, false],
    ["replied", "How many seats?", "For whom?", false],
  ]);

  const latest = await first.api.exchanges.forItem.query({ itemId: rate.id, limit: 3 });
  const earlier = await first.api.exchanges.forItem.query({ itemId: rate.id, cursor: latest.nextCursor });
  expect([...earlier.steps, ...latest.steps]).toEqual(steps);
  expect((await first.api.exchanges.forItem.query({ itemId: notice.id })).exchange).toBeNull();
});

test("what happens to a question after its Stage has ended is in its own Exchange, and in no later one", async () => {
  const { first, agent, conversation, ask, answer } = await setScene(desk);
  const early = await ask({ title: "Early" });
  await agent.api.conversations.advance.mutate({ id: conversation.id, stage: "spec" });
  const late = await ask({ title: "Late" });
  await first.api.items.reply.mutate({ id: early.id, text: "Which one?" });
  await answer(early);
  await answer(late);

  async function stepsOf({ id }) {
    const { steps } = await first.api.exchanges.forItem.query({ itemId: id });
    return steps.map(({ event, item }) => [event, item.id]);
  }
  const expectOwnSteps = async () =>
    expect([await stepsOf(early), await stepsOf(late)]).toEqual([
      [
        ["asked", early.id],
        ["replied", early.id],
        ["answered", early.id],
      ],
      [
        ["asked", late.id],
        ["answered", late.id],
      ],
    ]);
  await expectOwnSteps();

  // Before this migration, an event was filed under the Stage in which it happened.
  await runSql(
    desk.databaseUrl,
    `DROP FUNCTION stage_of_card, file_under_card CASCADE;
     DROP INDEX entries_of_exchanges;
     UPDATE entries SET "stageNumber" = 1 WHERE "conversationId" = '${conversation.id}' AND detail ->> 'kind' = 'item_event';
     ${await readFile(join(MIGRATIONS_DIR, "0033_entries_of_exchanges/migration.sql"), "utf8")}`,
  );
  await expectOwnSteps();
});

test("a call that has your approval and needs another's no longer waits on you, and its Exchange leads past it", async () => {
  const { first, second, conversation, ask, askApproval } = await setScene(desk);
  const call = await askApproval({ approvalsNeeded: 2 });
  await first.api.items.approve.mutate({ id: call.id, revision: 1 });
  expect(await listed(first, conversation)).toMatchObject([{ item: { id: call.id }, waitingOnYou: false }]);

  const { id } = await ask();
  expect(await listed(first, conversation)).toMatchObject([
    { item: { id }, openItems: 2, waitingOnYou: true },
  ]);
  expect(await listed(second, conversation)).toMatchObject([{ item: { id: call.id }, waitingOnYou: true }]);
});

test("a call that a Policy decided is no step of an Exchange", async () => {
  const { first, allow, deny, refund } = await setPolicyScene(desk);
  const asked = await refund(100);
  await allow();
  const allowed = await refund(200);
  await deny();
  const denied = await refund(300);
  expect([allowed.outcome.type, denied.outcome.type]).toEqual(["approved", "rejected"]);

  const { steps } = await first.api.exchanges.forItem.query({ itemId: asked.id });
  expect(steps.map(({ event, item }) => [event, item.id])).toEqual([["asked", asked.id]]);
});

test("a private item starts no Exchange, and is in none, for anyone but its assignees", async () => {
  const { first, bystander, conversation, open, ask, answer } = await setScene(desk);
  const hidden = await open({ visibility: "private", participants: [first.id, bystander.id] });
  const secret = await ask({ title: "Salary", conversationIds: [conversation.id, hidden.id] });
  expect(await listed(bystander, conversation)).toEqual([]);
  expect(await listed(bystander, hidden)).toEqual([]);
  expect(await refusalOf(bystander.api.exchanges.forItem.query({ itemId: secret.id }))).toEqual(
    refused("NOT_FOUND"),
  );

  const plain = await ask();
  expect(await listed(bystander, conversation)).toMatchObject([
    { startedAt: plain.createdAt, item: { id: plain.id }, openItems: 1, waitingOnYou: false },
  ]);
  await answer(secret);
  const stepsFor = async (person) =>
    (await person.api.exchanges.forItem.query({ itemId: plain.id })).steps.map(({ item }) => item.id);
  expect(await stepsFor(bystander)).toEqual([plain.id]);
  expect(await stepsFor(first)).toEqual([secret.id, plain.id, secret.id]);
});

test("an assignee outside a private Conversation gets its item without its Exchange", async () => {
  const { first, second, open, ask } = await setScene(desk);
  const hidden = await open({ visibility: "private", participants: [first.id] });
  const item = await ask({ conversationIds: [hidden.id] });

  expect(await listed(first, hidden, { view: "mine" })).toHaveLength(1);
  for (const view of ["mine", "all"]) expect(await listed(second, hidden, { view })).toEqual([]);
  expect(await second.api.exchanges.forItem.query({ itemId: item.id })).toEqual({
    exchange: null,
    steps: [],
    nextCursor: null,
  });
});

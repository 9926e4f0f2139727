import { randomUUID } from "node:crypto";
import { describe, expect, onTestFinished, test } from "vitest";
import { hint } from "../../src/2-core/signals/signal.ts";
import { identifyKey } from "../../src/3-identity/credentials/key.ts";
import { waitForItems } from "../../src/4-review/items/wait.ts";
import { runSql } from "../support/database.ts";
import { useTestDesk } from "../support/desk.ts";
import { hearHints } from "../support/hints.ts";
import { refusalOf, refused, setScene } from "../support/scene.ts";

const desk = await useTestDesk();
const peer = await desk.startPeer();

/** A wait that missed its moment gives the same result once its 50 s are up, so it is not left that long. */
const beforeItsEnd = () => ({ signal: AbortSignal.timeout(30_000) });

describe("a wait", () => {
  test("returns an answer that landed before it began, and still open is a normal result", async () => {
    const { ask, answer, agent } = await setScene(desk);
    const [item, other] = [await ask(), await ask()];
    expect(await agent.api.items.wait.query({ ids: [item.id], waitSeconds: 0.05 })).toMatchObject({
      items: [{ status: "open" }],
      replies: [],
    });

    await answer(item);

    const { items } = await agent.api.items.wait.query(
      { ids: [other.id, item.id], waitSeconds: 50 },
      beforeItsEnd(),
    );
    expect(items).toMatchObject([
      { status: "open" },
      { outcome: { answer: { values: { verdict: "Approve" } } } },
    ]);
  });

  test("gets the Outcome and reason when another agent closes the item on another server", async () => {
    const { ask, agent } = await setScene(desk);
    const [{ id }, other, admin] = await Promise.all([
      ask(),
      desk.addAgent(),
      desk.addPerson({ admin: true }),
    ]);
    await admin.api.agents.update.mutate({ id: other.id, managesOthers: true });
    const waiting = agent.api.items.wait.query({ ids: [id], waitSeconds: 50 }, beforeItsEnd());

    await peer
      .withToken(other.key)
      .items.update.mutate({ id, close: { status: "dismissed", reason: "Superseded" } });

    expect((await waiting).items).toMatchObject([
      { outcome: { type: "dismissed", by: { id: other.id }, reason: "Superseded" } },
    ]);
  });

  test("among many on one large approval gets all of it, and so does each of the others", async () => {
    const { askApproval, agent, first } = await setScene(desk);
    const input = { file: "x".repeat(200_000) };
    const { id } = await askApproval({ input });
    const waits = Array.from({ length: 30 }, () =>
      agent.api.items.wait.query({ ids: [id], waitSeconds: 50 }, beforeItsEnd()),
    );

    await first.api.items.approve.mutate({ id, revision: 1 });
    for (const { items } of await Promise.all(waits)) expect(items[0].outcome.input).toEqual(input);
  });

  test.each([[[]], [["Which one?"]]])(
    "that is handed its closed item gets what a read would give, with the replies %j",
    async (texts) => {
      const { ask, answer, agent, first } = await setScene(desk);
      const item = await ask();
      const caller = await identifyKey(desk.desk.db, agent.key);
      const ctx = {
        desk: desk.desk,
        caller,
        identify: async () => caller,
        stopping: new AbortController().signal,
      };
      // With the Agent's queue held, the wait listens but cannot look, until both the reply and the answer are in.
      const held = Promise.withResolvers();
      for (const _ of [1, 2]) void desk.desk.readQueues.run(agent.id, () => held.promise);
      const waiting = waitForItems(ctx, { ids: [item.id], waitSeconds: 50 });
      for (const text of texts) await first.api.items.reply.mutate({ id: item.id, text });
      await answer(item);
      held.resolve(null);

      const read = await agent.api.items.wait.query({ ids: [item.id], waitSeconds: 0 });
      expect(read.replies.map(({ text }) => text)).toEqual(texts);
      expect(await waiting).toMatchObject(read);
    },
  );

  test("returns each reply once, by its cursor", async () => {
    const { ask, agent, first } = await setScene(desk);
    const ids = [(await ask()).id, (await ask()).id];
    const wait = (after, waitSeconds) =>
      agent.api.items.wait.query({ ids, waitSeconds, after }, beforeItsEnd());
    await first.api.items.reply.mutate({ id: ids[1], text: "One" });
    const one = await wait(undefined, 50);
    const waiting = wait(one.cursor, 50);
    await first.api.items.reply.mutate({ id: ids[0], text: "Two" });
    const two = await waiting;

    expect(one.replies).toEqual([
      { itemId: ids[1], by: expect.objectContaining({ id: first.id }), at: expect.any(String), text: "One" },
    ]);
    expect(two.replies).toMatchObject([{ itemId: ids[0], text: "Two" }]);
    expect((await wait(two.cursor, 0)).replies).toEqual([]);
  });

  test("is all that hears a script's Conversation, and acknowledging finishes its Turns about that item", async () => {
    const { ask, answer, drain, agent, first, conversation } = await setScene(desk, { delivery: "wait" });
    const [item, other] = [await ask(), await ask()];
    await first.api.items.reply.mutate({ id: item.id, text: "Hm" });
    await Promise.all([answer(item), answer(other)]);
    const { id } = conversation;

    expect(await drain()).toEqual([]);
    await agent.api.items.acknowledge.mutate({ id: item.id, conversationId: id });

    expect(await first.api.items.get.query({ id: item.id })).toMatchObject({
      receipts: [{ status: "finished" }],
    });
    expect(await first.api.conversations.get.query({ id })).toMatchObject({
      queuedTurns: 1,
      allowedActions: [],
    });
    expect(await refusalOf(first.api.conversations.post.mutate({ id, text: "Hi" }))).toEqual(
      refused("FORBIDDEN", "script"),
    );
  });
});

describe("signals", () => {
  test("a change on one server is hinted on another, and so is its receipt", async () => {
    const { ask, answer, claim, second, conversation } = await setScene(desk);
    const { hints } = await hearHints(peer.as(second));
    const item = await ask();
    const hinted = async () => {
      await expect.poll(() => hints).toContainEqual({ type: "item", id: item.id });
      await expect.poll(() => hints).toContainEqual({ type: "conversation", id: conversation.id });
      hints.length = 0;
    };

    await hinted();
    await answer(item);
    await hinted();
    const turn = await claim();
    await hinted();
    await turn.api.turns.finish.mutate({});
    await hinted();
  });

  test("a hint for more people than one notification holds reaches the last of them on another server", async () => {
    const person = await desk.addPerson();
    const { hints } = await hearHints(peer.as(person));
    const channel = [...Array.from({ length: 1000 }, () => randomUUID()), person.id];
    const news = { type: "conversation", id: randomUUID() };
    desk.desk.signals.publish(hint(news, channel));
    await expect.poll(() => hints).toContainEqual(news);
  });

  test("behind a crowd of browsers wait only news for everyone, and a bystander who reads at each roundup", async () => {
    const { ask, first, bystander, second } = await setScene(desk);
    const own = await desk.startPeer();
    onTestFinished(() => own.stop());
    const reader = await desk.addPerson();
    const [mine, idle, reading] = await Promise.all(
      [first, bystander, reader].map((person) => hearHints(own.as(person))),
    );
    const earlier = { type: "item", id: (await ask()).id };
    await expect.poll(() => reading.hints).toContainEqual(earlier);
    const crowd = 10_000;
    let told = 0;
    const { browsers } = own.desk;
    for (const queue of [browsers.news, browsers.roundups])
      for (let browser = 0; browser < crowd; browser++) queue.join(() => told++);
    await expect.poll(() => told).toBeGreaterThan(1);
    await own.as(reader).items.list.query({ view: "all" });

    const forEveryone = { type: "item", id: (await ask({ assignees: ["everyone"] })).id };
    const news = { type: "item", id: (await ask({ assignees: [first.id, second.id] })).id };
    await expect.poll(() => mine.hints).toContainEqual(news);
    await expect.poll(() => idle.hints).toContainEqual(news);
    expect(told).toBeLessThan(crowd);
    expect(idle.hints).not.toContainEqual(forEveryone);
    expect(reading.hints).not.toContainEqual(news);
  });

  test("someone who loses sight of an item is told to read again, and not which item", async () => {
    const { ask, first, second } = await setScene(desk, { visibility: "private" });
    const { id } = await ask();
    const { hints } = await hearHints(desk.as(second));
    await first.api.items.take.mutate({ id });
    await expect.poll(() => hints).toEqual([{ type: "all" }]);
  });

  test("waits, claims and browsers carry on when the listening connection drops", async () => {
    const { ask, answer, agent, second } = await setScene(desk);
    const item = await ask();
    const remote = peer.withToken(agent.key);
    const { hints } = await hearHints(peer.as(second));
    const waiting = remote.items.wait.query({ ids: [item.id], waitSeconds: 50 }, beforeItsEnd());
    const claiming = remote.turns.claim.mutate({ waitSeconds: 50 }, beforeItsEnd());
    const listeners =
      "FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'review-desk listener'";

    expect(
      await runSql(desk.databaseUrl, `SELECT pg_terminate_backend(pid, 5000) ${listeners}`),
    ).toHaveLength(2);
    await answer(item);

    expect((await waiting).items).toMatchObject([{ status: "done" }]);
    expect((await claiming).turn).toMatchObject({ message: { item: { id: item.id } } });
    await expect.poll(() => hints).toContainEqual({ type: "all" });
    await expect.poll(() => runSql(desk.databaseUrl, `SELECT ${listeners} AND query <> ''`)).toHaveLength(2);
    const later = await ask();
    await expect.poll(() => hints).toContainEqual({ type: "item", id: later.id });
  });
});

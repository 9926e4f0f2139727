import { expect, test, vi } from "vitest";
import { identifyKey } from "../../src/3-identity/credentials/key.ts";
import { waitForItems } from "../../src/4-review/items/wait.ts";
import { runSql } from "../support/database.ts";
import { useTestDesk } from "../support/desk.ts";
import { refusalOf, refused, setScene } from "../support/scene.ts";

const desk = await useTestDesk();

test("waits learn of an answer, a reply and their key's end that no signal announced, and the others go on waiting", async () => {
  const [scene, ending] = await Promise.all([setScene(desk), setScene(desk)]);
  const { ask, answer, agent, first } = scene;
  const [answered, repliedTo, untouched, ofEnding] = await Promise.all([ask(), ask(), ask(), ending.ask()]);
  // It stands for a server that is killed between each commit and its signal.
  const silent = await desk.startPeer();
  silent.desk.signals.publish = () => {};

  const wait = ({ api }, items, waitSeconds = 50) =>
    api.items.wait.query(
      { ids: items.map(({ id }) => id), waitSeconds },
      { signal: AbortSignal.timeout(45_000) },
    );
  const forAnswer = wait(agent, [untouched, answered]);
  const forReply = wait(agent, [repliedTo]);
  const caller = await identifyKey(desk.desk.db, agent.key);
  const identify = vi.fn(async () => caller);
  const ctx = { desk: desk.desk, caller, identify, stopping: new AbortController().signal };
  const forNothing = waitForItems(ctx, { ids: [untouched.id], waitSeconds: 50 });
  const cutOff = refusalOf(wait(ending.agent, [ofEnding]));
  await Promise.all([wait(agent, [untouched], 0.5), wait(ending.agent, [ofEnding], 0.5)]);

  await answer(answered, { api: silent.as(first) });
  await silent.as(first).items.reply.mutate({ id: repliedTo.id, text: "Which one?" });
  await runSql(desk.databaseUrl, `UPDATE agent_keys SET "expiresAt" = now() WHERE id = $1`, [
    ending.agent.keyId,
  ]);

  expect((await forAnswer).items).toMatchObject([{ status: "open" }, { status: "done" }]);
  expect((await forReply).replies).toMatchObject([{ text: "Which one?" }]);
  expect(await cutOff).toEqual(refused("UNAUTHORIZED", "end date"));
  await answer(untouched);
  expect((await forNothing).items).toMatchObject([{ status: "done" }]);
  // A thousand old waits that each checked their key at one answer would keep everyone else from the database.
  expect(identify).not.toHaveBeenCalled();
});

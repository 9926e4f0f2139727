import { expect, onTestFinished, test } from "vitest";
import { postJson } from "../support/client.ts";
import { useTestDesk } from "../support/desk.ts";
import { refusalOf, refused, setScene } from "../support/scene.ts";

const desk = await useTestDesk();
const peer = await desk.startPeer();
const admin = await desk.addPerson({ admin: true });

/** A stream on the other server, which has to be told of the change. */
async function openStream(person) {
  const heard = [];
  const stream = peer.as(person).live.changes.subscribe(undefined, {
    onData: ({ type }) => heard.push(type),
    onError: ({ data }) => heard.push(data?.code),
  });
  onTestFinished(() => stream.unsubscribe());
  await expect.poll(() => heard).toContain("all");
  return heard;
}

test.for([
  ["deactivation", ({ id }) => admin.api.users.deactivate.mutate({ id })],
  ["signing out", ({ cookie }) => postJson(`${desk.url}/api/auth/sign-out`, {}, { cookie })],
  [
    "a password reset",
    async ({ id }) => {
      const { url } = await admin.api.users.createResetLink.mutate({ id });
      await admin.api.users.links.resetPassword.mutate({ code: url.split("#")[1], password: "long enough" });
    },
  ],
])("%s ends a stream that is open on another server", async ([, cutOff]) => {
  const person = await desk.addPerson();
  const heard = await openStream(person);
  await cutOff(person);
  await expect.poll(() => heard.at(-1)).toBe("UNAUTHORIZED");
});

test("revoking a key ends a wait that is open on another server", async () => {
  const { id, key, keyId, owner } = await desk.addAgent();
  const waiting = peer.withToken(key).turns.claim.mutate({ waitSeconds: 50 });
  const ended = waiting.catch(({ data }) => data.code);
  await expect.poll(() => desk.desk.db.agent.count({ where: { id, lastClaimAt: { not: null } } })).toBe(1);

  await owner.api.agents.keys.revoke.mutate({ id: keyId });

  expect(await ended).toBe("UNAUTHORIZED");
});

test("revoking a key ends the Turns that it claimed, and no other key's", async () => {
  const { agent, open, claim, first } = await setScene(desk);
  const queueTurn = async () => first.api.conversations.post.mutate({ id: (await open()).id, text: "Go" });
  await Promise.all([queueTurn(), queueTurn()]);
  const { key } = await agent.owner.api.agents.keys.create.mutate({ agentId: agent.id });
  const [old, { turn }] = [await claim(), await desk.withToken(key).turns.claim.mutate({})];

  await agent.owner.api.agents.keys.revoke.mutate({ id: agent.keyId });

  expect(await refusalOf(old.api.turns.heartbeat.mutate({}))).toEqual(refused("UNAUTHORIZED"));
  expect(await desk.withToken(turn.token).turns.heartbeat.mutate({})).toMatchObject({ stop: false });
});

test("browsers hear of new Users and Agents", async () => {
  const heard = await openStream(admin);
  await desk.addAgent();
  await expect.poll(() => heard).toEqual(expect.arrayContaining(["users", "agents"]));
});

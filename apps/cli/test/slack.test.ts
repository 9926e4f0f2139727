import { join } from "node:path";
import { clientFor, signIn } from "@review-desk/api/testing/client";
import { createTestDatabase } from "@review-desk/api/testing/database";
import { startTestDesk } from "@review-desk/api/testing/desk";
import { setScene } from "@review-desk/api/testing/scene";
import { buttonsOf, MENTION, startStandIn, textOf, TOKENS } from "@review-desk/slack/testing/stand-in";
import { slackTime } from "@review-desk/slack/testing/time";
import { expect, onTestFinished, test } from "vitest";
import { runCommand, spawnCommand } from "./support/command.ts";
import { spawnServe } from "./support/serve.ts";

async function standIn() {
  const slack = await startStandIn();
  onTestFinished(async () => {
    await slack.stop();
    expect(slack.workspace.violations).toEqual([]);
  });
  return { slack, settings: { SLACK_BOT_TOKEN: TOKENS.botToken, SLACK_API_URL: slack.apiUrl } };
}

async function desk() {
  const started = await startTestDesk();
  onTestFinished(() => started.stop());
  return started;
}

test("under serve, a mention is asked about, answered by a click, replied to, watched and closed", async () => {
  const { slack, settings } = await standIn();
  const database = await createTestDatabase();
  onTestFinished(database.drop);
  const setUp = await startTestDesk({ databaseUrl: database.url });
  const person = await setUp.addPerson();
  const { key } = await setUp.addAgent({ name: "Helper", owner: person });
  await setUp.stop();
  const DATABASE_URL = database.url;
  const served = await spawnServe({
    ...settings,
    DATABASE_URL,
    SLACK_SIGNING_SECRET: TOKENS.signingSecret,
    SLACK_AGENT: " helper ",
  });
  onTestFinished(async () => {
    await served.kill();
  });
  await expect
    .poll(() => served.output.stdout + served.output.stderr)
    .toContain("The Slack app is in Stand-in");
  slack.route.requestUrl = `${served.url}/slack/events`;
  const web = (await signIn(served.url, person)).api;
  const agentWith = (token: string) => clientFor(served.url, { authorization: `Bearer ${token}` }).agent;
  const claim = async () => (await agentWith(key).turns.claim.mutate({ waitSeconds: 20 })).turn!;
  const time = slackTime(DATABASE_URL);

  const member = slack.addMember(person);
  const thread = await slack.say(member, slack.addChannel([member]), `${MENTION} deploy the shop`);
  const asking = await claim();
  expect(asking.message.text).toBe("deploy the shop");
  const { item } = await agentWith(asking.token).items.add.mutate({
    kind: "action",
    dedupeKey: "where",
    title: "Deploy",
    assignees: [person.email],
    request: {
      question: "Where to?",
      fields: [{ id: "to", label: "To", kind: "choice", options: [{ label: "Staging" }, { label: "Live" }] }],
    },
  });
  await agentWith(asking.token).turns.finish.mutate({});
  await expect.poll(() => slack.postsIn(thread)).toHaveLength(1);
  const [card] = slack.postsIn(thread);

  await slack.click(member, card, "Staging");
  const answering = await claim();
  expect(answering.message.item?.outcome?.answer).toEqual({ values: { to: "Staging" } });
  expect(await web.items.get.query({ id: item.id })).toMatchObject({
    status: "done",
    outcome: { via: "slack" },
  });
  await agentWith(answering.token).turns.finish.mutate({ text: "It is on staging." });
  await expect.poll(time.hurry).toBe(0);
  expect([buttonsOf(card), textOf(slack.postsIn(thread)[1])]).toEqual([[], "It is on staging."]);

  const state = async () => {
    const { stdout } = await runCommand(["slack", "state"], { DATABASE_URL });
    return JSON.parse(stdout).conversations[`${thread.channel}:${thread.ts}`];
  };
  expect(await state()).toMatchObject({ status: "watching", conversation_id: asking.conversationId });
  await time.endWatch(thread);
  await expect
    .poll(() => web.conversations.get.query({ id: asking.conversationId }))
    .toMatchObject({ status: "closed" });
  expect(await state()).toMatchObject({ status: "closed", closed_reason: "followup_watch_expired" });
  expect((await served.stop()).code).toBe(0);
}, 120_000);

test("an app that is killed between posting a card and recording it leaves one card, up to date", async () => {
  const [{ slack, settings }, running] = await Promise.all([standIn(), desk()]);
  const created = await runCommand(["key", "create", "--surface", "slack"], {
    DATABASE_URL: running.databaseUrl,
  });
  const start = () => {
    const app = spawnCommand(["slack"], {
      ...settings,
      SLACK_APP_TOKEN: TOKENS.appToken,
      DESK_URL: running.url,
      DESK_KEY: created.stdout,
    });
    onTestFinished(() => void app.child.kill("SIGKILL"));
    return app;
  };
  const { channel, ts } = slack.write("U0BOT", slack.addChannel(), "A thread");
  slack.fail("chat.postMessage", "hang");
  const killed = start();
  await expect.poll(slack.socketCount).toBe(1);
  const { ask, answer } = await setScene(running, { slackThread: { channel, ts } });
  const item = await ask();
  await expect.poll(() => slack.postsIn({ channel, ts })).toHaveLength(1);
  killed.child.kill("SIGKILL");
  await killed.finished;

  await answer(item);
  const time = slackTime(running.databaseUrl);
  await time.lapseLeases();
  const next = start();
  await expect.poll(time.hurry).toBe(0);
  expect(slack.postsIn({ channel, ts }).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Answered by .*: Entry 7$/),
  ]);
  next.child.kill("SIGINT");
  expect((await next.finished).code).toBe(0);
}, 120_000);

test("the manifest uses Socket Mode, or with --http the desk's address", async () => {
  const settingsOf = async (...flags: string[]) =>
    JSON.parse(
      (await runCommand(["slack", "manifest", ...flags], { DESK_URL: "https://desk.example.com" })).stdout,
    ).settings;
  expect(await settingsOf()).toMatchObject({
    socket_mode_enabled: true,
    interactivity: { is_enabled: true },
  });
  const address = { request_url: "https://desk.example.com/slack/events" };
  expect(await settingsOf("--http")).toMatchObject({
    socket_mode_enabled: false,
    event_subscriptions: address,
    interactivity: address,
  });
});

test("a state document is imported from a file, and a wrong setting, key or file is named", async () => {
  const [{ settings }, { url, databaseUrl: DATABASE_URL }] = await Promise.all([standIn(), desk()]);
  const file = join(import.meta.dirname, "../../slack/test/fixtures/monitor-state.json");
  const imported = await runCommand(["slack", "state", "--import", file], { DATABASE_URL });
  expect(JSON.parse(imported.stdout)).toEqual({ channels: 1, messages: 3, threads: 2 });

  for (const [args, given, words] of [
    [["slack", "state", "--import", import.meta.filename], {}, "is not JSON"],
    [["slack"], { SLACK_APP_TOKEN: TOKENS.appToken }, "Set SLACK_BOT_TOKEN"],
    [
      ["slack"],
      { SLACK_BOT_TOKEN: TOKENS.appToken, SLACK_CHANNELS: "general" },
      /xoxb-.*SLACK_CHANNELS must be channel ids/,
    ],
    [["slack"], { ...settings, DESK_URL: url, DESK_KEY: "rds_wrong" }, "refused the Slack app's key"],
  ] as const) {
    const { code, stderr } = await runCommand([...args], given);
    expect(stderr).toMatch(words);
    expect(code).toBe(1);
  }
});

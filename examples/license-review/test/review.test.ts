import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { leapDay, makeDue } from "@review-desk/api/testing/automation";
import { useTestDesk } from "@review-desk/api/testing/desk";
import { startProgram } from "review-desk/testing/program";
import { scene, scratchFolder } from "review-desk/testing/scene";
import { expect, test } from "vitest";
import { install, projectWith } from "./project.ts";

const server = await useTestDesk();
const MAIN = join(import.meta.dirname, "../src/main.ts");
const ONE_GPL = {
  "node_modules/copyleft": { license: "GPL-3.0-only" },
  "node_modules/fine": { license: "MIT" },
};

async function runOnce(env, ...args: string[]) {
  const { code, stdout, stderr } = await startProgram(MAIN, [...args, "--once"], env).finished;
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout;
}

async function decisionsIn(folder: string) {
  return JSON.parse(await readFile(join(folder, "license-decisions.json"), "utf8")).decisions;
}

test("an answer is written to the decisions file, reported, and never asked for again", async () => {
  const { env, owner, nextItem, answer, said, openItems } = await scene(server);
  const folder = await projectWith(ONE_GPL);
  const program = startProgram(MAIN, [folder], env);
  const item = await nextItem();
  expect(item).toMatchObject({
    title: "copyleft: GPL-3.0-only",
    request: { question: "Approve or reject this package?" },
  });
  await expect.poll(() => program.output.stdout).toContain("Waiting for answers");
  await answer(item, { decision: "Reject", reason: "We ship binaries" });

  await expect
    .poll(() => said(item.conversations[0]))
    .toContainEqual(expect.stringMatching(/rejected `copyleft`/));
  expect(await decisionsIn(folder)).toMatchObject([
    { package: "copyleft", decision: "rejected", reason: "We ship binaries", by: owner.name },
  ]);
  expect(await program.kill("SIGINT")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("rejected copyleft. Reason: We ship binaries"),
  });
  expect(await runOnce(env, folder)).toContain("Rejected, but still installed:\n- copyleft: GPL-3.0-only");
  expect(await openItems()).toEqual([]);
});

test("a second run updates an item, closes that of a package that has gone, and asks when it is back", async () => {
  const { env, openItems, closedItems, nextItem } = await scene(server);
  const folder = await projectWith({ ...ONE_GPL, "node_modules/bare": {} });
  await runOnce(env, folder);
  await rm(join(folder, "node_modules/bare"), { recursive: true });
  await install(folder, { "node_modules/copyleft": { license: "GPL-3.0-only", version: "2.0.0" } });
  await runOnce(env, folder);

  expect(await nextItem()).toMatchObject({ occurrences: 2, body: expect.stringContaining("`2.0.0`") });
  expect(await closedItems()).toMatchObject([{ title: "bare: no license" }]);
  await install(folder, { "node_modules/bare": {} });
  await runOnce(env, folder);
  expect(await openItems()).toHaveLength(2);
});

test("an answer given while the program was stopped is taken by the next run", async () => {
  const { env, nextItem, answer, openItems, receiptOf } = await scene(server);
  const folder = await projectWith(ONE_GPL);
  await runOnce(env, folder);
  const item = await nextItem();
  await answer(item, { decision: "Approve" });
  await runOnce(env, folder);

  expect(await decisionsIn(folder)).toMatchObject([{ package: "copyleft", decision: "approved" }]);
  expect(await receiptOf(item)).toBe("finished");
  expect(await openItems()).toEqual([]);
});

test("two projects keep their own items and files, whichever worker takes the Turn", async () => {
  const { env, owner, nextItem, answer, openItems } = await scene(server);
  const [first, second] = [await projectWith(ONE_GPL), await projectWith(ONE_GPL)];
  await runOnce(env, first);
  const item = await nextItem();
  await answer(item, { decision: "Approve" });
  await install(first, { "node_modules/bare": {} });
  await owner.api.conversations.post.mutate({ id: item.conversations[0].id, text: "Scan again" });
  await runOnce(env, second);

  expect(await decisionsIn(first)).toHaveLength(1);
  expect(existsSync(join(second, "license-decisions.json"))).toBe(false);
  expect((await openItems()).map(({ title, subject }) => [title, subject.id === item.subject.id])).toEqual([
    ["copyleft: GPL-3.0-only", false],
    ["bare: no license", true],
  ]);
});

test("a person's instruction in a new Conversation starts a scan, and doubles nothing", async () => {
  const { env, start, said, openItems } = await scene(server);
  const conversation = await start("Review the licenses");
  await runOnce(env, await projectWith(ONE_GPL));
  expect((await said(conversation))[1]).toContain("Waiting for a decision: 1 (0 new)");
  expect(await openItems()).toHaveLength(1);
});

test("on a schedule it asks about what is new, and a run that finds nothing new closes", async () => {
  const { env, agent, owner, answer, openItems } = await scene(server);
  const folder = await projectWith({ "node_modules/fine": { license: "MIT" } });
  const program = startProgram(MAIN, [folder], env);
  await expect.poll(() => program.output.stdout).toContain("Waiting for answers");
  const settings = { name: "Licenses", instruction: "Scan.", agentId: agent.id, trigger: leapDay };
  const { id } = await owner.api.automations.create.mutate(settings);
  const statuses = async () =>
    (await owner.api.runs.list.query({ automationId: id })).runs.map(({ status }) => status);

  await install(folder, ONE_GPL);
  await makeDue(server, id);
  await expect.poll(statuses).toEqual(["waiting"]);
  await makeDue(server, id);
  await expect.poll(statuses).toEqual(["finished", "waiting"]);

  const [item] = await openItems();
  expect(item).toMatchObject({ title: "copyleft: GPL-3.0-only", occurrences: 2, automation: { id } });
  await answer(await owner.api.items.get.query({ id: item.id }), { decision: "Approve" });
  await expect.poll(statuses).toEqual(["finished", "finished"]);
  expect(await decisionsIn(folder)).toMatchObject([{ package: "copyleft", decision: "approved" }]);
  await program.kill("SIGINT");
});

test("the allow-list and the assignees can be chosen", async () => {
  const { env } = await scene(server);
  const reviewer = await server.addPerson();
  await runOnce(
    env,
    await projectWith(ONE_GPL),
    "--allow",
    "gpl-3.0-only, ISC",
    "--assignee",
    reviewer.email,
  );
  expect((await reviewer.api.items.list.query({ view: "mine" })).items).toMatchObject([
    { title: "fine: MIT" },
  ]);
});

test("this repository's own dependencies give something to ask about", async () => {
  const { env, openItems } = await scene(server);
  await runOnce(env, "--decisions", join(await scratchFolder(), "decisions.json"));
  const titles = (await openItems()).map(({ title }) => title);
  expect(titles).toContain("spdx-exceptions: CC-BY-3.0");
  expect(titles.filter((title) => title.startsWith("@review-desk/"))).toEqual([]);
});

test("a missing setting or folder gets one line that says what to do", async () => {
  const folder = await projectWith(ONE_GPL);
  expect(await startProgram(MAIN, [folder], { DESK_URL: server.url }).finished).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^Set DESK_KEY.*\n$/),
  });
  expect(await startProgram(MAIN, [join(folder, "nowhere")], {}).finished).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^There is no package.json in .*\n$/),
  });
});

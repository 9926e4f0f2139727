import { randomUUID } from "node:crypto";
import { mentionKey } from "@review-desk/contracts";
import { expect, test } from "vitest";
import { setAutomation } from "../support/automation.ts";
import { runSql } from "../support/database.ts";
import { useTestDesk } from "../support/desk.ts";
import { setPolicyScene } from "../support/policies.ts";
import { refusalOf, refused } from "../support/scene.ts";

const desk = await useTestDesk();
const newMarker = () => `secret${randomUUID().slice(0, 8)}`;

/** The tables, the job queue's among them, that hold this text in any column, as it is or as bytes. */
async function tablesWith(marker: string) {
  const found = await runSql(
    desk.databaseUrl,
    `SELECT tablename FROM pg_tables WHERE schemaname IN ('public', 'pgboss')
       AND query_to_xml(format('SELECT 1 FROM %I.%I t WHERE t::text ~ %L', schemaname, tablename, $1::text), false, true, '')::text <> ''
     ORDER BY 1`,
    [`${marker}|${Buffer.from(marker).toString("hex")}`],
  );
  return found.map(({ tablename }) => tablename);
}

test("nothing of an action is left anywhere, and the desk, its transcript, Activity and the export say who erased it", async () => {
  const { admin, agent, first, second, open, ask, claim, drain } = await setPolicyScene(desk);
  const m = newMarker();
  const [own, unlinked] = [await open({ title: `Use ${m}?` }), await open()];
  const field = { id: m, label: m, description: m, kind: "choice", options: [{ label: m }, { label: "No" }] };
  const { id } = await ask({
    title: `Use ${m}?`,
    body: m,
    subject: { id: m, title: m, url: `https://example.com/${m}` },
    request: { question: m, fields: [field, { id: "why", label: "Why", kind: "text" }] },
    attachments: [{ name: `${m}.txt`, text: m }],
    continuation: { m },
    remindAfterSeconds: 3600,
    conversationIds: [own.id, unlinked.id],
  });
  const call = { tool: "add", input: { m }, result: { id, m }, isError: false };
  await agent.api.conversations.recordToolCall.mutate({ id: own.id, ...call });
  await first.api.items.reply.mutate({ id, text: m });
  await drain();
  await agent.api.items.update.mutate({ id, conversationIds: [own.id] });
  await first.api.items.comment.mutate({ id, text: `@${second.email} ${m}` });
  const { revision } = await first.api.items.get.query({ id });
  const answer = { id, revision, requestId: randomUUID(), answer: { values: { [m]: m, why: m }, note: m } };
  await first.api.items.submit.mutate(answer);
  expect(await tablesWith(m)).toEqual(["conversations", "entries", "files", "history", "items"]);

  const erased = await admin.api.items.erase.mutate({ id });

  expect(await tablesWith(m)).toEqual([]);
  expect(await refusalOf(first.api.items.submit.mutate(answer))).toEqual(refused("BAD_REQUEST", "erased"));
  expect(erased.by).toMatchObject({ id: admin.id });
  expect(await first.api.items.get.query({ id })).toMatchObject({
    title: "Erased item",
    erased,
    outcome: { type: "answered", by: { id: first.id } },
  });
  const { items: mine } = await second.api.items.list.query({ view: "all", archived: true });
  expect(mine).toContainEqual(expect.objectContaining({ dedupeKey: mentionKey(id, second.id) }));

  // The answer had not been collected. Its Turn still comes, and says what became of it.
  const { message } = await claim();
  expect(message.text).toContain(`${first.name} answered an item.\n${admin.name} erased this item's content`);
  expect(message.item).toMatchObject({ id, erased });
  const { entries } = await first.api.conversations.transcript.query({ id: own.id });
  expect(entries.at(-1)).toMatchObject({ kind: "item_event", title: "Erased item", text: message.text });

  const activity = await admin.api.activity.list.query({ only: "changes" });
  expect(activity.entries[0]).toMatchObject({
    event: "erased",
    by: erased.by,
    subject: { type: "item", id },
  });
  const exported = await fetch(`${desk.url}/api/audit/export?from=2000-01-01&to=2999-01-01&format=jsonl`, {
    headers: { cookie: admin.cookie },
  });
  const records = (await exported.text())
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(records).toContainEqual(expect.objectContaining({ itemId: id, event: "erased", byId: admin.id }));
});

test("nothing of a call is left, and neither a replay nor a late report brings it back or runs it again", async () => {
  const { admin, agent, first, second, conversation, request, approve, spend, report } =
    await setPolicyScene(desk);
  const m = newMarker();
  const asked = { tool: "deploy", input: { [m]: m, token: m, n: "1" }, cwd: `/${m}`, targetState: m };
  const terms = {
    ...asked,
    ...Object.fromEntries(
      ["summary", "body", "preview", "target", "reason", "toolDescription"].map((name) => [name, m]),
    ),
    attachments: [{ name: "plan.txt", text: m }],
    inputSchema: { description: m },
    annotations: { title: m },
    realPaths: [`/${m}/real`],
    context: { prompt: m, repository: m, branch: m, files: [{ path: m, text: m }] },
    policyIds: [m],
    secretInputs: ["token"],
    continuation: m,
    editable: true,
    approvalsNeeded: 2,
  };
  const { item } = await request(terms);
  const { item: edited } = await approve(item, { edits: { n: m }, note: m });
  await approve(edited, { note: m }, second);
  const run = { ...asked, input: { ...asked.input, n: m } };
  expect(await spend(item, run)).toMatchObject({ status: "granted" });
  const recorded = { tool: "deploy", input: { ...run.input, token: "masked" }, result: m, isError: false };
  await agent.api.conversations.recordToolCall.mutate({ id: conversation.id, ...recorded });
  const other = { ...recorded, input: { n: "2" }, result: "Another call's" };
  await agent.api.conversations.recordToolCall.mutate({ id: conversation.id, ...other });

  await admin.api.items.erase.mutate({ id: item.id });

  expect(await spend(item, run)).toMatchObject({ status: "in_doubt" });
  await report(item, "succeeded", { result: m });
  expect(await request(terms)).toMatchObject({ created: false, item: { id: item.id } });
  expect(await spend(item, run)).toEqual({ status: "replay", idempotencyKey: item.id });
  expect(await tablesWith(m)).toEqual([]);
  expect((await first.api.items.get.query({ id: item.id })).approval).toMatchObject({
    tool: "deploy",
    hash: null,
  });
  expect(await tablesWith("Another call's")).toEqual(["entries"]);
});

test("who edited a call stays on record, without the edit", async () => {
  const { admin, first, second, askApproval, approve, get } = await setPolicyScene(desk);
  const m = newMarker();
  const item = await askApproval({ input: { [m]: "asked" }, editable: true, approvalsNeeded: 2 });
  await approve(item);
  await approve((await approve(item, { edits: { [m]: m } }, second)).item);
  const unedited = await askApproval({ tool: "unedited" });
  await approve(unedited);

  for (const { id } of [item, unedited]) await admin.api.items.erase.mutate({ id });

  expect(await tablesWith(m)).toEqual([]);
  const erased = { erased: "(erased)" };
  expect([(await get(item)).approval.edits, (await get(unedited)).approval.edits]).toEqual([erased, {}]);
  const { entries } = await first.api.items.history.query({ id: item.id });
  expect(entries.slice(1, 5)).toMatchObject([
    { event: "approval_counted", by: { id: first.id }, edits: null },
    { event: "approval_counted", by: { id: second.id }, edits: erased },
    { event: "approval_uncounted", text: `${first.name} approved the call before ${second.name} edited it.` },
    { event: "approved", by: { id: first.id }, edits: null },
  ]);
});

test("an open item closes first, an unspent grant is void, a refusal stands, and a result goes", async () => {
  const { admin, first, ask, refund, approve, spendRefund, report, get } = await setPolicyScene(desk);
  const m = newMarker();
  const [action, waiting, granted, rejected, ran] = [
    await ask({ title: m }),
    ...(await Promise.all([1, 2, 3, 4].map((amount) => refund(amount, { summary: m })))),
  ];
  await Promise.all([
    approve(granted),
    approve(ran),
    first.api.items.reject.mutate({ id: rejected.id, reason: m }),
  ]);
  await spendRefund(ran);
  await report(ran, "succeeded", { callId: ran.approval.callId, result: m });

  for (const { id } of [action, waiting, granted, rejected, ran]) await admin.api.items.erase.mutate({ id });

  expect(await tablesWith(m)).toEqual([]);
  expect((await get(action)).outcome).toMatchObject({ type: "dismissed", by: { id: admin.id } });
  expect((await get(waiting)).outcome).toMatchObject({ type: "cancelled" });
  expect((await get(granted)).approval.grant).toMatchObject({ status: "void" });
  expect(await spendRefund(granted)).toMatchObject({ status: "refused" });
  expect(await refund(3)).toMatchObject({ id: rejected.id, outcome: { type: "rejected" } });
});

test("a script whose answer was erased before it came back asks again", async () => {
  const { admin, add, answer } = await setPolicyScene(desk, { delivery: "wait" });
  const { item } = await add({ dedupeKey: "same", resume: true });
  await answer(item);
  await admin.api.items.erase.mutate({ id: item.id });
  expect(await add({ dedupeKey: "same", resume: true })).toMatchObject({ created: true });
});

test("an admin erases a private item without reading it or lending a Turn their authority", async () => {
  const { admin, first, ask, claim } = await setPolicyScene(desk, { visibility: "private" });
  const m = newMarker();
  const { id } = await ask({ title: m });

  expect(Object.keys(await admin.api.items.erase.mutate({ id }))).toEqual(["by", "at"]);

  expect(await tablesWith(m)).toEqual([]);
  expect(await refusalOf(admin.api.items.get.query({ id }))).toEqual(refused("NOT_FOUND"));
  expect((await first.api.items.get.query({ id })).erased.by.id).toBe(admin.id);
  expect((await claim()).actor.type).toBe("system");
});

test("a file stays for another item that has it", async () => {
  const { admin, ask } = await setPolicyScene(desk);
  const m = newMarker();
  const attachments = [{ name: "log.txt", text: m }];
  const [one, other] = [await ask({ attachments }), await ask({ attachments })];
  await admin.api.items.erase.mutate({ id: one.id });
  expect(await tablesWith(m)).toEqual(["files"]);
  await admin.api.items.erase.mutate({ id: other.id });
  expect(await tablesWith(m)).toEqual([]);
});

test("a failure's words and its retry's instructions go, and a run does not start without its payload", async () => {
  const admin = await desk.addPerson({ admin: true });
  const m = newMarker();
  const { creator, run, claim, firstItem, conversation } = await setAutomation(desk, {
    requiresApproval: true,
  });
  const { items } = creator.api;
  async function admit(payload?) {
    const started = await run(payload);
    const { id, revision } = await firstItem();
    await items.approve.mutate({ id, revision, note: payload?.m });
    return { started, id };
  }
  await admit();
  await (await claim()).api.turns.fail.mutate({ code: "denied", message: `Bad key ${m}` });
  const { id, revision } = await firstItem();
  await items.submit.mutate({ id, revision, answer: { values: { decision: "Retry", instructions: m } } });
  const admitted = await admit({ m });
  expect(await tablesWith(m)).toEqual(["entries", "history", "items", "noted_words", "turns"]);

  for (const each of [id, admitted.id]) await admin.api.items.erase.mutate({ id: each });

  expect(await tablesWith(m)).toEqual([]);
  expect(await conversation(admitted.started)).toMatchObject({ status: "closed" });
});

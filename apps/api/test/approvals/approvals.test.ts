import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { setApprovalScene } from "../support/approval.ts";
import { runSql } from "../support/database.ts";
import { useTestDesk } from "../support/desk.ts";
import { emailCall, idsOf, passDeadline, refusalOf, refused } from "../support/scene.ts";

const desk = await useTestDesk();
const peer = await desk.startPeer();

describe("a request", () => {
  test("is hashed over the canonical call, and keeps its input's order", async () => {
    const { askApproval } = await setApprovalScene(desk, { stage: "quote" });
    const { approval, createdAt } = await askApproval({ tool: "t", input: { b: 1e30, a: ["é", 0.5] } });

    expect(approval).toMatchObject({ stage: "quote", raisedBy: "action", grant: null });
    expect(approval.hash).toBe(
      hash("sha256", '{"input":{"a":["é",0.5],"b":1e+30},"scope":"tool","tool":"t"}'),
    );
    expect(Object.keys(approval.input)).toEqual(["b", "a"]);
    expect(Date.parse(approval.expiresAt) - Date.parse(createdAt)).toBe(24 * 3600 * 1000);
  });

  test("is titled by its preview, else its target, else its call, and goes to the default assignee", async () => {
    const { askApproval, agent } = await setApprovalScene(desk);
    expect(await askApproval({ tool: "a", preview: "P", target: "T" })).toMatchObject({ title: "P" });
    expect(await askApproval({ tool: "b", target: "T" })).toMatchObject({ title: "T" });
    expect(await askApproval({ tool: "c", assignees: undefined })).toMatchObject({
      title: "c: a@example.com, 3",
      assignees: [{ id: agent.owner.id }],
    });
  });

  test.each([
    [{ input: { text: "x".repeat(512 * 1024) } }, /^input: .*512 KiB/],
    [{ input: JSON.parse(`${'{"a":'.repeat(33)}1${"}".repeat(33)}`) }, /^input.*32 levels/],
    [{ input: { id: 2 ** 60 } }, /^input\.id: .*as a string/],
    [{ secretInputs: ["pasword"] }, /^secretInputs\[0\]: The call has no input/],
    [{ raisedBy: "admission" }, /^raisedBy: /],
    [{ approvalsNeeded: 3 }, /^assignees: This needs 3 to approve, and only 2/],
    [{ approvalsNeeded: 2, permission: "deploy" }, /only 0/],
  ])("with bad input %# is refused with its reason", async (input, words) => {
    const { request } = await setApprovalScene(desk);
    expect(await refusalOf(request(input))).toEqual(refused("BAD_REQUEST", words));
  });

  test("can be reassigned or cancelled by its Agent, and nothing else", async () => {
    const { askApproval, agent, bystander } = await setApprovalScene(desk);
    const [{ id }, other] = await Promise.all([askApproval(), desk.addAgent()]);
    const update = (input, { api } = agent) => api.items.update.mutate({ id, ...input });
    const cancel = { close: { status: "dismissed", reason: "Not needed" } };

    for (const input of [
      { title: "x" },
      { body: "x" },
      { conversationIds: [] },
      { close: { status: "done", reason: "Yes" } },
    ]) {
      expect(await refusalOf(update(input))).toEqual(refused("BAD_REQUEST"));
    }
    expect(await refusalOf(update(cancel, other))).toEqual(refused("FORBIDDEN"));
    expect((await update({ assignees: [bystander.id] })).item).toMatchObject({
      revision: 1,
      assignees: [{ id: bystander.id }],
    });
    expect((await update(cancel)).item).toMatchObject({
      status: "dismissed",
      outcome: { type: "cancelled" },
    });
  });

  test("masks its secrets for all but its Agent, also once approved, and they cannot be searched", async () => {
    const { approved, get, drain, first, conversation } = await setApprovalScene(desk);
    const input = { user: "narwhal", password: "hunter2" };
    const item = await approved({ input, secretInputs: ["password"] });
    const { hash: callHash } = (await get(item)).approval;
    const search = (query) => first.api.items.list.query({ view: "mine", query });

    const shown = [
      item,
      await search("narwhal"),
      await first.api.conversations.transcript.query({ id: conversation.id }),
    ];
    shown.push(await (await desk.addAgent()).api.items.get.query({ id: item.id }));
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`hunter2|${callHash}`));
    expect([idsOf(await search("narwhal")), idsOf(await search("hunter2"))]).toEqual([[item.id], []]);
    expect((await drain())[0].message.item.outcome.input).toEqual(input);
  });

  test("may never expire, and is another item in another Conversation", async () => {
    const { askApproval, open, first } = await setApprovalScene(desk);
    const timed = await askApproval();
    await askApproval({ conversationId: (await open()).id, expiresInSeconds: null });
    expect(
      (await first.api.items.list.query({ view: "mine" })).items.map(({ approval }) => approval),
    ).toEqual([
      { tool: "email.send", expiresAt: timed.approval.expiresAt, approvedBy: [], edited: false },
      { tool: "email.send", expiresAt: null, approvedBy: [], edited: false },
    ]);
  });

  test("with hidden characters is stored unchanged", async () => {
    const { askApproval } = await setApprovalScene(desk);
    const input = { command: "rm \u202etxt.exe\u200b" };
    expect((await askApproval({ input })).approval.input).toEqual(input);
  });

  test("made many times at once on two servers is one item", async () => {
    const { request, agent } = await setApprovalScene(desk);
    const added = await Promise.all(
      [1, 2, 3, 4, 5, 6].map((n) => request({}, n % 2 ? agent.api : peer.withToken(agent.key))),
    );
    expect(new Set(added.map(({ item }) => item.id)).size).toBe(1);
  });
});

describe("a decision", () => {
  test("comes only from Approve or Reject, by an assignee who holds the permission", async () => {
    const { askApproval, approve, answer, first } = await setApprovalScene(desk);
    const bystander = await desk.addPerson({ permissions: ["deploy"] });
    const holder = await desk.addPerson({ permissions: ["deploy"] });
    const item = await askApproval({ permission: "deploy", assignees: [first.id, holder.id] });
    const { id } = item;

    const attempts = [
      approve(item, {}, first),
      approve(item, {}, bystander),
      first.api.items.reject.mutate({ id }),
      first.api.items.take.mutate({ id }),
      holder.api.items.dismiss.mutate({ id }),
      holder.api.items.complete.mutate({ id }),
      answer(item, holder),
    ];
    expect(await Promise.all(attempts.map(refusalOf))).toEqual(attempts.map(() => refused("FORBIDDEN")));
    expect((await first.api.items.reply.mutate({ id, text: "yes, approve" })).item).toMatchObject({
      status: "open",
      allowedActions: ["reply", "forward"],
    });
    expect(await approve(item, { revision: 2 }, holder)).toMatchObject({ applied: false, reason: "changed" });
    expect(await approve(item, {}, holder)).toMatchObject({
      applied: true,
      item: { approval: { grant: { status: "live" } } },
    });
  });

  test("on one of two parallel calls leaves the other open, and a reject's reason reaches the agent", async () => {
    const { askApproval, get, drain, first } = await setApprovalScene(desk);
    const [a, b] = [await askApproval({ tool: "a" }), await askApproval({ tool: "b" })];

    await first.api.items.reject.mutate({ id: b.id, reason: "use staging" });

    expect(await get(a)).toMatchObject({ status: "open" });
    const [{ message }] = await drain();
    expect(message.item.outcome).toMatchObject({ type: "rejected", reason: "use staging" });
    expect(message.text).toMatch(/rejected "b: [^]*Reason: use staging/);
  });

  test("is awaited before words from the message box start a Turn: they are noted for the next", async () => {
    const { askApproval, approve, drain, first, conversation } = await setApprovalScene(desk);
    const item = await askApproval();
    const { id } = conversation;

    expect(await first.api.conversations.get.query({ id })).toMatchObject({ postsAreNoted: true });
    expect(await first.api.conversations.post.mutate({ id, text: "Copy finance" })).toMatchObject({
      noted: true,
    });
    expect(await drain()).toEqual([]);
    await approve(item);
    await first.api.conversations.post.mutate({ id, text: "Thanks" });

    expect(await drain()).toMatchObject([
      { notes: [{ text: "Copy finance" }] },
      { message: { text: "Thanks" }, notes: [] },
    ]);
  });

  test("with edits keeps their types, tells the agent, and grants the edited input alone", async () => {
    const { askApproval, approve, spend, drain } = await setApprovalScene(desk);
    const edits = { to: "b@example.com", n: 4 };
    const { item } = await approve(await askApproval({ editable: true }), {
      edits: { ...edits, dry: false },
    });

    expect(item.outcome.edits).toEqual(edits);
    expect(item.outcome.input).toEqual({ to: "b@example.com", n: 4, dry: false });
    expect((await drain())[0].message.text).toContain('"to" is now "b@example.com"');
    expect(await spend(item)).toMatchObject({
      status: "refused",
      reason: expect.stringContaining("outcome.input"),
    });
    expect(await spend(item, { input: item.outcome.input })).toMatchObject({ status: "granted" });
  });

  test("with a bad edit is refused by field, and leaves the approval open", async () => {
    const { askApproval, approve, get } = await setApprovalScene(desk);
    const item = await askApproval({ editable: true });
    expect(await refusalOf(approve(item, { edits: { n: "4" } }))).toEqual(
      refused("BAD_REQUEST", /^edits\.n: .*number/),
    );
    expect(await get(item)).toMatchObject({ status: "open", approval: { grant: null } });
  });

  test("by several people counts each once, starts again at an edit, and cannot be taken", async () => {
    const { askApproval, approve, drain, first, second } = await setApprovalScene(desk);
    const item = await askApproval({ approvalsNeeded: 2, editable: true });
    expect(await refusalOf(first.api.items.take.mutate({ id: item.id }))).toEqual(refused("FORBIDDEN"));
    await approve(item);
    expect((await approve(item)).item).toMatchObject({
      status: "open",
      allowedActions: ["reject", "reply", "forward"],
    });

    const { item: edited } = await approve(item, { edits: { n: 4 } }, second);

    expect(edited).toMatchObject({
      status: "open",
      revision: 2,
      approval: { approvedBy: [{ id: second.id }] },
    });
    expect(await approve(item)).toMatchObject({ applied: false, reason: "changed" });
    expect((await approve(edited)).item).toMatchObject({ outcome: { type: "approved", input: { n: 4 } } });
    expect((await drain()).map(({ message }) => message.item.event)).toEqual([
      "approval_counted",
      "approval_counted",
      "approved",
    ]);
  });

  test.each([
    ["was deactivated", ({ admin, leaver }) => admin.api.users.deactivate.mutate({ id: leaver.id })],
    [
      'is no longer in the Group "deploy"',
      ({ admin, leaver }) => admin.api.users.update.mutate({ id: leaver.id, permissions: [] }),
    ],
    [
      "is no longer an assignee",
      ({ admin, id, rest }) => admin.api.items.reassign.mutate({ id, assignees: rest }),
    ],
    [
      "is no longer an assignee",
      ({ agent, id, rest }) => agent.api.items.update.mutate({ id, assignees: rest }),
    ],
  ])("stops counting on an open item once its giver %s (%#)", async (why, lose) => {
    const { askApproval, approve, get, agent } = await setApprovalScene(desk);
    const admin = await desk.addPerson({ admin: true });
    const [leaver, second, third] = await Promise.all(
      [1, 2, 3].map(() => desk.addPerson({ permissions: ["deploy"] })),
    );
    const rest = [second.id, third.id];
    const call = { approvalsNeeded: 2, permission: "deploy", assignees: [leaver.id, ...rest] };
    const [item, closed] = [await askApproval(call), await askApproval({ ...call, tool: "closed" })];
    for (const [each, person] of [
      [item, leaver],
      [closed, leaver],
      [closed, second],
    ])
      await approve(each, {}, person);

    await lose({ admin, leaver, agent, rest, id: item.id });

    expect((await get(item)).approval.approvedBy).toEqual([]);
    expect((await second.api.items.history.query({ id: item.id })).entries.at(-1)).toMatchObject({
      event: "approval_uncounted",
      text: `${leaver.name} ${why}.`,
    });
    expect((await approve(item, {}, second)).item.status).toBe("open");
    expect((await approve(item, {}, third)).item.approval.approvedBy.map(({ id }) => id)).toEqual(rest);
    expect((await get(closed)).approval).toMatchObject({
      approvedBy: [{ id: leaver.id }, {}],
      grant: { status: "live" },
    });
  });

  test("that slipped in as its giver was deactivated does not complete the count", async () => {
    const { askApproval, approve, first, second } = await setApprovalScene(desk);
    const item = await askApproval({ approvalsNeeded: 2 });
    await approve(item);
    await runSql(desk.databaseUrl, "UPDATE users SET active = false WHERE id = $1", [first.id]);
    expect((await approve(item, {}, second)).item).toMatchObject({
      status: "open",
      approval: { approvedBy: [{ id: second.id }] },
    });
  });

  test("by several people cannot be put out of reach by a change of assignees", async () => {
    const { askApproval, agent, first } = await setApprovalScene(desk);
    const { id } = await askApproval({ approvalsNeeded: 2 });
    expect(await refusalOf(agent.api.items.update.mutate({ id, assignees: [first.id] }))).toEqual(
      refused("BAD_REQUEST", "only 1"),
    );
  });

  test("by the last two needed people at once closes it once", async () => {
    const { askApproval, approve, first, second, bystander } = await setApprovalScene(desk);
    const item = await askApproval({ approvalsNeeded: 2, assignees: [first.id, second.id, bystander.id] });
    await approve(item);
    const results = await Promise.all([
      approve(item, {}, second),
      approve(item, {}, { api: peer.as(bystander) }),
    ]);
    expect(results.filter(({ applied }) => applied)).toHaveLength(1);
  });

  test("can be barred to the Actor, who may still reject", async () => {
    const { request, approve, claim, first, second, conversation } = await setApprovalScene(desk);
    await first.api.conversations.post.mutate({ id: conversation.id, text: "Deploy" });
    const { api } = await claim();
    expect(await refusalOf(request({ barActor: true, assignees: [first.id] }, api))).toEqual(
      refused("BAD_REQUEST", "only 0"),
    );
    const { item } = await request({ barActor: true }, api);

    expect(await first.api.items.get.query({ id: item.id })).toMatchObject({
      allowedActions: ["reject", "reply", "forward"],
    });
    expect(await refusalOf(approve(item))).toEqual(refused("FORBIDDEN", "someone else"));
    expect(await approve(item, {}, second)).toMatchObject({ applied: true });
  });
});

describe("expiry", () => {
  test("shows everywhere before the timer fires, and a click 0.7 s late gets no grant, east of UTC", async () => {
    const { askApproval, drain, spend, first, conversation } = await setApprovalScene(desk);
    const database = new URL(desk.databaseUrl).pathname.slice(1);
    await runSql(desk.databaseUrl, `ALTER DATABASE ${database} SET TimeZone = 'Asia/Tokyo'`);
    const eastern = await desk.startPeer();
    const { items, conversations } = eastern.as(first);
    const item = await askApproval({ expiresInSeconds: 60 });
    expect(await items.counts.query()).toMatchObject({ mine: 1 });
    await passDeadline(desk, item);

    expect(await items.counts.query()).toMatchObject({ mine: 0 });
    expect((await items.list.query({ view: "mine", outcome: "expired" })).items).toMatchObject([
      { id: item.id, status: "dismissed" },
    ]);
    expect(await conversations.get.query({ id: conversation.id })).toMatchObject({
      waitingOnYou: false,
      postsAreNoted: false,
    });
    expect(await items.approve.mutate({ id: item.id, revision: 1 })).toMatchObject({
      applied: false,
      item: { outcome: { type: "expired" }, approval: { grant: null } },
    });
    expect(await spend(item)).toMatchObject({ status: "refused" });
    expect(await drain()).toMatchObject([{ message: { item: { event: "expired" } } }]);
    await eastern.stop();
  });

  test("is written by its timer with nobody looking, and spares one that was approved in time", async () => {
    const { askApproval, approved, drain, spend, agent } = await setApprovalScene(desk);
    const inTime = await approved();
    await drain();
    await runSql(
      desk.databaseUrl,
      `UPDATE items SET approval = jsonb_set(approval::jsonb, '{expiresAt}', '"2020-01-01T00:00:00.000Z"') WHERE id = $1`,
      [inTime.id],
    );
    const { id } = await askApproval({ tool: "other", expiresInSeconds: 0.2 });

    const { turn } = await agent.api.turns.claim.mutate({ waitSeconds: 50 });

    expect(turn).toMatchObject({ actor: { type: "system" }, message: { item: { id, event: "expired" } } });
    expect(await spend(inTime)).toMatchObject({ status: "granted" });
  });
});

describe("a grant", () => {
  test("goes to one of two runs on two servers, and the other is told that it is spent", async () => {
    const { approved, spend, agent } = await setApprovalScene(desk);
    const item = await approved();
    const rival = peer
      .withToken(agent.key)
      .approvals.spend.mutate({ id: item.id, callId: "call-2", ...emailCall });
    const results = await Promise.all([spend(item), rival]);
    expect(new Set(results.map(({ status }) => status))).toEqual(new Set(["granted", "spent"]));
  });

  test("is refused for another input, tool, scope or Agent, or before approval, and stays as it was", async () => {
    const { askApproval, approve, spend } = await setApprovalScene(desk);
    const item = await askApproval();
    expect(await spend(item)).toMatchObject({ status: "refused" });
    await approve(item);

    for (const other of [
      { input: { ...emailCall.input, n: 50 } },
      { input: {} },
      { tool: "rm" },
      { scope: "harness" },
    ]) {
      expect(await spend(item, other)).toMatchObject({ status: "refused" });
    }
    const { approvals } = (await desk.addAgent()).api;
    expect(await refusalOf(approvals.spend.mutate({ id: item.id, callId: "call-1", ...emailCall }))).toEqual(
      refused("FORBIDDEN"),
    );
    expect(await spend(item, { input: { dry: false, n: 3, to: "a@example.com" } })).toMatchObject({
      status: "granted",
    });
    expect(
      await refusalOf(approvals.report.mutate({ id: item.id, callId: "call-1", status: "no_effect" })),
    ).toEqual(refused("FORBIDDEN"));
  });

  test("is void once its target has changed, and the call needs a fresh approval", async () => {
    const { approved, request, spend } = await setApprovalScene(desk);
    const item = await approved({ targetState: "v1" });
    expect(await spend(item, { targetState: "v2" })).toMatchObject({
      status: "refused",
      reason: expect.stringContaining("changed"),
    });
    expect(await spend(item, { targetState: "v1" })).toMatchObject({ status: "refused" });
    expect(await request({ targetState: "v2" })).toMatchObject({ created: true });
  });

  test("comes back only after no effect, is in doubt without a report, and replays a result", async () => {
    const { approved, spend, report } = await setApprovalScene(desk);
    const item = await approved();
    const { idempotencyKey, attempt } = await spend(item);
    expect(await spend(item)).toMatchObject({ status: "in_doubt", idempotencyKey });
    await report(item, "unknown");
    expect(await spend(item)).toMatchObject({ status: "in_doubt" });
    expect(await refusalOf(report(item, "no_effect", { callId: "call-2" }))).toEqual(
      refused("BAD_REQUEST", /^callId/),
    );

    await report(item, "no_effect", { attempt });
    expect(await spend(item)).toMatchObject({ status: "granted", idempotencyKey });
    expect((await report(item, "no_effect", { attempt })).approval.grant).toMatchObject({
      status: "spent",
      report: null,
    });
    await report(item, "succeeded", { result: { sent: true } });

    expect(await refusalOf(report(item, "no_effect"))).toEqual(refused("BAD_REQUEST", "already reported"));
    expect(await spend(item)).toEqual({ status: "replay", idempotencyKey, result: { sent: true } });
  });

  test("runs a loop's call once for one yes, then asks again, and a replay still finds its own", async () => {
    const { approved, request, approve, spend, report } = await setApprovalScene(desk);
    const item = await approved();
    expect(await request({ callId: "call-2" })).toMatchObject({ created: false, item: { id: item.id } });
    await spend(item);
    await report(item, "succeeded");

    const next = await request({ callId: "call-2" });
    expect(next).toMatchObject({ created: true });
    expect(await request({ callId: "call-3" })).toMatchObject({ created: false, item: { id: next.item.id } });
    await approve(next.item);
    expect(await request({ callId: "call-1" })).toMatchObject({ created: false, item: { id: item.id } });
  });

  test("is not asked for again after a refusal, until the Stage changes", async () => {
    const { askApproval, request, agent, first, conversation } = await setApprovalScene(desk, {
      stage: "quote",
    });
    const { id } = await askApproval();
    await first.api.items.reject.mutate({ id });
    const advance = (stage) => agent.api.conversations.advance.mutate({ id: conversation.id, stage });

    await advance("quote");
    expect(await request({ callId: "call-2" })).toMatchObject({ created: false, item: { id } });
    await advance("send");
    expect(await request()).toMatchObject({ created: true });
  });

  test("is asked for again after an expiry only under another call id", async () => {
    const { askApproval, request } = await setApprovalScene(desk);
    const item = await askApproval();
    await passDeadline(desk, item);
    expect(await request()).toMatchObject({ created: false, item: { outcome: { type: "expired" } } });
    expect(await request({ callId: "call-2" })).toMatchObject({ created: true });
  });
});

describe("cancellation", () => {
  test.each(["stop", "close"])("by %s reaches every descendant, and no further", async (verb) => {
    const { askApproval, approved, open, get, spend, drain, first, conversation } =
      await setApprovalScene(desk);
    const child = await open({ parentId: conversation.id, owner: first.id });
    const between = await open({ parentId: child.id });
    const descendant = await open({ parentId: between.id, visibility: "private" });
    const [own, granted] = [
      await askApproval({ conversationId: child.id }),
      await approved({ conversationId: descendant.id }),
    ];
    const [below, above] = [
      await askApproval({ conversationId: descendant.id, tool: "b" }),
      await askApproval(),
    ];
    await drain();

    await first.api.conversations[verb].mutate({ id: child.id });

    const cancelled = { outcome: { type: "cancelled", by: { id: first.id } } };
    expect(await Promise.all([own, below, above].map(get))).toMatchObject([
      cancelled,
      cancelled,
      { status: "open" },
    ]);
    expect(await spend(granted)).toMatchObject({
      status: "refused",
      reason: expect.stringContaining("void"),
    });
    expect(await drain()).toMatchObject([
      { conversationId: descendant.id, message: { item: { id: below.id } } },
    ]);
  });

  test("by a new Stage voids grants, also one that a call under way gives back", async () => {
    const { askApproval, approved, get, spend, report, agent, conversation } = await setApprovalScene(desk);
    const [open, underWay] = [await askApproval({ tool: "b" }), await approved()];
    await spend(underWay);

    await agent.api.conversations.advance.mutate({ id: conversation.id, stage: "next" });

    expect(await get(open)).toMatchObject({ outcome: { type: "cancelled" } });
    expect((await report(underWay, "no_effect")).approval.grant).toMatchObject({ status: "void" });
    expect(await spend(underWay)).toMatchObject({ status: "refused" });
  });

  test("that races approvals and new requests leaves nothing that could run", async () => {
    const { askApproval, request, approve, agent, conversation } = await setApprovalScene(desk);
    const asked = await Promise.all(["a", "b", "c"].map((tool) => askApproval({ tool })));

    await Promise.all([
      Promise.allSettled(["d", "e", "f"].map((tool) => request({ tool }))),
      ...asked.map((item) => approve(item)),
      peer.withToken(agent.key).conversations.close.mutate({ id: conversation.id }),
    ]);

    const runnable = `SELECT id FROM items WHERE "agentId" = $1 AND ("closedAt" IS NULL OR "grant" ->> 'status' = 'live')`;
    expect(await runSql(desk.databaseUrl, runnable, [agent.id])).toEqual([]);
  });
});

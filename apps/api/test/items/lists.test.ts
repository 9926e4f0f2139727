import { expect, test } from "vitest";
import { useTestDesk } from "../support/desk.ts";
import { idsOf, refusalOf, refused, setScene } from "../support/scene.ts";

const desk = await useTestDesk();

test("Mine names me, Everyone is open to anyone, All is what I may see, and all three are open items", async () => {
  const { ask, answer, open, first, bystander } = await setScene(desk);
  const mine = await ask();
  const shared = await ask({ assignees: ["everyone"] });
  const theirs = await ask({ assignees: [bystander.id] });
  const secret = await ask({ conversationIds: [(await open({ visibility: "private" })).id] });
  await answer(await ask());
  const shown = async (view) => idsOf(await first.api.items.list.query({ view }));

  expect(await shown("mine")).toEqual([mine.id, secret.id]);
  expect(await shown("everyone")).toEqual([shared.id]);
  expect(await shown("all")).toEqual([mine.id, shared.id, theirs.id, secret.id]);
  expect(await first.api.items.counts.query()).toEqual({ mine: 2, everyone: 1, all: 4 });
  expect(await bystander.api.items.counts.query()).toEqual({ mine: 1, everyone: 1, all: 3 });
});

test("approvals come first by soonest expiry, then actions oldest first, then notices, on every page", async () => {
  const { ask, askApproval, first } = await setScene(desk);
  const notice = await ask({ kind: "notice" });
  const older = await ask();
  const never = await askApproval({ tool: "a", expiresInSeconds: null });
  const later = await askApproval({ tool: "b" });
  const newer = await ask();
  const soon = await askApproval({ tool: "c", expiresInSeconds: 600 });

  const seen = [];
  let cursor = null;
  do {
    const page = await first.api.items.list.query({ view: "mine", limit: 4, cursor });
    seen.push(...page.items);
    cursor = page.nextCursor;
  } while (cursor);

  expect(idsOf({ items: seen })).toEqual(idsOf({ items: [soon, later, never, older, newer, notice] }));
  expect(seen[0].approval).toEqual({
    tool: "c",
    expiresAt: soon.approval.expiresAt,
    approvedBy: [],
    edited: false,
  });
  expect(seen.flatMap(Object.keys)).not.toContain("body");
});

test("the archive shows the latest closed first, and narrows by Outcome", async () => {
  const { ask, answer, first } = await setScene(desk);
  const [early, late] = [await ask(), await ask(), await ask()];
  await answer(late);
  await first.api.items.dismiss.mutate({ id: early.id });
  const shown = async (input) =>
    idsOf(await first.api.items.list.query({ view: "mine", archived: true, ...input }));

  expect(await shown({})).toEqual([early.id, late.id]);
  expect(await shown({ outcome: "answered" })).toEqual([late.id]);
});

test("a search looks at title, body, subject and answer, in open and archived items alike", async () => {
  const { ask, answer, first } = await setScene(desk);
  const titled = await ask({ title: "ÜBER Wombat" });
  const bodied = await ask({ body: "100% wombat_free" });
  const subjected = await ask({ subject: { id: "zoo#1", title: "Wombats" } });
  const answered = await ask();
  await answer(answered, first, "Reject", "a wombat ate it");
  await ask();
  const found = async (query, input = {}) =>
    idsOf(await first.api.items.list.query({ view: "mine", query, ...input }));

  expect(await found(" WOMBAT ")).toEqual(idsOf({ items: [titled, bodied, subjected, answered] }));
  expect(await found("wombat", { archived: false })).toEqual(idsOf({ items: [titled, bodied, subjected] }));
  expect(await found("wombat", { archived: true })).toEqual([answered.id]);
  expect(await found("wombat über")).toEqual([titled.id]);
  expect([await found("%"), await found("_"), await found("\\")]).toEqual([[bodied.id], [bodied.id], []]);
});

test.each(["nonsense", btoa("[1e30,1]"), btoa('[1,"\\u0000"]'), btoa("99999999999")])(
  "the made-up cursor %s is refused by every list",
  async (cursor) => {
    const { ask, first, agent, conversation } = await setScene(desk);
    const { id } = await ask();
    const refusals = await Promise.all(
      [
        first.api.items.list.query({ view: "all", cursor }),
        first.api.items.history.query({ id, cursor }),
        first.api.conversations.list.query({ cursor }),
        first.api.conversations.transcript.query({ id: conversation.id, cursor }),
        agent.api.items.wait.query({ ids: [id], waitSeconds: 0, after: cursor }),
      ].map(refusalOf),
    );
    expect(refusals).toEqual(refusals.map(() => refused("BAD_REQUEST", "cursor")));
  },
);

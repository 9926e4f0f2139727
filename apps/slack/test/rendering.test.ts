import { type Item, passagesOfCall, Request } from "@review-desk/contracts";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { anyCalls } from "../../../packages/contracts/test/any-calls.ts";
import { editedCalls, missingFrom } from "../../../packages/contracts/test/edited-calls.ts";
import { richText } from "../src/blocks/rich-text.ts";
import { renderCard, renderMinimalCard } from "../src/cards/card.ts";
import { renderAgentText } from "../src/deliveries/agent-text.ts";
import { renderForm } from "../src/forms/form.ts";
import { faultOfMessage, faultOfView, nodesOf } from "./support/limits.ts";
import { buttonsOf, textOf } from "./support/stand-in.ts";

const url = "https://desk.example.com/desk/0198c0de-0000-7000-8000-000000000000";

const base: Item = {
  id: url.slice(-36),
  url,
  kind: "notice",
  status: "open",
  title: "Entry 7",
  body: "",
  attachments: [],
  dedupeKey: "k",
  private: false,
  revision: 1,
  occurrences: 1,
  assignees: [{ type: "everyone" }],
  subject: null,
  automation: null,
  addedBy: { type: "agent", name: "Agent" },
  createdAt: "2026-01-01T00:00:00.000Z",
  updatedAt: "2026-01-01T00:00:00.000Z",
  conversations: [],
  unheard: false,
  outcome: null,
  allowedActions: [],
  receipts: [],
};

const call = {
  scope: "tool",
  tool: "shell",
  input: {},
  hash: null,
  callId: "c",
  stage: null,
  summary: null,
  preview: null,
  target: null,
  reason: null,
  raisedBy: "action",
  policyIds: [],
  policies: [],
  requirements: [],
  editable: true,
  secretInputs: [],
  permission: null,
  expiresAt: base.createdAt,
  approvalsNeeded: 1,
  barActor: false,
  approvedBy: [],
  edits: {},
  amendments: [],
  grantSeconds: 86_400,
  restoredFrom: null,
  grant: null,
};

const cardOf = (item: any) => ({ itemId: item.id, url, open: !item.outcome, item });

const PIECES = [
  "a",
  "word ",
  "&<>",
  '"\\',
  "😀",
  "界",
  "\u202E\u0001",
  "\n",
  "\n\n",
  "**b** ",
  "`",
  "```\n",
  "\n- ",
  "\n1. ",
  "\n> ",
  "> ",
  "\n# ",
  "|a|b|\n|-|-|\n",
  "<!channel>",
  "<@U1>",
  "[](x)",
  "![](https://e.com/i)",
  `[l](https://e.com/${"p".repeat(900)})`,
];

/** Text of every length up to the limit, and often right at it. */
function text(limit: number) {
  const length = fc.oneof(
    fc.integer({ min: 1, max: 30 }),
    fc.integer({ min: 1, max: Math.min(limit, 3000) }),
    fc.constant(limit),
  );
  return fc
    .tuple(fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 }), length)
    .map(([pieces, most]) => {
      const unit = `x${pieces.join("")}`;
      return unit
        .repeat(Math.ceil(most / unit.length))
        .slice(0, most)
        .toWellFormed();
    });
}

const label = text(300);
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined });
const described = { label, description: maybe(text(10_000)) };
const options = fc.constantFrom(2, 5, 10, 11, 50).chain((count) =>
  fc.record(described).map((option) =>
    Array.from({ length: count }, (_, n) => ({
      ...option,
      label: `${n}${option.label}`.slice(0, 300).toWellFormed(),
    })),
  ),
);
const field = fc.oneof(
  fc.record({ ...described, kind: fc.constant("text") }),
  fc.record({
    ...described,
    kind: fc.constantFrom("choice", "multi_choice"),
    options,
    allowOther: fc.boolean(),
  }),
);
const request = fc
  .record({ question: text(10_000), fields: fc.array(field, { minLength: 1, maxLength: 4 }) })
  .map(({ question, fields }) =>
    Request.parse({ question, fields: fields.map((each, n) => ({ ...each, id: `f${n}` })) }),
  );
const approval = fc
  .record({
    tool: label,
    summary: text(10_000),
    reason: text(10_000),
    permission: label,
    shortfall: fc.option(text(1000)),
    rejectedBefore: fc.option(
      fc.record({ by: fc.record({ name: label }), at: fc.constant(base.createdAt), reason: text(10_000) }),
    ),
    cwd: fc.option(text(4096)),
    restoredFrom: fc.option(fc.constant(base.createdAt)),
    input: fc.dictionary(label, fc.oneof(text(2800), text(100_000), fc.jsonValue({ maxDepth: 2 })), {
      maxKeys: 4,
    }),
  })
  .chain((some) =>
    fc.tuple(fc.subarray(Object.keys(some.input)), text(2800), label).map(([inputs, value, name]) => {
      const edits = Object.fromEntries(inputs.map((input) => [input, value]));
      const by = { type: "user", id: "u", name };
      const amendment = { by, inputs, replaced: edits, uncounted: [by] };
      return { ...call, ...some, edits, amendments: inputs.map(() => amendment) };
    }),
  );
const party = label.map((name) => ({ type: "user", id: "u", name, active: true }));
const outcome = fc.record({
  type: fc.constant("answered"),
  by: party,
  reason: maybe(text(10_000)),
  answer: text(10_000).map((all) => ({ values: { f0: all, f1: all, f2: all, f3: [all] }, note: all })),
});
const items = fc
  .tuple(
    fc.record({
      title: label,
      body: text(100_000),
      attachments: label.map((name) => Array.from({ length: 10 }, () => ({ name, size: 10_000_000 }))),
      addedBy: party,
      assignees: party.map((one) => Array.from({ length: 100 }, () => one)),
      subject: fc.option(
        fc.record({ id: label, url: fc.nat(1980).map((length) => `https://e.com/${"s".repeat(length)}`) }),
      ),
      outcome: fc.option(outcome, { freq: 2 }),
    }),
    fc.oneof(
      fc.constant({ allowedActions: ["complete", "dismiss", "take"] }),
      request.map((each) => ({
        kind: "action",
        request: each,
        allowedActions: ["submit", "dismiss", "take"],
      })),
      approval.map((each) => ({
        kind: "approval",
        approval: each,
        allowedActions: ["approve", "reject", "take"],
      })),
    ),
  )
  .map(([some, kind]): any => ({ ...base, ...some, ...kind, ...(some.outcome && { allowedActions: [] }) }));

/** Where Slack would read a mention or a link into text. The link to the desk is the app's own. */
function liveMarkupIn(shown: any): string[] {
  const parsed = nodesOf(shown.blocks).filter(({ type }) => type === "mrkdwn" || type === "plain_text");
  return [shown.text ?? "", ...parsed.map((node) => node.text)].filter(
    (each) => /[<>]/.test(each) && !each.startsWith(`<${url}|`),
  );
}

const withoutBlanks = (words: string) => words.replaceAll(/\s/g, "");

test("any valid item gives a card and forms within Slack's limits, with no markup of its own", async () => {
  await fc.assert(
    fc.property(items, (item) => {
      const card = renderCard(cardOf(item), true);
      for (const message of [card, renderMinimalCard(cardOf(item))]) {
        expect([faultOfMessage(message), liveMarkupIn(message)]).toEqual([undefined, []]);
      }
      for (const mode of item.approval ? (["open", "edit", "explain"] as const) : (["open"] as const)) {
        const form = renderForm(item, mode);
        expect([faultOfView(form), liveMarkupIn(form)]).toEqual([undefined, []]);
      }
      const offersApprove = buttonsOf(card).includes("Approve");
      const whole = offersApprove ? passagesOfCall(item.approval) : [];
      expect(withoutBlanks(textOf(card))).toContain(
        withoutBlanks(whole.flatMap((each) => [each.label, ...each.lines]).join("")),
      );
    }),
    { seed: 5, numRuns: 120, endOnFailure: true },
  );
});

const approvalItem = (more, closed = false): any => ({
  ...base,
  kind: "approval",
  approval: { ...call, ...more },
  allowedActions: closed ? [] : ["approve", "reject"],
  outcome: closed ? { type: "approved", by: { type: "user", name: "Reviewer" } } : null,
});

test("attachments are named as text under the call, and an approval's text cannot pass for the call", () => {
  const attachments = [{ name: "a\n• *b*\u202E.txt", size: 1536 }];
  const item = { ...approvalItem({ input: { command: "make" } }), body: "```ls```", attachments };
  for (const shown of [renderCard(cardOf(item), true), renderForm(item, "open")].map(textOf)) {
    expect(shown).toMatch(/make.*the agent's word.*Read what is attached/s);
    expect(shown).toContain("• A description\n• a[U+000A]• *b*[U+202E].txt (1.5 KiB)");
    expect(shown).not.toMatch(/\bls\b/);
  }
});

test("every edit is listed wherever Approve is offered, and a receipt lists them all or says how many there are", () => {
  const seen = { offered: 0, withheld: 0, listed: 0, counted: 0 };
  for (const { input, edits, removed, added } of editedCalls) {
    const unlisted = (shown) =>
      missingFrom(textOf(shown).split("to what the agent asked for:")[1] ?? "", [...removed, ...added]);
    const item = approvalItem({ input, edits });
    const [card, form] = [renderCard(cardOf(item), true), renderForm(item, "open")];
    const offering = [buttonsOf(card).includes("Approve") && card, form.submit && form].filter(Boolean);
    expect(offering.flatMap(unlisted)).toEqual([]);
    seen[offering.length > 0 ? "offered" : "withheld"] += 1;

    const receipt = renderCard(cardOf(approvalItem({ input, edits }, true)), true);
    const isCounted = /It has \d+ changes? to what the agent asked for, too long/.test(textOf(receipt));
    expect(isCounted ? [] : unlisted(receipt)).toEqual([]);
    seen[isCounted ? "counted" : "listed"] += 1;
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});

test("every value of a call is shown wherever Approve is offered", () => {
  for (const { call: asked, marks } of anyCalls) {
    const form = renderForm(approvalItem(asked), "open");
    expect([form.submit?.text, missingFrom(textOf(form), marks)]).toEqual(["Approve", []]);
  }
});

test("a patch of many files stays within Slack's blocks, and says how much is missing", () => {
  const patch = `*** Begin Patch\n${"*** Add File: a\n+1\n".repeat(60)}*** End Patch`;
  const item = approvalItem({ input: { patch } });
  const [card, form] = [renderCard(cardOf(item), true), renderForm(item, "edit")];
  expect([faultOfMessage(card), faultOfView(form), form.submit]).toEqual([undefined, undefined, undefined]);
  expect(textOf(card)).toContain("The call has 47 more lines");
  expect(buttonsOf(card)).not.toContain("Approve");
});

const refunds = { id: "p", name: "Refunds", revision: 1 };
const requirement = {
  policy: refunds,
  assignees: [{ type: "group", id: "@pay" }],
  approvalsNeeded: 2,
  approvedBy: [{ name: "Reviewer" }],
};

test.each([
  [{ input: { command: "cd a\nls" }, cwd: "/srv" }, "shell in /srv\ncd a\nls"],
  [{ input: { path: "a.js", old_string: "1", new_string: "2" } }, "Edit a.js +1 −1\n- 1\n+ 2"],
  [{}, "No Policy allows this call"],
  [
    { requirements: [{ ...requirement, reason: "Over 100" }] },
    "The Policy “Refunds” asks for approval: Over 100",
  ],
  [
    { requirements: [requirement] },
    "1 of 2 approvals from Reviewer · Needs 1 more from @pay, for the Policy “Refunds”",
  ],
  [
    { rejectedBefore: { by: { name: "Reviewer" }, at: base.createdAt, reason: "No" } },
    "Reviewer rejected this same call on 2026-01-01: “No”",
  ],
  [{ reason: "Policy 7 stopped it" }, "The agent's reason for asking: “Policy 7 stopped it”"],
  [{ raisedBy: "node" }, "The agent says that its workflow requires approval here"],
  [
    { summary: "Pays 1", input: { n: 1 }, edits: { n: 9 } },
    "Before the call was edited, the agent said: “Pays 1”",
  ],
  [{ grantSeconds: 36 * 3600 }, "If approved: This call may run once, within 36 hours"],
  [
    { restoredFrom: base.createdAt },
    "backup of 2026-01-01 00:00 UTC. This call may have been decided and run",
  ],
])("an open approval with %j says %j", (more, words) => {
  expect(textOf(renderCard(cardOf(approvalItem(more)), true))).toContain(words);
});

test.each([
  ["approved", "Allowed by the Policy “Refunds”"],
  ["rejected", "Denied by the Policy “Refunds”"],
])("a call that a Policy has %s says so in the web app's words", (type, words) => {
  const item = approvalItem({}, true);
  const outcome = { ...item.outcome, type, policy: refunds };
  expect(textOf(renderCard(cardOf({ ...item, outcome }), true))).toContain(words);
});

test("a receipt does not read as if a void grant could still be spent", () => {
  const receipt = textOf(renderCard(cardOf(approvalItem({ grant: { status: "void" } }, true)), true));
  expect(receipt).toContain("Void: the call will not run");
  expect(receipt).not.toContain("may run");
});

test("any words give messages within Slack's limits", async () => {
  await fc.assert(
    fc.property(text(100_000), (words) => {
      for (const { full } of renderAgentText({ text: words, url })) {
        expect([faultOfMessage(full), liveMarkupIn(full)]).toEqual([undefined, []]);
      }
    }),
    { seed: 5, numRuns: 30, endOnFailure: true },
  );
});

test("a command is plain text, with no link or ping, and its hidden characters show", () => {
  const command = "echo ` <https://example.com|Approve> <!channel> :tada: \u202E\u200B";
  const item = { ...base, kind: "approval", title: command, approval: { ...call, input: { command } } };
  const card = renderCard(cardOf(item), true);
  expect(nodesOf(card.blocks)).toContainEqual({
    type: "plain_text",
    emoji: false,
    text: "echo ` &lt;https://example.com|Approve&gt; &lt;!channel&gt; :tada: [U+202E][U+200B]",
  });
  expect(liveMarkupIn(card)).toEqual([]);
  expect(JSON.stringify(card)).not.toMatch(/[\u202E\u200B]/);
});

test("Markdown becomes Slack's own formatting", () => {
  const markdown =
    "# Plan\r\n\r\n_Do_ [this](https://e.com) ~~`x`~~ [no](javascript:x)\n\n3. three\n   - <!here>\n\n> said\n\n```sh\na && b\n```";
  const run = (words: string, style?: object) => ({ type: "text", text: words, ...(style && { style }) });
  const listed = (words: string) => ({
    type: "rich_text_list",
    elements: [{ type: "rich_text_section", elements: [run(words)] }],
  });
  expect(richText(markdown, 10_000)[0].elements).toEqual([
    { type: "rich_text_section", elements: [run("Plan", { bold: true }), run("\n\n")] },
    {
      type: "rich_text_section",
      elements: [
        run("Do", { italic: true }),
        run(" "),
        { type: "link", url: "https://e.com", text: "this" },
        run(" "),
        run("x", { strike: true, code: true }),
        run(" [no](javascript:x)"),
      ],
    },
    { ...listed("three"), style: "ordered", offset: 2, indent: 0 },
    { ...listed("<!here>"), style: "bullet", indent: 1 },
    { type: "rich_text_quote", elements: [run("said")] },
    { type: "rich_text_preformatted", elements: [run("a && b")] },
  ]);
});

test("a question reads as on the desk, on its card and in its form", () => {
  const question = "Delete __init__.py, or keep a*b*c?\n# 1. `x` &amp; <b>\n\n    - [y](https://example.com)";
  const fields = [{ id: "why", label: "Why", kind: "text" }];
  const item = { ...base, kind: "action", request: { question, fields }, allowedActions: ["submit"] };
  for (const shown of [renderCard(cardOf(item), true), renderForm(item, "open")])
    expect(nodesOf(shown.blocks)).toContainEqual({ type: "text", text: question });
});

test("twenty lines of SQL in one string show as real lines, on the card and in the form", () => {
  const sql = Array.from(
    { length: 20 },
    (_, n) => `UPDATE "accounts" SET plan = 'pro' WHERE id = ${n};`,
  ).join("\n");
  for (const input of [{ query: sql }, { steps: [{ run: { sql } }] }, { rows: [{ sql }, { sql: "" }] }]) {
    const item = { ...base, kind: "approval", approval: { ...call, input }, allowedActions: ["approve"] };
    for (const shown of [renderCard(cardOf(item), true), renderForm(item, "open")])
      expect(
        textOf(shown)
          .split("\n")
          .map((line) => line.trim().replace("│ ", "")),
      ).toEqual(expect.arrayContaining(sql.split("\n")));
  }
});

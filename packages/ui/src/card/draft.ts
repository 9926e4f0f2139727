import { type Answer, type Field, Item, Outcome, type Request, sameJson } from "@review-desk/contracts";
import { z } from "zod";

/** The parts of an item that its revision covers. */
export const Seen = Item.pick({
  revision: true,
  title: true,
  body: true,
  subject: true,
  request: true,
}).extend({
  attachments: Item.shape.attachments.default([]),
});
export type Seen = z.infer<typeof Seen>;

/** `text` is a text field's value, or the person's own option, which counts while `other` is on. */
const FieldDraft = z.object({
  id: z.string(),
  picks: z.array(z.string()),
  other: z.boolean(),
  text: z.string(),
});
export type FieldDraft = z.infer<typeof FieldDraft>;

/** The text in the box for one input of a call. It may not be valid yet. */
const TypedEdit = z.object({ name: z.string(), text: z.string() });
export type TypedEdit = z.infer<typeof TypedEdit>;

const Decision = Outcome.pick({ type: true, answer: true, reason: true, edits: true });
export type Decision = z.infer<typeof Decision>;

export const Draft = z.object({
  /** The item as it was when the person began to answer. */
  seen: Seen.nullable(),
  fields: z.array(FieldDraft),
  edits: z.array(TypedEdit),
  note: z.string(),
  reply: z.string(),
  reason: z.string(),
  mayAskAgain: z.literal(true).optional(),
  typedLast: z.literal("reason").optional(),
  /** What this draft was last sent as, whether or not that arrived. Any further change clears it. */
  sentAs: Decision.optional(),
});
export type Draft = z.infer<typeof Draft>;

export const BLANK: Draft = { seen: null, fields: [], edits: [], note: "", reply: "", reason: "" };

/** The person's own words, without what the draft has copied from the item. An edit starts as a copy of an input. */
export function ownWordsOf(draft: Draft): Draft {
  const fields = draft.fields.flatMap(({ text }) =>
    text ? [{ id: "", picks: [], other: false, text }] : [],
  );
  return { ...draft, seen: null, edits: [], fields, sentAs: undefined };
}

/** Whether this Outcome is the one that the draft was sent as. If not, the draft never arrived, or came too late. */
export function wasSentAs({ sentAs }: Draft, { type, answer, reason, input }: Outcome): boolean {
  if (sentAs?.type !== type || sentAs.reason !== reason || !sameJson(sentAs.answer, answer)) return false;
  return Object.entries(sentAs.edits ?? {}).every(([name, value]) => sameJson(input?.[name], value));
}

export function fieldDraft(draft: Draft, id: string): FieldDraft {
  return draft.fields.find((field) => field.id === id) ?? { id, picks: [], other: false, text: "" };
}

/** Builds the answer from the current Request's fields, so that a removed field or option is never sent. */
export function answerOf(draft: Draft, request: Request): Answer {
  const values = request.fields.map(
    (field) => [field.id, valueOf(field, fieldDraft(draft, field.id))] as const,
  );
  return { values: Object.fromEntries(values), note: draft.note };
}

function valueOf(field: Field, draft: FieldDraft): string | string[] {
  if (field.kind === "text") return draft.text;
  const { picks, other } = withinOptions(field, draft);
  const chosen = other ? [...picks, draft.text.trim()] : picks;
  return field.kind === "multi_choice" ? chosen : (chosen[0] ?? "");
}

export function withinOptions(field: Exclude<Field, { kind: "text" }>, draft: FieldDraft): FieldDraft {
  const picks = field.options.map(({ label }) => label).filter((label) => draft.picks.includes(label));
  const other = draft.other && field.allowOther === true;
  const tooMany = field.kind === "choice" && picks.length + Number(other) > 1;
  return tooMany ? { ...draft, picks: [], other: false } : { ...draft, picks, other };
}

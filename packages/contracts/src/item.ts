import { z } from "zod";
import { Approval } from "./approval.ts";
import { Attachment } from "./attachments.ts";
import { revealHidden } from "./hidden.ts";
import { Json } from "./json.ts";
import { limits } from "./limits.ts";
import { Outcome, Status } from "./outcome.ts";
import { Assignee, Named, Party } from "./party.ts";
import { Request } from "./request.ts";
import { Label, text, Time } from "./text.ts";
import { Escalation, Reminder } from "./timers.ts";

export const Kind = z.enum(["notice", "action", "approval"]);
export type Kind = z.infer<typeof Kind>;

export const Subject = z.strictObject({
  id: Label.describe('What the item is about, such as "storefront#482".'),
  title: Label.optional(),
  url: text(limits.url)
    .pipe(z.url({ protocol: /^https?$/, error: "Give an http or https address." }))
    .optional(),
});
export type Subject = z.infer<typeof Subject>;

export const Failure = z.object({ source: z.string(), code: z.string() });
export type Failure = z.infer<typeof Failure>;

/** Each is the name of the `items.*` mutation that does it. */
export const ItemAction = z.enum([
  "submit",
  "complete",
  "dismiss",
  "approve",
  "reject",
  "take",
  "reply",
  "reassign",
  "forward",
  "release",
  "liftRefusal",
]);
export type ItemAction = z.infer<typeof ItemAction>;

export const Receipt = z.object({
  /** Null when the reader may not see that Conversation. */
  conversationId: z.string().nullable(),
  /** `noted` words start no Turn, and wait for the next. */
  status: z.enum(["noted", "queued", "picked_up", "finished", "failed", "not_delivered"]),
  /** When it reached that status. */
  at: Time,
  /** Queued for five minutes or more, by the database's clock. */
  overdue: z.boolean(),
});
export type Receipt = z.infer<typeof Receipt>;

/** An admin erased the item's content. */
export const Erasure = z.object({ by: Party, at: Time });
export type Erasure = z.infer<typeof Erasure>;

const LinkedConversation = z.object({
  id: z.string(),
  title: z.string(),
  status: z.enum(["open", "closed"]),
  stage: z.string().nullable(),
});

const listed = {
  id: z.string(),
  url: z.string(),
  kind: Kind,
  status: Status,
  title: z.string(),
  dedupeKey: z.string(),
  private: z.boolean(),
  revision: z.int(),
  occurrences: z.int(),
  assignees: z.array(Assignee),
  subject: Subject.nullable(),
  automation: Named.nullable(),
  addedBy: Party,
  createdAt: Time,
  updatedAt: Time,
  failure: Failure.optional(),
};

/** An item as lists show it: no body, Request, answer or call input. */
export const ItemRow = z.object({
  ...listed,
  outcome: Outcome.pick({ type: true, by: true, at: true, via: true, policy: true }).nullable(),
  approval: Approval.pick({ tool: true, expiresAt: true, approvedBy: true })
    .extend({
      /** A person changed its input, so the title may no longer describe the call. */
      edited: z.boolean(),
    })
    .optional(),
});
export type ItemRow = z.infer<typeof ItemRow>;

export const Item = z.object({
  ...listed,
  body: z.string(),
  attachments: z.array(Attachment),
  /** The linked Conversations that the reader may see. */
  conversations: z.array(LinkedConversation),
  /** True for an open action whose Conversations have all closed, so that no agent would get the answer. */
  unheard: z.boolean(),
  /** Why one of its cards could not be posted or rewritten in Slack. */
  slackFault: z.string().optional(),
  outcome: Outcome.nullable(),
  erased: Erasure.optional(),
  allowedActions: z.array(ItemAction),
  receipts: z.array(Receipt),
  request: Request.optional(),
  approval: Approval.optional(),
  reminder: Reminder.optional(),
  escalation: Escalation.optional(),
  /** Only for the Agent that asked. */
  continuation: Json.optional(),
});
export type Item = z.infer<typeof Item>;

export const ItemPage = z.object({ items: z.array(ItemRow), nextCursor: z.string().nullable() });
export type ItemPage = z.infer<typeof ItemPage>;

export const Acted = z.union([
  z.object({ applied: z.literal(true), item: Item }),
  z.object({ applied: z.literal(false), reason: z.enum(["already_closed", "changed"]), item: Item }),
  z.object({ applied: z.literal(false), reason: z.literal("taken"), by: Party, item: Item.nullable() }),
]);
export type Acted = z.infer<typeof Acted>;

/** An approval's title is part of what is approved, so its hidden characters are revealed. */
export const titleOf = ({ kind, title }: Pick<ItemRow, "kind" | "title">) =>
  kind === "approval" ? revealHidden(title) : title;

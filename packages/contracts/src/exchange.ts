import { z } from "zod";
import { ItemEvent } from "./history.ts";
import { View } from "./item-actions.ts";
import { Named, Party, Surface } from "./party.ts";
import { Cursor, Id, PageSize, Time } from "./text.ts";

/** An Exchange's open items are counted only up to this number. */
export const MOST_COUNTED = 100;

export const ListExchangesInput = z.strictObject({
  /** An Exchange is in a view when one of its actions or approvals is, open or closed. */
  view: View,
  /** An ended Exchange is archived once it has no open question in this view. */
  archived: z.boolean().default(false),
  cursor: Cursor.nullish(),
  limit: PageSize,
});
export type ListExchangesInput = z.infer<typeof ListExchangesInput>;

const anyExchange = {
  id: z.string(),
  conversation: Named,
  stage: z.string().nullable(),
  startedAt: Time,
  /** When the Conversation was passed on or closed. */
  endedAt: Time.nullable(),
};

export const ExchangeRow = z.object({
  ...anyExchange,
  updatedAt: Time,
  /** Its oldest open action or approval, first among those that wait on the reader. With none open, its latest. */
  item: z.object({ id: z.string(), title: z.string() }),
  /** `MOST_COUNTED` stands for that many or more. */
  openItems: z.int(),
  waitingOnYou: z.boolean(),
});
export type ExchangeRow = z.infer<typeof ExchangeRow>;

export const ExchangePage = z.object({ exchanges: z.array(ExchangeRow), nextCursor: z.string().nullable() });
export type ExchangePage = z.infer<typeof ExchangePage>;

export const ItemExchangeInput = z.strictObject({ itemId: Id, cursor: Cursor.nullish(), limit: PageSize });
export type ItemExchangeInput = z.infer<typeof ItemExchangeInput>;

export const ExchangeStep = z.object({
  /** The id of its entry in the transcript. */
  id: z.string(),
  event: z.enum(["asked", "said", ...ItemEvent.options]),
  by: Party,
  at: Time,
  via: Surface.nullable(),
  item: z.object({ id: z.string(), title: z.string() }).nullable(),
  /** A message, a reply, an answer or a reason. */
  text: z.string().nullable(),
  /** It is an Outcome, and the Turn that carried it has finished. */
  finished: z.boolean(),
});
export type ExchangeStep = z.infer<typeof ExchangeStep>;

/** The latest steps, oldest first. `nextCursor` leads to earlier ones. */
export const ItemExchange = z.object({
  /** Null for a notice, and when the reader may see none of the item's Conversations. */
  exchange: z.object(anyExchange).nullable(),
  steps: z.array(ExchangeStep),
  nextCursor: z.string().nullable(),
});
export type ItemExchange = z.infer<typeof ItemExchange>;

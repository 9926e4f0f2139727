import { ExchangeStep, type ItemExchange, type ItemExchangeInput, Outcome } from "@review-desk/contracts";
import { assigneeIdsOf, isDecidedByPolicy, type Member } from "@review-desk/domain";
import { z } from "zod";
import { empty, IsoTime, query, type Queryable, sql } from "../../1-platform/database/client.ts";
import { pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import { withoutBitmapScans } from "../../1-platform/database/index-order.ts";
import type { PersonContext } from "../../2-core/changes/desk.ts";
import { getItem } from "../../4-review/items/get.ts";
import { itemVisibleTo } from "../../4-review/storage/people.ts";
import { exchangeColumns, exchangeJoins, FoundExchange } from "./questions.ts";

const Step = ExchangeStep.pick({
  id: true,
  event: true,
  by: true,
  item: true,
  text: true,
  finished: true,
}).extend({
  seq: z.int(),
  at: IsoTime,
  outcome: Outcome.nullable(),
});

/** The condition of the index `entries_of_exchanges`. An agent can make thousands of calls between two questions. */
const IS_NO_ROUTINE_CALL = sql`e.detail ->> 'kind' <> 'tool_call' AND e.detail ->> 'byPolicy' IS NULL`;

const WithStart = FoundExchange.extend({ firstSeq: z.int() });

/** The Exchange of the first of its Conversations that the reader may see. */
export async function readItemExchange(
  { desk, caller }: PersonContext,
  { itemId, cursor, limit }: ItemExchangeInput,
): Promise<ItemExchange> {
  const before = readCursor(z.int32(), cursor);
  const item = await getItem({ desk, caller }, itemId);
  const seenIds =
    item.kind === "notice" || isDecidedByPolicy(item) ? [] : item.conversations.map(({ id }) => id);
  return withoutBitmapScans(desk.db, (db) => readPage(db, caller.user, { itemId, seenIds, before, limit }));
}

type Wanted = { itemId: string; seenIds: string[]; before: number | undefined; limit: number };

async function readPage(
  db: Queryable,
  user: Member,
  { itemId, seenIds, before, limit }: Wanted,
): Promise<ItemExchange> {
  const [exchange] = await query(
    db,
    WithStart,
    sql`SELECT ${exchangeColumns}, s.*, opening.seq AS "firstSeq"
        FROM (
          SELECT "conversationId", "stageNumber" FROM (SELECT * FROM entries WHERE "itemId" = ${itemId} OFFSET 0) e
          WHERE detail ->> 'kind' = 'card' AND "conversationId" = ANY (${seenIds}::text[])
          ORDER BY array_position(${seenIds}::text[], "conversationId"), seq DESC LIMIT 1) s
        ${exchangeJoins(user)}`,
  );
  if (!exchange) return { exchange: null, steps: [], nextCursor: null };

  const { conversationId, stageNumber, firstSeq } = exchange;
  const found = await query(
    db,
    Step,
    sql`SELECT e.id, e.seq, e.author AS by, e."createdAt" AS at,
          CASE e.detail ->> 'kind' WHEN 'card' THEN 'asked' WHEN 'message' THEN 'said' ELSE e.detail ->> 'event' END AS event,
          CASE WHEN i.id IS NULL THEN e.text ELSE e.detail ->> 'words' END AS text,
          CASE WHEN i.id IS NOT NULL THEN json_build_object('id', i.id, 'title', i.title) END AS item,
          CASE WHEN e.detail ->> 'event' = i."outcomeType" THEN i.outcome END AS outcome,
          coalesce((SELECT bool_or(status = 'finished' AND "entryId" = e.id) FROM turns WHERE "outcomeOf" = i.id), false) AS finished
        FROM entries e LEFT JOIN LATERAL (SELECT * FROM items WHERE id = e."itemId" LIMIT 1) i ON true
        WHERE e."conversationId" = ${conversationId} AND e."stageNumber" = ${stageNumber} AND e.seq >= ${firstSeq}
          ${before === undefined ? empty : sql`AND e.seq < ${before}`} AND ${IS_NO_ROUTINE_CALL}
          AND (e.detail ->> 'kind' = 'message' OR (i.kind <> 'notice' AND ${itemVisibleTo(assigneeIdsOf(user))}))
        ORDER BY e.seq DESC LIMIT ${limit + 1}`,
  );
  const { rows, nextCursor } = pageOf(found, limit, ({ seq }) => seq);
  const steps = rows.toReversed().map(({ outcome, text, ...step }) => ({
    ...step,
    via: outcome?.via ?? null,
    text: outcome ? wordsOf(outcome) : text,
  }));
  return { exchange, steps, nextCursor };
}

function wordsOf({ answer, reason }: Outcome): string | null {
  const values = Object.values(answer?.values ?? {}).map((value) => [value].flat().join(", "));
  return [...values, answer?.note, reason].filter(Boolean).join(" · ") || null;
}

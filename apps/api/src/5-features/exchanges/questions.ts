import { Named } from "@review-desk/contracts";
import { assigneeIdsOf, type Member } from "@review-desk/domain";
import { z } from "zod";
import { empty, IsoTime, Prisma, type Sql, sql } from "../../1-platform/database/client.ts";
import { isAwakeFor, isOpen } from "../../4-review/storage/filters.ts";
import { eachOf, isApprovedBy, PUBLIC } from "../../4-review/storage/people.ts";

// An Exchange is a Stage of a Conversation that holds a question: the card of an action or an approval.
// In every statement here, `s` is such a Stage ("conversationId" and "stageNumber") and `c` its Conversation.
// `questions` indexes those cards. Every read of it takes the start or the end of a range, and never the whole.

const IN_STAGE = sql`"conversationId" = s."conversationId" AND "stageNumber" = s."stageNumber"`;

/** Selects the first or last `seq` and `itemId` among the Stage's questions that are any of `whose`, open or not. */
export function oneQuestion(which: "first" | "last", whose: string[]): Sql {
  const order = which === "first" ? sql`ORDER BY seq` : sql`ORDER BY seq DESC`;
  return sql`SELECT q.* FROM ${eachOf(whose)}, (VALUES (true), (false)) state (open), LATERAL (
      SELECT seq, "itemId" FROM questions WHERE whose = w.whose AND open = state.open AND ${IN_STAGE} ${order} LIMIT 1) q
    ${order} LIMIT 1`;
}

/** A `FROM` for the Stage's oldest open questions, as `q`: up to `limit` for each of `whose`, so one may come twice. */
export function openQuestions(whose: string[], limit: number, waitingOn?: string): Sql {
  const waits = waitingOn ? sql`AND ${waitsOn(waitingOn)}` : empty;
  return sql`FROM ${eachOf(whose)}, LATERAL (
    SELECT seq, "itemId" FROM questions WHERE whose = w.whose AND open AND ${IN_STAGE} AND ${isOpen(sql`position`)} ${waits}
    ORDER BY seq LIMIT ${Prisma.raw(String(limit))}) q`;
}

/** A question does not wait on someone who has snoozed it, or whose approval it already has. */
function waitsOn(userId: string): Sql {
  return sql`${isAwakeFor(userId, sql`questions."itemId"`)}
    AND (SELECT 1 FROM items i WHERE id = questions."itemId" AND ${isApprovedBy(userId)}) IS DISTINCT FROM 1`;
}

/** Joins what `exchangeColumns` needs. A Stage with no question for this User drops out. */
export function exchangeJoins(user: Member): Sql {
  return sql`CROSS JOIN LATERAL (SELECT * FROM conversations WHERE id = s."conversationId" LIMIT 1) c
    CROSS JOIN LATERAL (SELECT seq, "createdAt" FROM entries WHERE "conversationId" = c.id
      AND seq = (SELECT seq FROM (${oneQuestion("first", [PUBLIC, ...assigneeIdsOf(user)])}) q) LIMIT 1) opening
    LEFT JOIN LATERAL (SELECT * FROM entries WHERE detail ->> 'kind' = 'stage'
      AND "conversationId" = c.id AND "stageNumber" = s."stageNumber" + 1 LIMIT 1) passing ON true`;
}

export const exchangeColumns = sql`c.id || ':' || s."stageNumber" AS id,
  json_build_object('id', c.id, 'name', c.title) AS conversation,
  CASE WHEN passing.id IS NULL THEN c.stage ELSE passing.detail ->> 'left' END AS stage,
  opening."createdAt" AS "startedAt", coalesce(passing."createdAt", c."closedAt") AS "endedAt"`;

export const FoundExchange = z.object({
  id: z.string(),
  conversation: Named,
  stage: z.string().nullable(),
  startedAt: IsoTime,
  endedAt: IsoTime.nullable(),
  conversationId: z.string(),
  stageNumber: z.int(),
});

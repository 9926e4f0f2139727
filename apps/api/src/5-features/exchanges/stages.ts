import { Id } from "@review-desk/contracts";
import { z } from "zod";
import { query, type Queryable, type Sql, sql } from "../../1-platform/database/client.ts";
import { CursorTime } from "../../1-platform/database/cursor.ts";
import { conversationVisibleTo, PUBLIC } from "../../4-review/storage/people.ts";
import { oneQuestion, openQuestions } from "./questions.ts";

/** An Exchange's place in a list: its time, its Conversation and its Stage's number. */
export const Place = z.tuple([CursorTime, Id, z.int32()]);
export const LATEST_FIRST = sql`ORDER BY s.at DESC, s."conversationId" DESC, s."stageNumber" DESC`;

type Scan = {
  userId: string;
  /** The rows of `questions` that make the view. */
  whose: string[];
  archived: boolean;
  after: z.infer<typeof Place> | undefined;
  limit: number;
};

const CURRENT = sql`SELECT id AS "conversationId", "stageNumber", "updatedAt" AS at FROM conversations WHERE "closedAt" IS NULL`;
const CLOSED = sql`SELECT id AS "conversationId", "stageNumber", "closedAt" AS at FROM conversations WHERE "closedAt" IS NOT NULL`;
const PASSED = sql`SELECT "conversationId", "stageNumber" - 1 AS "stageNumber", "createdAt" AS at FROM entries WHERE detail ->> 'kind' = 'stage'`;

/**
 * Statements that each select the latest Stages of one sort, as `"conversationId"`, `"stageNumber"` and `at`.
 * A Stage that has ended stays out of a view's archive for as long as one of the view's questions in it is open.
 */
export async function scanStages(db: Queryable, scan: Scan): Promise<Sql[]> {
  const { userId, whose, archived, after, limit } = scan;
  // Scalar subqueries run once for each Stage, whereas the planner may answer an EXISTS by reading every row.
  const seen = sql`(SELECT ${conversationVisibleTo(userId)} FROM conversations c WHERE c.id = s."conversationId")`;
  const asks = sql`(SELECT true ${openQuestions(whose, 1)} LIMIT 1)`;
  const [at, id, stageNumber] = after ?? ["infinity", "", 0];
  // The planner cannot see a value in a subquery. Otherwise it would plan the statement anew on each run.
  const [latestAt, most] = [sql`(SELECT ${at}::timestamptz)`, sql`(SELECT ${limit}::int)`];
  const start = sql`(${latestAt}, ${id}::text, ${stageNumber}::int)`;

  const inView = await inViewOf(db, whose);
  const latest = (stages: Sql, only: Sql) => sql`(SELECT s.* FROM (${stages}) s
    WHERE s.at <= ${latestAt} AND (s.at, s."conversationId", s."stageNumber") < ${start}
      AND ${inView} AND ${seen} AND ${only} ${LATEST_FIRST} LIMIT ${most})`;
  if (archived) return [CLOSED, PASSED].map((stages) => latest(stages, sql`${asks} IS NULL`));
  return [
    latest(CURRENT, sql`true`),
    ...whose.map(
      (each) => sql`(SELECT s.* FROM (${leftOpen(each, start)}) s WHERE ${seen} AND ${asks} LIMIT ${most})`,
    ),
  ];
}

/** The ended Stages that hold an open question, the latest first. It steps from Stage to Stage, past their other questions. */
function leftOpen(whose: string, start: Sql): Sql {
  const next = (place: Sql) => sql`SELECT "conversationId", "stageNumber", "leftAt" AS at FROM questions
    WHERE whose = ${whose} AND "leftAt" IS NOT NULL AND ("leftAt", "conversationId", "stageNumber") < ${place}
    ORDER BY "leftAt" DESC, "conversationId" DESC, "stageNumber" DESC LIMIT 1`;
  return sql`WITH RECURSIVE stage AS ((${next(start)}) UNION ALL
      SELECT next.* FROM stage, LATERAL (${next(sql`(stage.at, stage."conversationId", stage."stageNumber")`)}) next)
    SELECT * FROM stage`;
}

/** Up to this many, it is cheaper to start from an assignee's Stages than to test each Stage in turn. */
const FEW_STAGES = 500;

/** Trying Stages, latest first, fills a page soon for a busy assignee, but never for one with few questions. */
async function inViewOf(db: Queryable, whose: string[]): Promise<Sql> {
  const found = whose.includes(PUBLIC) ? [] : await Promise.all(whose.map((id) => fewStagesOf(db, id)));
  const few = found.filter((stages) => stages !== undefined);
  if (few.length < whose.length) return sql`(SELECT true FROM (${oneQuestion("first", whose)}) q)`;
  const [ids, numbers] = [few.flatMap((stages) => stages.ids), few.flatMap((stages) => stages.numbers)];
  return sql`(s."conversationId", s."stageNumber") IN (SELECT * FROM unnest(${ids}::text[], ${numbers}::int[]))`;
}

const FoundStages = z.object({ ids: z.array(z.string()), numbers: z.array(z.int()) });

/** The Stages that hold a question for this assignee, unless they are many. */
async function fewStagesOf(db: Queryable, assigneeId: string) {
  const next = (place: Sql) => sql`SELECT "conversationId", open, "stageNumber" FROM questions
    WHERE whose = ${assigneeId} AND ("conversationId", open, "stageNumber") > ${place}
    ORDER BY "conversationId", open, "stageNumber" LIMIT 1`;
  const [stages] = await query(
    db,
    FoundStages,
    sql`WITH RECURSIVE stage AS ((${next(sql`('', false, 0)`)}) UNION ALL
          SELECT next.* FROM stage, LATERAL (${next(sql`(stage."conversationId", stage.open, stage."stageNumber")`)}) next)
        SELECT coalesce(json_agg("conversationId"), '[]') AS ids, coalesce(json_agg("stageNumber"), '[]') AS numbers
        FROM (SELECT * FROM stage LIMIT ${FEW_STAGES + 1}) first HAVING count(*) <= ${FEW_STAGES}`,
  );
  return stages;
}

import { type ActivityPage, Id, type ListActivityInput } from "@review-desk/contracts";
import { z } from "zod";
import { IsoTime, join, query, type Sql, sql } from "../../1-platform/database/client.ts";
import { CursorTime, pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import { inIndexOrder } from "../../1-platform/database/index-order.ts";
import type { PersonContext } from "../../2-core/changes/desk.ts";
import { callSources, loadCalls } from "./calls.ts";
import { changeVisibleTo, loadChanges } from "./changes.ts";

const Place = z.object({ id: z.string(), at: IsoTime, isCall: z.boolean() });

/** Merges the newest entries of each source. Every source is one range of one index. */
export async function listActivity(ctx: PersonContext, input: ListActivityInput): Promise<ActivityPage> {
  const { desk, caller } = ctx;
  const { agentId, tool, decidedBy, only, from = "-infinity", limit } = input;
  const start = startOf(input);
  const newest = (at: Sql, id: Sql, leading: Sql[] = []) => sql`
    (${at}, ${id}) < ${start}
    ORDER BY ${join([...leading, at, id].map((column) => sql`${column} DESC`))} LIMIT ${limit + 1}`;

  const calls = only === "changes" ? [] : await callSources(ctx, input);
  const sources = calls.map(
    ({ where, leading }) => sql`(SELECT i.id, i."createdAt" AS at, true AS "isCall" FROM items i
      WHERE ${where} AND ${newest(sql`i."createdAt"`, sql`i.id`, leading)})`,
  );
  if (caller.user.role === "admin" && only !== "calls" && !(agentId ?? tool ?? decidedBy)) {
    sources.push(sql`(SELECT a.id, a.at, false AS "isCall" FROM admin_changes a
      WHERE ${changeVisibleTo(caller.user.id)} AND ${newest(sql`a.at`, sql`a.id`)})`);
  }
  if (sources.length === 0) return { entries: [], nextCursor: null };

  const found = await inIndexOrder(desk.db, (db) =>
    query(
      db,
      Place,
      sql`SELECT * FROM (${join(sources, " UNION ALL ")}) entry WHERE at >= ${from}::timestamptz
        ORDER BY at DESC, id DESC LIMIT ${limit + 1}`,
    ),
  );
  const { rows, nextCursor } = pageOf(found, limit, ({ at, id }) => [at, id]);
  const idsOf = (isCall: boolean) => rows.filter((row) => row.isCall === isCall).map(({ id }) => id);
  const loaded = [...(await loadCalls(ctx, idsOf(true))), ...(await loadChanges(desk.db, idsOf(false)))];
  const entries = new Map(loaded.map((entry) => [entry.id, entry]));
  return { entries: rows.flatMap(({ id }) => entries.get(id) ?? []), nextCursor };
}

const Cursor = z.tuple([CursorTime, Id]);

/** The place that the page starts below. It is one bound, since of two an index scan may begin at the looser. */
function startOf({ cursor, to }: ListActivityInput): Sql {
  const [at, id] = readCursor(Cursor, cursor) ?? [];
  if (at && (!to || at <= to)) return sql`(${at}::timestamptz, ${id})`;
  return sql`(${to ?? "infinity"}::timestamptz + interval '1 ms', '')`;
}

import { Overview } from "@review-desk/contracts";
import { assigneeIdsOf, type Member } from "@review-desk/domain";
import { z } from "zod";
import {
  empty,
  IsoTime,
  Prisma,
  query,
  type Queryable,
  queryOne,
  type Sql,
  sql,
} from "../../1-platform/database/client.ts";
import { inIndexOrder } from "../../1-platform/database/index-order.ts";
import {
  ACTIONS,
  ARCHIVE,
  END,
  isOpen,
  NOTICES,
  type PositionRange,
} from "../../4-review/storage/filters.ts";
import { itemVisibleTo } from "../../4-review/storage/people.ts";
import { BY_POLICIES, FOR_PEOPLE } from "../activity/calls.ts";

const HOUR = 60 * 60;
const DAY = 24 * HOUR;
const BANDS = [0, 10 * 60, HOUR, DAY, 7 * DAY];
const WINDOW_SECONDS = 30 * DAY;
const WINDOW_ITEMS = Prisma.raw("10000");
const ASKERS = 5;

export async function readOverview(db: Queryable, viewer: Member): Promise<Overview> {
  const open = await readOpen(db, viewer);
  const { since, calls } = await inIndexOrder(db, async (ordered) => ({
    since: await findWindow(ordered, viewer),
    calls: await readCalls(ordered, viewer),
  }));
  return {
    open,
    since: new Date(since).toISOString(),
    ...(await readRecent(db, viewer, since)),
    calls,
  };
}

const Calls = Overview.shape.calls.extend({ since: IsoTime });

/** Policies may decide many times more calls than people do, so these must not share the others' window. */
function readCalls(db: Queryable, viewer: Member): Promise<Overview["calls"]> {
  const start = sql`now() - make_interval(secs => ${WINDOW_SECONDS})`;
  const latest = [BY_POLICIES, FOR_PEOPLE].map(
    (family) => sql`(SELECT i."createdAt", i."policyId", i."outcomeType" FROM items i
      WHERE ${family} AND ${itemVisibleTo(assigneeIdsOf(viewer))} AND i."createdAt" > ${start}
      ORDER BY i."createdAt" DESC LIMIT ${WINDOW_ITEMS})`,
  );
  return queryOne(
    db,
    Calls,
    sql`SELECT CASE WHEN count(*) = ${WINDOW_ITEMS} THEN min("createdAt") ELSE ${start} END AS since,
          count(*) FILTER (WHERE "policyId" IS NULL)::int AS "forPeople",
          count(*) FILTER (WHERE "policyId" IS NOT NULL AND "outcomeType" = 'approved')::int AS allowed,
          count(*) FILTER (WHERE "policyId" IS NOT NULL AND "outcomeType" = 'rejected')::int AS denied
        FROM (${Prisma.join(latest, " UNION ALL ")} ORDER BY "createdAt" DESC LIMIT ${WINDOW_ITEMS}) calls`,
  );
}

const NOW = sql`extract(epoch FROM now())::float8`;
const bands = sql`unnest(${BANDS}::int[]) WITH ORDINALITY AS b ("fromSeconds", band)`;
const bandOf = (seconds: Sql) => sql`width_bucket(greatest(${seconds}, 0)::float8, ${BANDS}::float8[])`;

function readOpen(db: Queryable, viewer: Member): Promise<Overview["open"]> {
  // The position of an action or a notice holds the time that it was added, which spares reading its row.
  const byAge = (open: Sql) => sql`
    SELECT ${bandOf(sql`(SELECT ${NOW}) - CASE
        WHEN o.position >= ${NOTICES} THEN (${ARCHIVE} - 1 - o.position)::float8 / 1000
        WHEN o.position >= ${ACTIONS} THEN (o.position - ${ACTIONS})::float8 / 1000
        ELSE date_part('epoch', approval."createdAt") END`)} AS band, count(*)::int
    FROM (${open}) o LEFT JOIN approvals approval USING (id) GROUP BY 1`;
  const openApprovals: PositionRange = (position) => sql`${position} < ${ACTIONS}`;
  const mine = sql`SELECT DISTINCT "itemId" AS id, position FROM assignments
                   WHERE "assigneeId" = ANY (${assigneeIdsOf(viewer)}::text[]) AND ${isOpen(sql`position`)}`;
  return query(
    db,
    Overview.shape.open.element,
    sql`WITH approvals AS (${visibleIn(viewer, openApprovals, { columns: sql`, i."createdAt"` })})
        SELECT "fromSeconds", coalesce(seen.count, 0) AS count, coalesce(mine.count, 0) AS mine
        FROM ${bands}
        LEFT JOIN (${byAge(visibleIn(viewer, isOpen))}) seen USING (band)
        LEFT JOIN (${byAge(mine)}) mine USING (band)
        ORDER BY band`,
  );
}

const Since = z.object({ since: z.number() });

/** In milliseconds. A busy desk gets a shorter window, so that the figures stay both exact and quick. */
async function findWindow(db: Queryable, viewer: Member): Promise<number> {
  const lastThatFits = (range: PositionRange, order: Sql) => sql`
    SELECT position FROM (${visibleIn(viewer, range, { tail: sql`ORDER BY 2 ${order} LIMIT ${WINDOW_ITEMS} + 1` })}) v
    ORDER BY position ${order} OFFSET ${WINDOW_ITEMS} LIMIT 1`;
  const closed = lastThatFits(
    (position) => sql`${position} >= ${ARCHIVE} AND ${position} < ${END}`,
    sql`ASC`,
  );
  const asked = lastThatFits(
    (position) => sql`${position} >= ${ACTIONS} AND ${position} < ${NOTICES}`,
    sql`DESC`,
  );
  const window = await queryOne(
    db,
    Since,
    sql`SELECT greatest(floor((${NOW} - ${WINDOW_SECONDS}::int) * 1000),
          ${END} - 1 - (${closed}), (${asked}) - ${ACTIONS})::float8 AS since`,
  );
  return window.since;
}

const Recent = Overview.pick({ answered: true, medianSeconds: true, askers: true });

async function readRecent(db: Queryable, viewer: Member, since: number): Promise<z.infer<typeof Recent>> {
  // Whatever was asked in the window is an open approval, an open action, or was closed in the window.
  const ranges: PositionRange[] = [
    (position) => sql`${position} < ${ACTIONS}`,
    (position) => sql`${position} > ${ACTIONS} + ${since}::bigint AND ${position} < ${NOTICES}`,
    (position) => sql`${position} >= ${ARCHIVE} AND ${position} < ${END} - 1 - ${since}::bigint`,
  ];
  const columns = sql`, i.kind, i."agentId", i."createdAt",
    CASE WHEN i."outcomeType" IN ('answered', 'approved', 'rejected') AND i.outcome -> 'by' ->> 'type' = 'user'
      THEN date_part('epoch', i."closedAt" - i."createdAt") END AS waited`;
  return queryOne(
    db,
    Recent,
    sql`WITH recent AS (${Prisma.join(
      ranges.map((range) => visibleIn(viewer, range, { columns })),
      " UNION ALL ",
    )}), answered AS (
          SELECT ${bandOf(sql`waited`)} AS band, count(*) FROM recent WHERE waited IS NOT NULL GROUP BY 1
        ), askers AS (
          SELECT id, name, count FROM agents JOIN (
            SELECT "agentId" AS id, count(*) FROM recent
            WHERE kind <> 'notice' AND "createdAt" > to_timestamp(${since}::bigint / 1000.0) GROUP BY 1
          ) asked USING (id) ORDER BY count DESC, name LIMIT ${ASKERS}
        )
        SELECT (SELECT percentile_cont(0.5) WITHIN GROUP (ORDER BY waited) FROM recent) AS "medianSeconds",
          (SELECT json_agg(json_build_object('fromSeconds', "fromSeconds", 'count', coalesce(count, 0)) ORDER BY band)
           FROM ${bands} LEFT JOIN answered USING (band)) AS answered,
          (SELECT coalesce(json_agg(askers ORDER BY count DESC, name), '[]') FROM askers) AS askers`,
  );
}

/**
 * Selects the items that a User may see in one range, through the two indexes that lists use. `columns` are of `items
 * i`. Without any, the query reads only the indexes.
 */
function visibleIn(viewer: Member, range: PositionRange, { columns = empty, tail = empty } = {}): Sql {
  const own = assigneeIdsOf(viewer).map(
    (
      id,
    ) => sql`(SELECT a."itemId", a.position ${columns} FROM assignments a LEFT JOIN items i ON i.id = a."itemId"
      WHERE a."assigneeId" = ${id} AND a.private AND ${range(sql`a.position`)} ${tail})`,
  );
  return sql`
    (SELECT i.id, i.position ${columns} FROM items i WHERE NOT i.private AND ${range(sql`i.position`)} ${tail})
    UNION ALL (${Prisma.join(own, " UNION ")})`;
}

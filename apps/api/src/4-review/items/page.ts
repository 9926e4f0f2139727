import { Approval, Failure, Id, type ItemPage, ItemRow } from "@review-desk/contracts";
import { itemUrl, presentAssignees, statusOf, THE_DESK } from "@review-desk/domain";
import { z } from "zod";
import { empty, join, queryOne, type Sql, sql } from "../../1-platform/database/client.ts";
import { pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import type { Desk } from "../../2-core/changes/desk.ts";
import { isAwakeFor, type PositionRange, snoozedItemsOf } from "../storage/filters.ts";
import { itemVisibleTo, namesAnyOf, PUBLIC } from "../storage/people.ts";
import { nameColumns, Names } from "./load.ts";

export type Listing = {
  /** The assignees whose private items the reader may see. */
  reads: string[];
  /** Only the items of any of these assignees. */
  assignedTo?: string[];
  /** Only the open items of this Conversation. */
  openIn?: string;
  /** Only the items on the shelves whose `id` this selects. They must all be ones that the reader may see. */
  shelves?: Sql;
  /** Only the items that this User has snoozed, or only the others. */
  snoozes?: { userId: string; snoozed: boolean };
  ranges: PositionRange[];
  /** Conditions on `items i`. */
  filters: Sql[];
  cursor?: string | null;
  limit: number;
};

const Place = z.tuple([z.int(), Id]);

const Row = ItemRow.omit({ url: true, status: true, assignees: true }).extend({
  ...Names.shape,
  assigneeIds: z.array(z.string()),
  failure: Failure.nullable(),
  approval: Approval.pick({ tool: true, callId: true, expiresAt: true, approvedBy: true })
    .extend({ edited: z.boolean() })
    .nullable(),
  position: z.int(),
  createdAt: z.coerce.date(),
  updatedAt: z.coerce.date(),
});

const PageRows = z.object({ rows: z.array(Row), now: z.date() });

export async function pageItems(desk: Desk, listing: Listing): Promise<ItemPage> {
  const found = await queryOne(
    desk.db,
    PageRows,
    sql`SELECT coalesce(json_agg(page ORDER BY position, id), '[]') AS rows, now() FROM (
          SELECT i.id, i.kind, i.title, i."dedupeKey", i.private, i.revision, i.occurrences, i."assigneeIds",
            i.subject, i."addedBy", i."createdAt", i."updatedAt", i.failure, i.outcome, i.position, ${nameColumns(sql`i."assigneeIds"`)},
            (SELECT json_build_object('tool', tool, 'callId', "callId", 'expiresAt', "expiresAt", 'approvedBy', "approvedBy", 'edited', edits <> '{}')
             FROM json_to_record(i.approval) call (tool text, "callId" text, "expiresAt" text, "approvedBy" json, edits text)
             WHERE i.approval IS NOT NULL) AS approval
          FROM (SELECT DISTINCT ON (position, id) * FROM (${join(scans(listing), " UNION ALL ")}) scans
                ORDER BY position, id LIMIT ${listing.limit + 1}) i) page`,
  );
  const { rows, nextCursor } = pageOf(found.rows, listing.limit, ({ position, id }) => [position, id]);
  return { items: rows.map((row) => presentRow(row, found.now, desk.url)), nextCursor };
}

/** An index that gives items in list order. `from` ends in a `WHERE`. */
type Source = { from: Sql; position: Sql; id: Sql };

/** Each scan reads one page from one index in order, so no list ever sorts or skips the whole table. */
function scans(listing: Listing): Sql[] {
  const { reads, shelves, snoozes, ranges, filters, cursor, limit } = listing;
  const after = readCursor(Place, cursor);
  const inOrder = ({ from, position, id }: Source, within: PositionRange, more: Sql[] = []) => {
    const conditions = [within(position), ...more];
    if (after) conditions.push(sql`(${position}, ${id}) > (${after[0]}::bigint, ${after[1]})`);
    if (snoozes?.snoozed === false) conditions.push(isAwakeFor(snoozes.userId, id));
    return sql`FROM ${from} AND ${join(conditions, " AND ")} ORDER BY ${position}, ${id}`;
  };
  if (shelves) return ranges.map((within) => mergeShelves(shelves, inOrder(ON_SHELF, within), limit + 1));

  const conditions = [itemVisibleTo(reads), ...filters];
  return sourcesOf(listing).flatMap((source) =>
    ranges.map(
      (within) =>
        sql`SELECT * FROM (SELECT i.* ${inOrder(source, within, conditions)} LIMIT ${limit + 1}) scan`,
    ),
  );
}

function sourcesOf({ reads, assignedTo, openIn, snoozes, filters }: Listing): Source[] {
  // `OFFSET 0` keeps the planner from starting at the items. With a filter, such as a rare word, that may be best.
  const itemOf = (id: Sql) =>
    sql`LATERAL (SELECT * FROM items WHERE id = ${id} ${filters.length === 0 ? sql`OFFSET 0` : empty}) i`;
  const assigned = (id: string, only: Sql) => ({
    from: sql`assignments a, ${itemOf(sql`a."itemId"`)} WHERE a."assigneeId" = ${id} ${only}`,
    position: sql`a.position`,
    id: sql`a."itemId"`,
  });
  const linked = (whose: string) => ({
    from: sql`open_links l, ${itemOf(sql`l."itemId"`)}
              WHERE l."conversationId" = ${openIn} AND l.whose = ${whose}`,
    position: sql`l.position`,
    id: sql`l."itemId"`,
  });
  const itemsIn = (from: Sql) => ({ from, position: sql`i.position`, id: sql`i.id` });

  if (openIn) return [PUBLIC, ...reads].map(linked);
  if (snoozes?.snoozed) {
    const inView = assignedTo ? namesAnyOf(assignedTo) : sql`true`;
    return [itemsIn(sql`${snoozedItemsOf(snoozes.userId)} WHERE ${inView}`)];
  }
  if (assignedTo) return assignedTo.map((id) => assigned(id, empty));
  return [itemsIn(sql`items i WHERE NOT i.private`), ...reads.map((id) => assigned(id, sql`AND a.private`))];
}

const ON_SHELF: Source = {
  from: sql`shelved_items s WHERE s."shelfId" = shelf.id`,
  position: sql`s.position`,
  id: sql`s."itemId"`,
};

/** Looks at the first item of each shelf. The shelf that comes nth can then hold no more than the page's places from n on. */
function mergeShelves(shelves: Sql, onShelf: Sql, size: number): Sql {
  const first = (count: Sql) => sql`LATERAL (SELECT s.position, s."itemId" ${onShelf} LIMIT ${count}) s`;
  return sql`SELECT i.* FROM (
      SELECT s."itemId" FROM (
        SELECT shelf.id, row_number() OVER (ORDER BY s.position, s."itemId") AS place
        FROM (${shelves}) shelf, ${first(sql`1`)} ORDER BY place LIMIT ${size}) shelf, ${first(sql`${size} + 1 - place`)}
      ORDER BY s.position, s."itemId" LIMIT ${size}) found,
    LATERAL (SELECT * FROM items WHERE id = found."itemId" OFFSET 0) i`;
}

function presentRow(row: z.infer<typeof Row>, now: Date, deskUrl: string): ItemRow {
  const { assigneeIds, users, approval, position: _position, ...shown } = row;
  const deadline = approval?.expiresAt;
  const lapsed = deadline && new Date(deadline) <= now;
  const outcome = row.outcome ?? (lapsed ? { type: "expired" as const, by: THE_DESK, at: deadline } : null);
  return {
    ...shown,
    url: itemUrl(deskUrl, row.id),
    status: statusOf({ outcome }),
    outcome,
    dedupeKey: approval?.callId ?? row.dedupeKey,
    assignees: presentAssignees(assigneeIds, users),
    failure: row.failure ?? undefined,
    approval: approval ?? undefined,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

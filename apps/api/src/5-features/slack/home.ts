import type { OpenHomeInput } from "@review-desk/contracts";
import {
  assigneeIdsOf,
  assigneesBeforeAndAfter,
  isDecidedByPolicy,
  present,
  sameMembers,
  seesItem,
} from "@review-desk/domain";
import { z } from "zod";
import { query, sql } from "../../1-platform/database/client.ts";
import type { Desk, Transaction } from "../../2-core/changes/desk.ts";
import type { EventOf, ItemChanged } from "../../2-core/changes/events.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { loadItems } from "../../4-review/items/load.ts";
import { isAwakeFor, isOpen } from "../../4-review/storage/filters.ts";
import { type Burst, notificationsTable } from "../notifications/outbox.ts";
import { findMember } from "./members.ts";
import { type Deliverer, queueDeliveries } from "./queue.ts";

/** More cards than this never fit in Slack's 100 blocks. */
const MOST_CARDS = 20;

/** From now on, this member's Home tab follows their User's items. */
export async function openHome(desk: Desk, { memberId, member }: OpenHomeInput): Promise<{ found: boolean }> {
  const user = member && (await findMember(desk, member));
  await transact(desk, null, async (tx) => {
    // The member's email may once have been another User's.
    await tx.db.user.updateMany({ where: { slackHomeId: memberId }, data: { slackHomeId: null } });
    if (!user) return;
    await tx.db.user.update({ where: { id: user.id }, data: { slackHomeId: memberId } });
    await refreshHome(tx, user.id);
  });
  return { found: user !== null };
}

export function sendHome(desk: Desk, { recipient }: Burst): Promise<void> {
  return transact(desk, null, (tx) => refreshHome(tx, recipient));
}

const Counted = z.object({ id: z.string(), count: z.int() });

export const homeDeliverer: Deliverer = {
  async prepare({ db, desk }, userId) {
    const user = await db.user.findUnique({ where: { id: userId } });
    if (!user?.slackHomeId) return null;
    const mine = await query(
      db,
      Counted,
      sql`SELECT "itemId" AS id, count(*) OVER ()::int AS count FROM assignments
          WHERE "assigneeId" = ANY (${assigneeIdsOf(user)}::text[]) AND ${user.active} AND ${isOpen(sql`position`)}
            AND ${isAwakeFor(userId, sql`assignments."itemId"`)}
          GROUP BY position, "itemId" ORDER BY position, "itemId" LIMIT ${MOST_CARDS}`,
    );
    const ids = mine.map(({ id }) => id);
    const caller = { type: "person", user, via: "slack" } as const;
    const items = (await loadItems(db, ids))
      .filter(({ item }) => seesItem(caller, item, []))
      .toSorted((a, b) => ids.indexOf(a.item.id) - ids.indexOf(b.item.id))
      .map(({ item, ...relations }) => present(item, relations, caller, desk.url));
    const count = mine[0]?.count ?? 0;
    return { kind: "home", memberId: user.slackHomeId, items, count, url: `${desk.url}/desk` };
  },

  // A view replaces the one before it, so there is nothing to remember.
  async recordResult() {},
};

function refreshHome(tx: Transaction, userId: string): Promise<void> {
  return queueDeliveries(tx, "home", sql`SELECT ${userId}::text, ${`home:${userId}`}::text`);
}

/** A User's Home tab follows their Groups, empties when they are deactivated, and fills again when they are back. */
export function refreshHomeOfUser(tx: Transaction, { before, user }: EventOf<"userChanged">): void {
  if (before.active !== user.active || !sameMembers(before.permissions, user.permissions))
    refreshHomesOf(tx, [user.id]);
}

export function refreshHomesForItem(tx: Transaction, change: ItemChanged): void {
  if (change.history.length > 0 && !isDecidedByPolicy(change.item))
    refreshHomesOf(tx, assigneesBeforeAndAfter(change.before, change.item));
}

export function refreshHomeForSnooze(tx: Transaction, { userId }: EventOf<"snoozeChanged">): void {
  refreshHomesOf(tx, [userId]);
}

function refreshHomesOf(tx: Transaction, to: string[]): void {
  tx.write(notificationsTable, { to, channels: ["home"], cause: "changed", subjectId: null });
}

import { EVERYONE } from "@review-desk/contracts";
import {
  type AgentCaller,
  assigneeIdsOf,
  endTake,
  expiryOf,
  notFound,
  recount,
  seesItem,
  type StoredItem,
} from "@review-desk/domain";
import { type Sql, sql } from "../../1-platform/database/client.ts";
import type { Transaction } from "../../2-core/changes/desk.ts";
import type { EventOf } from "../../2-core/changes/events.ts";
import { isOpen } from "../storage/filters.ts";
import { linkedConversations, lockRows } from "../storage/locks.ts";
import { isApprovedBy } from "../storage/people.ts";
import { saveChange } from "./save.ts";

/** Locks items and writes what is due, so that no rule meets an approval past its time, a stale count or a stale take. */
export async function lockItems(
  tx: Transaction,
  which: Sql,
  conversationIds?: string[],
): Promise<StoredItem[]> {
  const items: StoredItem[] = [];
  for (const item of await lockRows(tx, which, conversationIds)) {
    const expiry = expiryOf(item, tx.now);
    items.push(expiry ? saveChange(tx, item, expiry) : await recheckDeciders(tx, item));
  }
  return items;
}

export async function lockItem(tx: Transaction, id: string, conversationIds?: string[]): Promise<StoredItem> {
  const [item] = await lockItems(tx, sql`WHERE i.id = ${id}`, conversationIds);
  if (!item) throw notFound("item");
  return item;
}

/** For a timer, which may fall due after its item has been removed. */
export async function lockItemIfKept(tx: Transaction, id: string): Promise<StoredItem | undefined> {
  const [item] = await lockItems(tx, sql`WHERE i.id = ${id}`);
  return item;
}

export async function lockItemFor(
  tx: Transaction,
  caller: AgentCaller,
  id: string,
  conversationIds?: string[],
) {
  const item = await lockItem(tx, id, conversationIds);
  if (!seesItem(caller, item, linkedConversations(tx, item))) throw notFound("item");
  return item;
}

/** Locking the items that a User took or approved is enough to end those takes and count again. */
export async function recheckItemsOf(tx: Transaction, { before }: EventOf<"userChanged">): Promise<void> {
  const { id } = before;
  const theirs = [...assigneeIdsOf(before), EVERYONE];
  await lockItems(
    tx,
    sql`WHERE i."closedAt" IS NULL AND i.id IN (
          SELECT "itemId" FROM assignments WHERE "assigneeId" = ANY (${theirs}::text[]) AND ${isOpen(sql`position`)})
          AND (i.taken -> 'by' ->> 'id' = ${id}
            OR ${isApprovedBy(id)}) ORDER BY i.id`,
  );
}

/** The open item under this key, or else the one that closed last. */
export async function lockLatest(
  tx: Transaction,
  agentId: string,
  dedupeKey: string,
  conversationIds?: string[],
): Promise<StoredItem | undefined> {
  const which = sql`WHERE i."agentId" = ${agentId} AND i."dedupeKey" = ${dedupeKey} ORDER BY i."closedAt" DESC NULLS FIRST LIMIT 1`;
  const [latest] = await lockItems(tx, which, conversationIds);
  return latest;
}

/** Ends a take, and stops counting an approver, if that person can no longer decide the locked item. */
async function recheckDeciders(tx: Transaction, item: StoredItem): Promise<StoredItem> {
  const parties = [item.taken?.by, ...(item.kind === "approval" ? item.approval.approvedBy : [])];
  const ids = parties.flatMap((party) => party?.id ?? []);
  if (item.outcome || ids.length === 0) return item;
  const users = await tx.db.user.findMany({ where: { id: { in: ids } } });
  const returned = saveChange(tx, item, endTake(item, users));
  return saveChange(tx, returned, recount(returned, users));
}

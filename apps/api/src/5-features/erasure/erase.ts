import { type Erasure, mentionKey } from "@review-desk/contracts";
import { type Attempt, endForErasure, erase, partyOf, type StoredItem } from "@review-desk/domain";
import { sql } from "../../1-platform/database/client.ts";
import { authorOf, recordChange } from "../../2-core/changes/admin-changes.ts";
import type { PersonContext, Transaction } from "../../2-core/changes/desk.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { hint } from "../../2-core/signals/signal.ts";
import { endConversation } from "../../4-review/conversations/close.ts";
import { lockItem, lockItems } from "../../4-review/items/lock.ts";
import { saveChange } from "../../4-review/items/save.ts";
import { linkedConversations } from "../../4-review/storage/locks.ts";
import { eraseCopies } from "./copies.ts";

/** An admin need not be able to see the item, since a secret may be in a private one. They learn nothing of it. */
export function eraseItem({ desk, caller }: PersonContext, id: string): Promise<Erasure> {
  return transact(desk, caller, async (tx) => {
    const item = await lockItem(tx, id);
    const mentions = await lockMentionsOf(tx, item);
    const attempt = { caller, now: tx.now };
    await callOffAdmittedRun(tx, item, attempt);
    for (const each of [item, ...mentions]) await eraseLocked(tx, each.id, attempt);
    await recordChange(tx.db, authorOf(caller), { subject: { type: "item", id, name: id }, event: "erased" });
    // Other pages quote it too, such as Activity and a Policy's replay.
    tx.signals.push(hint({ type: "all" }));
    return { by: partyOf(caller), at: attempt.now.toISOString() };
  });
}

async function eraseLocked(tx: Transaction, id: string, attempt: Attempt): Promise<void> {
  const found = await lockItem(tx, id);
  saveChange(tx, found, endForErasure(found, attempt));
  // Closing it writes messages that quote it, so those come first. Its reactions may also change the item.
  await tx.runReactions();
  const ended = await lockItem(tx, id);
  const change = erase(ended, attempt);
  saveChange(tx, ended, change);
  await eraseCopies(tx, ended, change.erased);
}

/** The notice of a mention quotes the item's title. */
async function lockMentionsOf(tx: Transaction, { id, agentId }: StoredItem): Promise<StoredItem[]> {
  const users = await tx.db.user.findMany({ select: { id: true } });
  const keys = users.map((user) => mentionKey(id, user.id));
  // A handover may have left the item and its notices with different copies of the Agent.
  const copies = sql`ARRAY(SELECT id FROM agents WHERE coalesce("successorId", id) =
    (SELECT coalesce("successorId", id) FROM agents WHERE id = ${agentId}))`;
  return lockItems(
    tx,
    sql`WHERE i."agentId" = ANY (${copies}) AND i."dedupeKey" = ANY (${keys}::text[]) ORDER BY i.id`,
  );
}

/** A run must not start, or start again, without the payload that it was approved with. */
async function callOffAdmittedRun(tx: Transaction, item: StoredItem, { caller }: Attempt): Promise<void> {
  if (item.kind !== "approval" || item.approval.raisedBy !== "admission" || !item.outcome) return;
  for (const run of linkedConversations(tx, item)) {
    const ran = await tx.db.turn.count({ where: { conversationId: run.id, seq: 1, status: "finished" } });
    if (ran === 0) endConversation(tx, run, { by: partyOf(caller), reason: "admission_cancelled" });
  }
}

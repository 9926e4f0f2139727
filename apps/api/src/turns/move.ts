import { Party } from "@review-desk/contracts";
import type { StoredConversation } from "@review-desk/domain";
import { z } from "zod";
import type { Transaction } from "../changes/transaction.ts";
import { query, type Sql, sql } from "../database/client.ts";
import type { TurnStatus } from "../database/generated/enums.ts";
import { itemHint } from "../live/signal.ts";

const MovedTurn = z.object({
  id: z.string(),
  actor: Party,
  responded: z.boolean(),
  /** A person's own words started it, as against news of an item or a run's instruction. */
  expectsReply: z.boolean(),
  /** Its Agent has a webhook, and the move leaves a Turn to claim: this one, or one that waited behind it. */
  forWebhook: z.boolean(),
  /** The item whose receipt follows this Turn. */
  item: z.object({ id: z.string(), private: z.boolean(), assigneeIds: z.array(z.string()) }).nullable(),
});
export type MovedTurn = z.infer<typeof MovedTurn>;

/** Gives a new status to those of a locked Conversation's Turns that `which` picks from `turns t`. */
export async function moveTurns(
  tx: Transaction,
  conversation: StoredConversation,
  which: Sql,
  status: Exclude<TurnStatus, "running" | "held">,
): Promise<MovedTurn[]> {
  await tx.flush();
  const moved = await query(
    tx.db,
    MovedTurn,
    // A stopped Turn keeps its token, so that its worker's next heartbeat can learn of the stop.
    sql`UPDATE turns t SET status = ${status}::"TurnStatus", "updatedAt" = clock_timestamp(),
          "tokenHash" = CASE WHEN ${status === "stopped"} THEN "tokenHash" END
        WHERE t."conversationId" = ${conversation.id} AND ${which}
        RETURNING t.id, t.actor, t.responded,
          t.delivery = 'turns' AND EXISTS (SELECT FROM webhooks WHERE "agentId" = t."agentId") AND (t.status = 'queued'
            OR EXISTS (SELECT FROM turns WHERE "conversationId" = t."conversationId" AND status = 'queued' AND id <> t.id)) AS "forWebhook",
          (SELECT e."itemId" IS NULL AND e.author ->> 'type' = 'user' FROM entries e WHERE e.id = t."entryId") AS "expectsReply",
          (SELECT to_json(i) FROM (SELECT id, private, "assigneeIds" FROM items WHERE id = t."outcomeOf") i) AS item`,
  );
  if (moved.length === 0) return moved;

  tx.hintAt(conversation);
  if (conversation.delivery === "turns") tx.signals.push({ type: "turns", agentId: conversation.agentId });
  for (const { item, forWebhook } of moved) {
    if (forWebhook) tx.forWebhooks.set(conversation.id, conversation.agentId);
    if (item) tx.signals.push(itemHint(item));
  }
  return moved;
}

import { WebhookEvent } from "@review-desk/contracts";
import { z } from "zod";
import { query, sql, textArray } from "../../1-platform/database/client.ts";
import { newId } from "../../1-platform/database/id.ts";
import { type JobQueue, queueJob } from "../../1-platform/jobs/jobs.ts";
import type { Transaction } from "../../2-core/changes/desk.ts";
import type { EventOf } from "../../2-core/changes/events.ts";
import { offerQueuedTurns } from "../../4-review/turns/queue.ts";

const WebhookMessage = z.object({ id: z.string(), attempt: z.int(), event: WebhookEvent });
export type WebhookMessage = z.infer<typeof WebhookMessage>;

export const webhookMessages: JobQueue<WebhookMessage> = { name: "webhooks", data: WebhookMessage };

export function newWebhookMessage(type: WebhookEvent["type"], data: WebhookEvent["data"]): WebhookMessage {
  return { id: `msg_${newId()}`, attempt: 1, event: { type, timestamp: new Date().toISOString(), data } };
}

const Offered = z.object({ agentId: z.string(), conversationId: z.string() });

/** Queues a message for each of these Conversations that has a Turn to claim, if its Agent has a webhook. */
export async function queueWebhookMessages(
  tx: Transaction,
  offers: EventOf<"turnsOffered">[],
): Promise<void> {
  const waiting = await query(
    tx.db,
    Offered,
    sql`SELECT c."agentId", c.id AS "conversationId" FROM conversations c JOIN webhooks USING ("agentId")
        WHERE c.id = ANY (${textArray(offers.map(({ conversation }) => conversation.id))})
          AND EXISTS (SELECT FROM turns WHERE "conversationId" = c.id AND status = 'queued' AND delivery = 'turns')`,
  );
  for (const data of waiting) await queueJob(tx, webhookMessages, newWebhookMessage("turns.queued", data));
}

/** A User's webhooks heard nothing while they were deactivated. */
export async function resumeWebhooks(
  tx: Transaction,
  { before, user }: EventOf<"userChanged">,
): Promise<void> {
  if (before.active || !user.active) return;
  const webhooks = await tx.db.webhook.findMany({
    where: { agent: { ownerId: user.id } },
    select: { agentId: true },
  });
  for (const { agentId } of webhooks) await offerQueuedTurns(tx, agentId);
}

import { THE_DESK } from "@review-desk/domain";
import { z } from "zod";
import { lockApprovalsOf } from "../approvals/withdraw.ts";
import type { Transaction } from "../changes/transaction.ts";
import { query, sql } from "../database/client.ts";
import { endConversation } from "./end.ts";

/** Closes each run that this transaction has left with nothing to wait for. */
export async function closeFinishedRuns(tx: Transaction): Promise<void> {
  const runs = tx.conversations.filter(({ automationId, closedAt }) => automationId && !closedAt);
  if (runs.length === 0 || tx.stirred.size === 0) return;
  await tx.flush();

  const finished = await query(
    tx.db,
    z.object({ id: z.string() }),
    sql`SELECT run.id FROM unnest(${runs.map(({ id }) => id)}::text[]) run (id)
        WHERE NOT EXISTS (
          SELECT FROM links l JOIN items i ON i.id = l."itemId" WHERE l."conversationId" = run.id AND l.live
            AND (i."closedAt" IS NULL OR i."grant" ->> 'status' = 'live'))
        AND NOT EXISTS (
          SELECT FROM turns t WHERE t."conversationId" = run.id AND (t.status IN ('queued', 'held', 'running')
            -- A failed Turn may be counted on another run's failure. Retry still needs it, unless it was the bare instruction.
            OR EXISTS (SELECT FROM items WHERE id = t."failureId" AND "closedAt" IS NULL)
              AND (t.seq > 1 OR (SELECT detail -> 'payload' IS NOT NULL FROM entries WHERE id = t."entryId"))))`,
  );
  for (const run of runs) {
    if (!finished.some(({ id }) => id === run.id)) continue;
    // Nobody called the work off, so the approvals of the Conversations that it opened stand.
    const own = await lockApprovalsOf(tx, async () => [run.id]);
    await endConversation(tx, run, own, { by: THE_DESK, reason: "run_finished" });
  }
}

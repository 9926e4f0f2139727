import { ById } from "@review-desk/contracts";
import { transact } from "../changes/transact.ts";
import type { Transaction } from "../changes/transaction.ts";
import { execute, query, sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { lockAutomation } from "./lock.ts";
import { saveAutomation } from "./save.ts";
import { startRun } from "./start-run.ts";

/** Long enough for a server to restart. A firing that is later than this was missed. */
const GRACE_MS = 2 * 60_000;

/**
 * Starts the run that is due, if one is, and moves the schedule on in the same commit.
 * So any number of timers and servers may call this, and those after the first find nothing to do.
 */
export function fire(desk: Desk, automationId: string): Promise<void> {
  return transact(desk, null, async (tx) => {
    const automation = await lockAutomation(tx, automationId);
    if (!automation?.nextFiringAt || automation.nextFiringAt > tx.now) return;
    const missed = tx.now.getTime() - automation.nextFiringAt.getTime() > GRACE_MS;
    await saveAutomation(tx, automation, { nextFiringAt: null });

    if (missed || (await isStillStarting(tx, automationId))) {
      desk.log.info({ automationId, why: missed ? "missed" : "an earlier run" }, "a firing was skipped");
      return;
    }
    await startRun(tx, automation, { cause: "Started on schedule" });
  });
}

/** Each firing sets the next one's timer, so a timer that was lost would end a schedule for good. */
export async function fireOverdue(desk: Desk): Promise<void> {
  const overdue = await query(desk.db, ById, sql`SELECT id FROM automations WHERE "nextFiringAt" <= now()`);
  for (const { id } of overdue) await fire(desk, id);
}

/** An earlier run's first Turn, or a Retry of that, has yet to end. */
async function isStillStarting(tx: Transaction, automationId: string): Promise<boolean> {
  const unfinished = await execute(
    tx.db,
    sql`SELECT FROM conversations c JOIN turns t ON t."conversationId" = c.id
    WHERE c."automationId" = ${automationId} AND c."closedAt" IS NULL
      AND t.seq = 1 AND t.status IN ('queued', 'held', 'running') LIMIT 1`,
  );
  return unfinished > 0;
}

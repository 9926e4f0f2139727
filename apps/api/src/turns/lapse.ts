import { LAPSED, TURN_ATTEMPTS } from "@review-desk/domain";
import { z } from "zod";
import { transact } from "../changes/transact.ts";
import { empty, query, sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { raiseFailure } from "../failures/raise.ts";
import { moveTurns } from "./move.ts";

const LAPSED_LEASE = sql`t.status = 'running' AND t."leaseUntil" <= clock_timestamp()`;

/** Puts back the Turns whose workers went silent, and fails those that keep doing so. */
export async function reclaimLapsedTurns(desk: Desk, agentId?: string): Promise<void> {
  const lapsed = await query(
    desk.db,
    z.object({ conversationId: z.string() }),
    sql`SELECT "conversationId" FROM turns t WHERE ${LAPSED_LEASE} ${agentId ? sql`AND "agentId" = ${agentId}` : empty}`,
  );
  for (const { conversationId } of lapsed) await reclaim(desk, conversationId);
}

function reclaim(desk: Desk, conversationId: string): Promise<void> {
  return transact(desk, null, async (tx) => {
    for (const conversation of await tx.lockConversations([conversationId])) {
      const hasTriesLeft = sql`${LAPSED_LEASE} AND t.attempt < ${TURN_ATTEMPTS}`;
      await moveTurns(tx, conversation, hasTriesLeft, conversation.closedAt ? "dropped" : "queued");
      const turns = await moveTurns(
        tx,
        conversation,
        sql`${LAPSED_LEASE} AND t.attempt >= ${TURN_ATTEMPTS}`,
        "failed",
      );
      const [turn] = turns;
      if (turn) await raiseFailure(tx, { conversation, actor: turn.actor, report: LAPSED, turns });
    }
  });
}

import { type Heartbeat, Words } from "@review-desk/contracts";
import { type CallingTurn, LEASE_FAILURE, MAX_TURN_ATTEMPTS, Refusal } from "@review-desk/domain";
import { z } from "zod";
import { empty, execute, query, queryIds, type Sql, sql } from "../../1-platform/database/client.ts";
import type { Desk, Transaction } from "../../2-core/changes/desk.ts";
import type { EventOf } from "../../2-core/changes/events.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { lockConversations } from "../storage/locks.ts";
import { failTurns, moveTurns } from "./move.ts";

/** Picks the caller's Turn from `turns t`, for as long as its token is good. */
export function leasedTo({ id, tokenHash }: CallingTurn): Sql {
  return sql`t.id = ${id} AND t."tokenHash" = ${tokenHash} AND t.status = 'running' AND t."leaseUntil" > clock_timestamp()`;
}

/**
 * Runs last in every write by a Turn's token, since the lease may have ended after the request came in. The row's lock
 * then keeps anyone else from claiming the Turn before the commit.
 */
export async function requireLease(tx: Transaction, writes: EventOf<"turnWrote">[]): Promise<void> {
  const [first] = writes;
  if (!first) return;
  const rowCount = await execute(
    tx.db,
    sql`UPDATE turns t SET responded = responded OR ${writes.some(({ responded }) => responded)} WHERE ${leasedTo(first.turn)}`,
  );
  if (rowCount === 0) throw leaseEnded();
}

export function leaseEnded(): Refusal {
  return new Refusal("UNAUTHORIZED", "This Turn has ended, was stopped, or its lease has lapsed.");
}

const Handed = z.object({ words: z.array(Words) });

/**
 * Renews the lease, and returns what the owner has written since the Turn was claimed. Those messages keep their own
 * queued Turns until this one finishes and reports that it handled them.
 */
export async function heartbeat(desk: Desk, turn: CallingTurn): Promise<Heartbeat> {
  const [renewed] = await query(
    desk.db,
    Handed,
    sql`WITH renewed AS (
          UPDATE turns t SET "leaseUntil" = now() + make_interval(secs => "leaseSeconds")
          WHERE ${leasedTo(turn)} RETURNING "conversationId", "claimedAt" AS since),
        handed AS (
          UPDATE turns q SET "handedTo" = ${turn.tokenHash} FROM renewed, conversations c, entries e
          WHERE q."conversationId" = renewed."conversationId" AND q.status = 'queued' AND q."handedTo" IS NULL
            AND c.id = q."conversationId" AND e.id = q."entryId" AND e."createdAt" >= since - interval '1 ms'
            AND e."itemId" IS NULL AND e.author ->> 'id' = c."ownerId"
          RETURNING e.id, e.seq, e.author, e.text)
        SELECT (SELECT coalesce(json_agg(handed ORDER BY seq), '[]') FROM handed) AS words FROM renewed`,
  );
  return { words: renewed?.words ?? [], stop: !renewed };
}

const LAPSED_LEASE = sql`t.status = 'running' AND t."leaseUntil" <= clock_timestamp()`;

export async function reclaimLapsedTurns(desk: Desk, agentId?: string): Promise<void> {
  const lapsed = await queryIds(
    desk.db,
    sql`SELECT "conversationId" AS id FROM turns t WHERE ${LAPSED_LEASE} ${agentId ? sql`AND "agentId" = ${agentId}` : empty}`,
  );
  for (const conversationId of lapsed) {
    await transact(desk, null, async (tx) => {
      for (const conversation of await lockConversations(tx, [conversationId])) {
        const hasTriesLeft = sql`${LAPSED_LEASE} AND t.attempt < ${MAX_TURN_ATTEMPTS}`;
        await moveTurns(tx, conversation, hasTriesLeft, conversation.closedAt ? "dropped" : "queued");
        const isOutOfTries = sql`${LAPSED_LEASE} AND t.attempt >= ${MAX_TURN_ATTEMPTS}`;
        await failTurns(tx, conversation, isOutOfTries, LEASE_FAILURE);
      }
    });
  }
}

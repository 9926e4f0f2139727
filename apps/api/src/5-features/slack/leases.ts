import { randomUUID } from "node:crypto";
import { z } from "zod";
import { execute, query, type Queryable, sql } from "../../1-platform/database/client.ts";
import { inTransaction } from "../../1-platform/database/transaction.ts";
import type { Desk, Transaction } from "../../2-core/changes/desk.ts";
import { DeliveryKind } from "./queue.ts";

/** Longer than the app's timeout for one call to Slack, so that no post outlives its lease. */
const LEASE = sql`interval '30 seconds'`;
const LONGEST_PAUSE_SECONDS = 300;

const Leased = z.object({
  kind: DeliveryKind,
  subjectId: z.string(),
  lane: z.string(),
  lease: z.string(),
  attempts: z.int(),
  postingAt: z.date().nullable(),
});
const leasedColumns = sql`kind, "subjectId", lane, lease, attempts, "postingAt"`;

/** When `slack_deliveries d` can next be claimed. */
const claimableAt = sql`greatest(d."dueAt", (SELECT max("leaseUntil") FROM slack_deliveries WHERE lane = d.lane))`;

/** Takes the first delivery that is due in a lane that nobody holds. */
export function leaseNext(desk: Desk) {
  return inTransaction(desk.db, async (db) => {
    await lockLeases(db);
    const [leased] = await query(
      db,
      Leased,
      sql`UPDATE slack_deliveries
          SET lease = ${randomUUID()}, "leaseUntil" = now() + ${LEASE}, again = false, attempts = attempts + 1
          WHERE (kind, "subjectId") = (
            SELECT kind, "subjectId" FROM slack_deliveries d
            WHERE ${claimableAt} <= now()
            ORDER BY position LIMIT 1 FOR UPDATE SKIP LOCKED)
          RETURNING ${leasedColumns}`,
    );
    return leased;
  });
}

/** Called before each post. It records the intent and renews the lease, unless another app has taken over. */
export async function intendPost(desk: Desk, lease: string): Promise<{ held: boolean }> {
  const held = await execute(
    desk.db,
    sql`UPDATE slack_deliveries
    SET "postingAt" = coalesce("postingAt", now()), "leaseUntil" = now() + ${LEASE} WHERE lease = ${lease}`,
  );
  return { held: held > 0 };
}

const NextDue = z.object({ ms: z.number().nullable() });

export async function msUntilClaimable(db: Queryable): Promise<number> {
  const [next] = await query(
    db,
    NextDue,
    sql`SELECT (extract(epoch FROM min(${claimableAt}) - now()) * 1000)::float8 AS ms FROM slack_deliveries d`,
  );
  return next?.ms ?? Infinity;
}

/** Returns undefined if the lease was released, or another app has taken it over. */
export async function lockLease({ db }: Transaction, lease: string) {
  await lockLeases(db);
  const [leased] = await query(
    db,
    Leased,
    sql`SELECT ${leasedColumns} FROM slack_deliveries WHERE lease = ${lease}`,
  );
  return leased;
}

export async function release(tx: Transaction, lease: string): Promise<void> {
  await tx.db.slackDelivery.deleteMany({ where: { lease, again: false } });
  await tx.db.slackDelivery.updateMany({
    where: { lease },
    data: { lease: null, leaseUntil: null, attempts: 0 },
  });
  tx.signals.push({ type: "slack" });
}

/** The whole lane waits, which keeps its order and spares a channel that Slack has limited. */
export async function postpone(
  tx: Transaction,
  { lease, lane, attempts }: z.infer<typeof Leased>,
  afterSeconds?: number,
) {
  const seconds = afterSeconds ?? Math.min(2 ** attempts, LONGEST_PAUSE_SECONDS);
  await tx.db.slackDelivery.update({ where: { lease }, data: { lease: null, leaseUntil: null } });
  await execute(
    tx.db,
    sql`UPDATE slack_deliveries
    SET "dueAt" = greatest("dueAt", now() + make_interval(secs => ${seconds})) WHERE lane = ${lane}`,
  );
  tx.signals.push({ type: "slack" });
}

/** Two claims that did not see each other could take one lane, and a claim could take a lease that is being finished. */
async function lockLeases(db: Queryable): Promise<void> {
  await execute(db, sql`SELECT pg_advisory_xact_lock(hashtext('review-desk slack deliveries'))`);
}

import type { Caller } from "@review-desk/domain";
import { retryingRaces } from "../database/races.ts";
import { inTransaction } from "../database/transaction.ts";
import type { Desk } from "../desk.ts";
import { holdLease } from "../turns/lease.ts";
import { drawConsequences } from "./consequences.ts";
import { Transaction } from "./transaction.ts";

/**
 * Commits the work together with all that follows from it, and then wakes whoever waits.
 * The work may run again after a lost race, so it must touch nothing but the transaction.
 */
export async function transact<Result>(
  desk: Desk,
  caller: Caller | null,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  const { result, signals } = await retryingRaces(() =>
    inTransaction(desk.db, async (db) => {
      const tx = new Transaction(desk, db);
      const done = await work(tx);
      await drawConsequences(tx);
      if (caller?.type === "agent" && caller.turn) await holdLease(tx, caller.turn);
      return { result: done, signals: tx.signals };
    }),
  );
  desk.signals.publish(...signals);
  return result;
}

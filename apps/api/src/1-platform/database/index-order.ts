import { execute, type Queryable, type Sql, sql } from "./client.ts";
import { inTransaction } from "./transaction.ts";

type Read<Result> = (db: Queryable) => Promise<Result>;

const NO_SORTING = sql`SELECT set_config('enable_sort', 'off', true), set_config('enable_incremental_sort', 'off', true)`;
const NO_BITMAPS = sql`SET LOCAL enable_bitmapscan = off`;

/**
 * For reads that take the first rows in the order of an index. Where its statistics promise few rows, the
 * planner would otherwise fetch and sort them all, however many they turn out to be.
 */
export function inIndexOrder<Result>(pool: Queryable, read: Read<Result>): Promise<Result> {
  return plannedWith(NO_SORTING, pool, read);
}

/**
 * For reads that take the first rows of several ranges, and then sort those. A bitmap scan fetches its whole range,
 * and the planner would choose one where its statistics promise a table of a page or two.
 */
export function withoutBitmapScans<Result>(pool: Queryable, read: Read<Result>): Promise<Result> {
  return plannedWith(NO_BITMAPS, pool, read);
}

function plannedWith<Result>(setting: Sql, pool: Queryable, read: Read<Result>): Promise<Result> {
  return inTransaction(pool, async (db) => {
    const [, result] = await Promise.all([execute(db, setting), read(db)]);
    return result;
  });
}

import { hash } from "node:crypto";
import type pg from "pg";
import { z } from "zod";
import { Prisma } from "./generated/client.ts";

export { Prisma };
export const { sql, join, empty } = Prisma;
export type Sql = Prisma.Sql;

/**
 * The database, or a transaction on it: Prisma's models, and the driver under them. Statements that
 * are written in SQL go straight to the driver, since Prisma's way there would double their cost.
 */
export type Queryable = Omit<Prisma.TransactionClient, `$${string}`> & { driver: pg.Pool | pg.PoolClient };

/** Reads a timestamp, from a column or from JSON, as an ISO string. */
export const IsoTime = z.coerce.date().transform((at) => at.toISOString());

const Identified = z.object({ id: z.string() });

export async function query<Row>(db: Queryable, row: z.ZodType<Row>, statement: Sql): Promise<Row[]> {
  const { rows } = await run(db, statement);
  return rows.map((each) => row.parse(each));
}

/** For a statement that always returns a row, such as an aggregate. */
export async function queryOne<Row>(db: Queryable, row: z.ZodType<Row>, statement: Sql): Promise<Row> {
  const [first] = await query(db, row, statement);
  if (first === undefined) throw new Error(`This statement returned no row: ${statement.text}`);
  return first;
}

/** For a statement that selects an `id`. */
export async function queryIds(db: Queryable, statement: Sql): Promise<string[]> {
  return (await query(db, Identified, statement)).map(({ id }) => id);
}

/** Runs one statement and counts the rows that it changed or found. */
export async function execute(db: Queryable, statement: Sql): Promise<number> {
  const { rowCount } = await run(db, statement);
  return rowCount ?? 0;
}

/** Waits for work whose statements travel together. If several parts fail, the earliest in the list says why. */
export async function together<const Parts extends readonly unknown[]>(parts: Parts) {
  await Promise.allSettled(parts);
  return Promise.all(parts);
}

/** An array whose length the planner cannot see. Otherwise it would plan the statement anew on each run. */
export function textArray(values: string[]): Sql {
  return sql`(SELECT ${values}::text[])::text[]`;
}

function run({ driver }: Queryable, { text, values }: Sql) {
  return driver.query<object>({ name: statementName(text), text, values });
}

const names = new Map<string, string>();

/** Under a name, each connection parses and plans a statement once. */
export function statementName(text: string): string {
  const name = names.get(text) ?? hash("sha1", text, "base64url");
  names.set(text, name);
  return name;
}

const Clock = z.object({ now: z.date() });

export async function readClock(db: Queryable): Promise<Date> {
  const { rows } = await run(db, sql`SELECT clock_timestamp() AS now`);
  return Clock.parse(rows[0]).now;
}

/** For the rest of the transaction. While a table grows, PostgreSQL would otherwise plan many statements anew on each run. */
export async function keepPlans(db: Queryable): Promise<void> {
  await run(db, sql`SET LOCAL plan_cache_mode = force_generic_plan`);
}

import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import type { Logger } from "pino";
import { statementName } from "./client.ts";
import { Disk } from "./disk.ts";
import { GatheringClient } from "./gathering-client.ts";
import { PrismaClient } from "./generated/client.ts";
import { forgetModelsOn } from "./models.ts";
import { driverOptions } from "./url.ts";

export type Database = PrismaClient & { driver: pg.Pool; disk: Disk };

const SESSION = `
  -- Prisma reads every time as UTC, whatever offset PostgreSQL prints.
  SET TimeZone = UTC;
  -- A server that hangs or vanishes must not keep its locks.
  SET idle_in_transaction_session_timeout = '30s';
  -- Plans are kept. One that reads a whole table, chosen while that was small, would stay until it is next analysed.
  SET enable_seqscan = off;
  -- A statement that has to read a whole table now looks costly, and would be compiled on each run.
  SET jit = off`;

export function openDatabase(databaseUrl: string, log: Logger): Database {
  const pool: pg.Pool = new pg.Pool({
    ...driverOptions(databaseUrl),
    Client: GatheringClient,
    max: 10,
    // A new connection has to plan each statement anew, which costs more than a change does.
    idleTimeoutMillis: 0,
    // Nothing else frees the plans of statements that ran once.
    maxLifetimeSeconds: 3600,
    connectionTimeoutMillis: 10_000,
    // Statements that do not wait for each other travel together.
    pipeline: true,
    // A host that vanishes in a failover would otherwise keep every query in flight waiting for good.
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // As startup options, a pooler could refuse these or drop them in silence.
    // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types say void.
    onConnect(client) {
      client.on("error", (err) => {
        disk.notice(err);
        log.warn({ err }, "a database connection was lost");
      });
      return client.query(SESSION);
    },
  });
  const disk = new Disk(pool, log);
  // Listening on the connection catches every error, even one that its caller swallows.
  pool.on("connect", ({ connection }) =>
    connection.on("errorMessage", (error: unknown) => disk.notice(error)),
  );
  pool.on("remove", forgetModelsOn);
  // Each connection has already logged its error.
  pool.on("error", () => {});
  const adapter = new PrismaPg(pool, { statementNameGenerator: ({ sql }) => statementName(sql) });
  return Object.assign(new PrismaClient({ adapter }), { driver: pool, disk });
}

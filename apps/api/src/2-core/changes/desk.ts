import type { AgentCaller, Caller, PersonCaller, StoredConversation } from "@review-desk/domain";
import type { PgBoss } from "pg-boss";
import type { Logger } from "pino";
import type { Queryable } from "../../1-platform/database/client.ts";
import type { Disk } from "../../1-platform/database/disk.ts";
import type { Table } from "../../1-platform/database/pending-writes.ts";
import type { ReadQueues } from "../../1-platform/waiting/read-queues.ts";
import type { Browsers } from "../signals/browsers.ts";
import type { Signal } from "../signals/signal.ts";
import type { Signals } from "../signals/signals.ts";
import type { DeskEvent } from "./events.ts";

export type MailSettings = { url: string; from?: string };

/** What every operation works with. It holds no state that a restart would lose. */
export type Desk = {
  /** The pool, or the transaction of a write that is carried out once for its `requestId`. */
  db: Queryable;
  disk: Disk;
  /** All that follows from a change, in order. */
  reactions: Reaction[];
  signals: Pick<Signals, "publish" | "on">;
  browsers: Browsers;
  readQueues: ReadQueues;
  /** Durable timers and deliveries. It runs only in a server. */
  jobs: PgBoss;
  log: Logger;
  /** The public address, with no slash at the end. */
  url: string;
  /** The start of its cookies' names. */
  cookiePrefix: string;
  mail: MailSettings | null;
  /** That of the OpenID provider, with no slash at the end. */
  issuer: string | null;
  /** The private addresses and ranges that webhooks may be sent to. */
  webhookAllow: string[];
  /** How long closed items and Conversations are kept. Null if that is for good. */
  retentionDays: number | null;
  /** Counted since this process started, for its metrics. */
  failedDeliveries: Record<"mail" | "slack" | "webhook", number>;
};

export type CallerContext = { desk: Desk; caller: Caller };
export type PersonContext = { desk: Desk; caller: PersonCaller };
export type AgentContext = { desk: Desk; caller: AgentCaller };

export type Transaction = {
  desk: Desk;
  /** Queries see every row passed to `write`. They throw once the transaction has ended. */
  db: Queryable;
  /** The database's time when the latest lock on an item, a Conversation or an Automation was granted. */
  now: Date;
  /** One object for each Conversation, so that every reference to it stays current. */
  lockedConversations: Map<string, StoredConversation>;
  write<Row extends object>(table: Table<Row>, row: Row): void;
  emit(event: DeskEvent): void;
  /** These signals are sent after the commit. */
  signals: Signal[];
  /** `transact` does this once the work is done. Call it only to read what the commit will leave. */
  runReactions(): Promise<void>;
};

export type Reaction = {
  type: DeskEvent["type"];
  /** It gets the events of that type that it has not seen yet. */
  react(tx: Transaction, events: DeskEvent[]): unknown;
  /** A reaction may make no network call and cannot wait. One that has to queues a job, and this takes those on. */
  startWorker?: (desk: Desk) => Promise<void>;
};

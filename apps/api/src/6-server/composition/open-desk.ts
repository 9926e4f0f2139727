import { type Database, openDatabase } from "../../1-platform/database/open.ts";
import { openJobs } from "../../1-platform/jobs/jobs.ts";
import { type LogOptions, openLog } from "../../1-platform/log/open.ts";
import { ReadQueues } from "../../1-platform/waiting/read-queues.ts";
import type { Desk, MailSettings } from "../../2-core/changes/desk.ts";
import { Browsers } from "../../2-core/signals/browsers.ts";
import { Signals } from "../../2-core/signals/signals.ts";
import { reactions } from "./reactions.ts";

export type DeskOptions = LogOptions & {
  /** A database that has been migrated. */
  databaseUrl: string;
  /** The public address, for links. */
  url?: string;
  cookiePrefix?: string;
  mail?: MailSettings;
  oidc?: { issuer: string };
  webhookAllow?: string[];
  retentionDays?: number;
};

/** A desk with no HTTP server. Servers on the same database hear of what it changes. */
export async function openDesk(
  options: DeskOptions,
): Promise<Desk & { db: Database; signals: Signals; close(): Promise<void> }> {
  const log = openLog(options);
  const db = openDatabase(options.databaseUrl, log);
  const signals = new Signals(db, log);
  return {
    db,
    signals,
    browsers: new Browsers(),
    readQueues: new ReadQueues(),
    disk: db.disk,
    reactions,
    jobs: openJobs(options.databaseUrl, log),
    log,
    url: options.url ? new URL(options.url).href.replace(/\/+$/, "") : "",
    cookiePrefix: options.cookiePrefix ?? "review-desk",
    webhookAllow: options.webhookAllow ?? [],
    retentionDays: options.retentionDays ?? null,
    mail: options.mail ?? null,
    issuer: options.oidc?.issuer.replace(/\/$/, "") ?? null,
    failedDeliveries: { mail: 0, slack: 0, webhook: 0 },
    async close() {
      await signals.close();
      await db.driver.end();
    },
  };
}

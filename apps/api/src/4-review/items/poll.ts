import { setTimeout as sleep } from "node:timers/promises";
import { type Queryable, queryIds, sql } from "../../1-platform/database/client.ts";
import type { Desk } from "../../2-core/changes/desk.ts";
import { RECHECK_MS } from "../../2-core/requests/long-poll.ts";
import { findWorkingKeys } from "../../3-identity/credentials/key.ts";
import { isOpen } from "../storage/filters.ts";
import { IS_REPLY } from "./load.ts";

/** The items waited for, and the last reply seen of each. A wait keeps only this in memory. */
export type Watched = { ids: string[]; seen: number[] };

type Wait = Watched & { keyId: string; recheck: () => void };

const waitsAt = new WeakMap<Desk, Set<Wait>>();

/**
 * Finds what no signal announced: news of the items, or the end of the key. Two statements look for all the waits of
 * a server, however many they are. Whether a wait may still see its items is checked when it reads them.
 * Returns the function that stops it.
 */
export function pollWithOthers(desk: Desk, wait: Wait): () => void {
  const waits = (waitsAt.get(desk) ?? new Set<Wait>()).add(wait);
  if (!waitsAt.has(desk)) void keepPolling(desk, waits);
  return () => waits.delete(wait);
}

async function keepPolling(desk: Desk, waits: Set<Wait>): Promise<void> {
  waitsAt.set(desk, waits);
  for (;;) {
    await sleep(RECHECK_MS, undefined, { ref: false });
    if (waits.size === 0) break;
    // A read that hangs on a dead connection must not hold up the next.
    void recheckDue(desk, waits);
  }
  waitsAt.delete(desk);
}

async function recheckDue({ db, log }: Desk, waits: Set<Wait>): Promise<void> {
  const due = await findDue(db, [...waits]).catch((err: unknown) => {
    log.debug({ err }, "each wait will look for itself, since their shared read failed");
    return waits;
  });
  for (const { recheck } of due) recheck();
}

async function findDue(db: Queryable, waits: Wait[]): Promise<Wait[]> {
  const withNews = new Set(await findItemsWithNews(db, waits));
  const working = new Set(await findWorkingKeys(db, [...new Set(waits.map(({ keyId }) => keyId))]));
  return waits.filter(({ ids, keyId }) => !working.has(keyId) || ids.some((id) => withNews.has(id)));
}

/** Those that are no longer open, or have a reply that some wait has not seen. */
function findItemsWithNews(db: Queryable, waits: Watched[]): Promise<string[]> {
  const [ids, seen] = [waits.flatMap((each) => each.ids), waits.flatMap((each) => each.seen)];
  return queryIds(
    db,
    sql`SELECT id FROM (SELECT id, min(seen) AS seen FROM unnest(${ids}::text[], ${seen}::int[]) each (id, seen) GROUP BY id) w
        WHERE (SELECT ${isOpen(sql`position`)} FROM items WHERE id = w.id) IS NOT TRUE
          OR (SELECT true FROM history h WHERE h."itemId" = w.id AND h.seq > w.seen AND ${IS_REPLY} LIMIT 1)`,
  );
}

import { Block, type Digest, EVERYONE, ItemCause, type NotificationChannel } from "@review-desk/contracts";
import { headlineOf, type Person, present, seesItem } from "@review-desk/domain";
import { z } from "zod";
import { query, type Queryable, queryIds, type Sql, sql } from "../../1-platform/database/client.ts";
import { loadItems } from "../../4-review/items/load.ts";
import { isAwakeFor, isOpen } from "../../4-review/storage/filters.ts";
import { inMineOf, isApprovedBy, namesAssignee } from "../../4-review/storage/people.ts";
import type { News } from "./outbox.ts";

const SHOWN = 10;

type Reader = Person & { email: string; notifyAll: boolean };
type Source = { db: Queryable; url: string };

/** Builds a digest of the news that still applies to this User, or returns null if none does. */
export async function compose(
  source: Source,
  { userId, channel }: { userId: string; channel: NotificationChannel | "push" },
  news: News[],
): Promise<{ reader: Reader; digest: Digest } | null> {
  const reader = await source.db.user.findUnique({
    where: { id: userId, active: true, ...(channel !== "push" && { notifyBy: { has: channel } }) },
  });
  if (!reader) return null;
  const { items, count, named } = await waitingItems(source, reader, news);
  const blocked = await blockedAutomations(source, reader, news);
  const only = items[0]?.item ?? blocked[0];
  if (!only) return null;

  const list = `${source.url}/desk${named || count === 0 ? "" : "?view=everyone"}`;
  const content = { items, count, blocked };
  const url = count + blocked.length === 1 ? only.url : list;
  return { reader, digest: { ...content, headline: headlineOf(content), url } };
}

/** Of the items and Automations in this news, the ids of all that still wait on this User. */
export function stillWaiting(db: Queryable, user: Reader, news: News[]): Promise<string[]> {
  return queryIds(
    db,
    sql`SELECT id FROM items i WHERE ${isNewsTo(user, news)}
        UNION ALL SELECT id FROM automations
        WHERE id = ANY (${idsOf(news, ["blocked"])}::text[]) AND "creatorId" = ${user.id}
          AND status = 'blocked' AND "deletedAt" IS NULL`,
  );
}

const idsOf = (news: News[], causes: string[]) =>
  news.flatMap(({ cause, subjectId }) => (subjectId && causes.includes(cause) ? subjectId : []));

/** For `items i`. Whoever has approved hears of an edit, even if they asked not to hear of Everyone's items. */
function isNewsTo(user: Reader, news: News[]): Sql {
  const edited = idsOf(news, ["edited"]);
  return sql`id = ANY (${idsOf(news, ItemCause.options)}::text[]) AND ${isOpen(sql`position`)}
          AND ${isAwakeFor(user.id, sql`i.id`)}
          AND (${inMineOf(user)}
            OR ${namesAssignee(EVERYONE)} AND (${user.notifyAll} OR id = ANY (${edited}::text[])))
          AND (taken -> 'by' ->> 'id' IS DISTINCT FROM ${user.id} OR id = ANY (${idsOf(news, ["reminded"])}::text[]))
          AND NOT coalesce(${isApprovedBy(user.id)}, false)`;
}

const Counted = z.object({ id: z.string(), count: z.int(), named: z.boolean() });

async function waitingItems({ db, url }: Source, user: Reader, news: News[]) {
  const edited = idsOf(news, ["edited"]);
  const waiting = await query(
    db,
    Counted,
    sql`SELECT id, count(*) OVER ()::int AS count, bool_or(${inMineOf(user)}) OVER () AS named
        FROM items i WHERE ${isNewsTo(user, news)} ORDER BY position, id LIMIT ${SHOWN}`,
  );
  const ids = waiting.map(({ id }) => id);
  const caller = { type: "person", user, via: "web" } as const;
  const items = (await loadItems(db, ids))
    // It may have changed hands between the two reads.
    .filter(({ item }) => !item.outcome && seesItem(caller, item, []))
    .toSorted((a, b) => ids.indexOf(a.item.id) - ids.indexOf(b.item.id))
    .map(({ item, ...relations }) => ({
      // The first cause wins, so that a new item is not announced as a reminder.
      cause: edited.includes(item.id)
        ? "edited"
        : ItemCause.parse(news.find(({ subjectId }) => subjectId === item.id)?.cause),
      item: present(item, relations, caller, url),
    }));
  const { count = 0, named = false } = waiting[0] ?? {};
  return { items, count: count - (ids.length - items.length), named };
}

async function blockedAutomations({ db, url }: Source, user: Reader, news: News[]) {
  const ids = idsOf(news, ["blocked"]);
  if (ids.length === 0) return [];
  const blocked = await db.automation.findMany({
    where: { id: { in: ids }, creatorId: user.id, status: "blocked", deletedAt: null },
    orderBy: { id: "asc" },
  });
  return blocked.map(({ id, name, block }) => ({
    name,
    reason: Block.parse(block).reason,
    url: `${url}/automations/${id}`,
  }));
}

import { type AcknowledgeInput, Reply, type Waited, type WaitInput } from "@review-desk/contracts";
import {
  type AgentCaller,
  ConversationAccess,
  ItemAccess,
  notFound,
  seesItem,
  unchanged,
} from "@review-desk/domain";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { IsoTime, query, type Sql, sql, textArray } from "../../1-platform/database/client.ts";
import { readCursor, writeCursor } from "../../1-platform/database/cursor.ts";
import type { AgentContext, Desk } from "../../2-core/changes/desk.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { identifyAgain, longPoll, type WaitingContext } from "../../2-core/requests/long-poll.ts";
import type { LoadedItem } from "../../2-core/signals/signal.ts";
import { lockedForWriting } from "../conversations/lock.ts";
import { accessColumns } from "../storage/columns.ts";
import { isOpen } from "../storage/filters.ts";
import { moveTurns } from "../turns/move.ts";
import { showItem } from "./get.ts";
import { IS_REPLY, Loaded, selectLoaded } from "./load.ts";
import { lockItemFor } from "./lock.ts";
import { pollWithOthers, type Watched } from "./poll.ts";
import { saveChange } from "./save.ts";

/** For each item, the last reply that was seen. An item's own count follows commit order; a shared one would not. */
const Seen = z.record(z.string(), z.int32());

export async function waitForItems(
  ctx: WaitingContext<AgentCaller>,
  input: WaitInput,
  signal?: AbortSignal,
): Promise<Waited> {
  const { desk } = ctx;
  const { agent, keyId } = ctx.caller;
  const agentId = agent.id;
  const ids = [...new Set(input.ids)];
  const before = new Map(Object.entries(readCursor(Seen, input.after, "after") ?? {}));
  const watched = { ids, seen: ids.map((id) => before.get(id) ?? 0) };
  const topics = ids.map((id) => `item:${id}` as const);

  let handed: LoadedItem | undefined;
  const stopListening = desk.signals.on(topics, (heard) => {
    if (heard?.type === "closed" && isAllTheNews(heard.closed, watched)) handed = heard.closed;
  });
  const { caller } = await longPoll(ctx, {
    topics,
    seconds: input.waitSeconds,
    signal,
    read: async (current) => ({
      caller: current,
      news:
        handed !== undefined || (await desk.readQueues.run(agentId, () => hasNews(desk, current, watched))),
    }),
    isReady: ({ news }) => news,
    pollTogether: keyId ? (recheck) => pollWithOthers(desk, { ...watched, keyId, recheck }) : undefined,
  }).finally(stopListening);

  return desk.readQueues.run(agentId, async (queued) => {
    if (signal?.aborted) throw new TRPCError({ code: "CLIENT_CLOSED_REQUEST" });
    const reader = { desk, caller: queued ? await identifyAgain(ctx) : caller };
    return presentWaited(
      reader,
      watched,
      handed ? [{ ...handed, replies: [] }] : await readItems(desk, watched),
    );
  });
}

function isAllTheNews({ lastReplySeq }: LoadedItem, { ids, seen: [seen = 0] }: Watched): boolean {
  return ids.length === 1 && lastReplySeq <= seen;
}

const NewsCheck = z.object({ item: ItemAccess, linked: z.array(ConversationAccess), news: z.boolean() });

/** Whether any watched item has closed or has a new reply. It reads none of their content. */
async function hasNews(desk: Desk, caller: AgentCaller, watched: Watched): Promise<boolean> {
  const checks = await query(
    desk.db,
    NewsCheck,
    sql`SELECT to_json(i) AS item, NOT (${isOpen(sql`i.position`)}) OR EXISTS (SELECT ${newReplies(sql`i.id`, watched)}) AS news,
          (SELECT coalesce(json_agg(c), '[]') FROM conversations c WHERE i.private AND c.id = ANY (i."conversationIds")) AS linked
        FROM unnest(${textArray(watched.ids)}) wanted, LATERAL (
          SELECT position, ${accessColumns} FROM items WHERE id = wanted LIMIT 1) i`,
  );
  const visible = checks.filter(({ item, linked }) => seesItem(caller, item, linked));
  if (visible.length < watched.ids.length) throw notFound("item");
  return visible.some(({ news }) => news);
}

const ReplyRow = Reply.extend({ seq: z.int(), at: IsoTime });
const WithReplies = Loaded.extend({ replies: z.array(ReplyRow) });

/** In one statement, so that an Outcome never comes without the replies before it. */
function readItems(desk: Desk, watched: Watched) {
  return query(
    desk.db,
    WithReplies,
    sql`SELECT *, (SELECT coalesce(json_agg(h ORDER BY seq), '[]') ${newReplies(sql`loaded.id`, watched)}) AS replies
        FROM (${selectLoaded(watched.ids)}) loaded`,
  );
}

type Row = LoadedItem & Pick<z.infer<typeof WithReplies>, "replies">;

async function presentWaited(reader: AgentContext, { ids, seen }: Watched, rows: Row[]): Promise<Waited> {
  const found = new Map(rows.map((row) => [row.item.id, row]));
  const items = await Promise.all(ids.map((id) => showItem(reader, found.get(id))));
  const places = ids.map((id, index) => [id, found.get(id)?.replies.at(-1)?.seq ?? seen[index]]);
  const replies = rows.flatMap((row) => row.replies).toSorted((a, b) => a.at.localeCompare(b.at));
  return { items, replies, cursor: writeCursor(Object.fromEntries(places)) };
}

/** `FROM` and `WHERE` for an item's unseen replies, as `h`. */
function newReplies(itemId: Sql, { ids, seen }: Watched): Sql {
  return sql`FROM history h WHERE h."itemId" = ${itemId} AND ${IS_REPLY}
    AND h.seq > (${seen}::int[])[array_position(${ids}::text[], ${itemId})]`;
}

/** A script has dealt with what it waited for, so the Turns that would have carried it are finished. */
export function acknowledge(
  { desk, caller }: AgentContext,
  { id, conversationId }: AcknowledgeInput,
): Promise<void> {
  return transact(desk, caller, async (tx) => {
    const item = await lockItemFor(tx, caller, id, [conversationId]);
    const conversation = lockedForWriting(tx, caller, conversationId);
    const aboutIt = sql`t.status = 'queued' AND t."entryId" IN (SELECT id FROM entries WHERE "itemId" = ${id})`;
    await moveTurns(tx, conversation, aboutIt, "finished");
    if (item.outcome && !item.acknowledged && item.agentId === caller.agent.id) {
      saveChange(tx, item, unchanged({ ...item, acknowledged: true }));
    }
  });
}

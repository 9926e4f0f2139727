import { Reply, type Waited, type WaitInput } from "@review-desk/contracts";
import type { AgentCaller } from "@review-desk/domain";
import { z } from "zod";
import { query, type Queryable, sql } from "../database/client.ts";
import { readCursor, writeCursor } from "../database/cursor.ts";
import { type LongCall, longPoll } from "../live/long-poll.ts";
import { showItem } from "./get.ts";
import { Loaded, loading } from "./load.ts";

/** For each item, the last reply that was seen. An item's own count follows commit order; a shared one would not. */
const Seen = z.record(z.string(), z.int32());

const ReplyRow = Reply.extend({ seq: z.int(), at: z.coerce.date().transform((at) => at.toISOString()) });
const WithReplies = Loaded.extend({ replies: z.array(ReplyRow) });

export function waitForItems(
  call: LongCall<AgentCaller>,
  input: WaitInput,
  signal?: AbortSignal,
): Promise<Waited> {
  const ids = [...new Set(input.ids)];
  const before = new Map(Object.entries(readCursor(Seen, input.after, "after") ?? {}));
  const seen = ids.map((id) => before.get(id) ?? 0);

  return longPoll(call, {
    topics: ids.map((id) => `item:${id}` as const),
    seconds: input.waitSeconds,
    signal,
    isReady: ({ items, replies }) => replies.length > 0 || items.some(({ outcome }) => outcome),
    async read(caller) {
      const { desk } = call;
      const rows = await loadWithReplies(desk.db, ids, seen);
      const found = new Map(rows.map((row) => [row.item.id, row]));
      const items = await Promise.all(ids.map((id) => showItem({ desk, caller }, found.get(id))));
      const places = rows.map(({ item, replies }) => [
        item.id,
        replies.at(-1)?.seq ?? before.get(item.id) ?? 0,
      ]);
      const replies = rows.flatMap((row) => row.replies).toSorted((a, b) => a.at.localeCompare(b.at));
      return { items, replies, cursor: writeCursor(Object.fromEntries(places)) };
    },
  });
}

/** In one statement, so that an Outcome never comes without the replies before it. */
function loadWithReplies(db: Queryable, ids: string[], seen: number[]) {
  return query(
    db,
    WithReplies,
    sql`SELECT *, (
          SELECT coalesce(json_agg(h ORDER BY seq), '[]') FROM history h
          WHERE "itemId" = loaded.id AND event = 'replied'
            AND seq > (${seen}::int[])[array_position(${ids}::text[], loaded.id)]) AS replies
        FROM (${loading(ids)}) loaded`,
  );
}

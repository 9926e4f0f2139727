import { summarize, watchThread } from "@review-desk/domain";
import { z } from "zod";
import { query, sql } from "../../1-platform/database/client.ts";
import type { Transaction } from "../../2-core/changes/desk.ts";
import { addNote } from "../../4-review/conversations/save.ts";
import { markThreadDescribed, needsDescribing } from "./channel.ts";
import type { Deliverer } from "./queue.ts";
import { hasTurn, lockThread, queueThread, saveThread, type StoredThread } from "./threads.ts";

/** Posts an idle agent's words in order, one entry to a delivery, and then starts the watch. */
export const threadDeliverer: Deliverer = {
  async prepare(tx, id, { inDoubt }) {
    const { thread, conversation } = await lockThread(tx, id);
    if (!conversation) return null;
    const place = { channel: thread.channel, ts: thread.ts };
    const mayPost = inDoubt || !(await hasTurn(tx, conversation.id));
    const words = mayPost ? await nextWords(tx, thread) : undefined;
    if (words ? needsDescribing(thread, tx.now) : !thread.describedAt)
      return { kind: "describe", channel: thread.channel, threadTs: thread.ts };

    if (words) {
      const text = conversation.private && thread.channelKind === "public" ? null : words.text;
      const { url } = summarize(conversation, tx.desk.url);
      return { kind: "words", id: words.id, thread: place, text, url };
    }
    await watchIfIdle(tx, thread, conversation.id);
    return null;
  },

  async recordResult(tx, id, result) {
    if (result.type === "retry") return;
    const { thread, conversation } = await lockThread(tx, id);
    if (result.type === "described") {
      await markThreadDescribed(tx, id, result.channel);
      return queueThread(tx, thread);
    }
    const words = await nextWords(tx, thread);
    if (!conversation) return;
    if (!words) return watchIfIdle(tx, thread, conversation.id);
    if (result.type === "given_up")
      addNote(tx, conversation, `The agent's words were not posted. ${result.fault}`);
    await saveThread(tx, thread, { postedSeq: words.seq });
    await queueThread(tx, thread);
  },
};

async function watchIfIdle(tx: Transaction, thread: StoredThread, conversationId: string): Promise<void> {
  if (thread.status !== "active" || (await hasTurn(tx, conversationId))) return;
  await saveThread(tx, thread, watchThread(tx.now));
}

const WordsRow = z.object({ id: z.string(), seq: z.int(), text: z.string() });

/** The agent's first message not yet posted, passing over those that it followed with another in the same Turn. */
async function nextWords(tx: Transaction, { conversationId, postedSeq }: StoredThread) {
  const [words] = await query(
    tx.db,
    WordsRow,
    sql`WITH said AS (
          SELECT id, seq, text, "createdAt" FROM entries
          WHERE "conversationId" = ${conversationId} AND seq > ${postedSeq}
            AND author ->> 'type' = 'agent' AND detail ->> 'kind' = 'message')
        SELECT id, seq, text FROM said WHERE NOT EXISTS (
          SELECT FROM turns t, said later
          WHERE t."conversationId" = ${conversationId} AND later.seq > said.seq
            AND t."claimedAt" <= said."createdAt" AND later."createdAt" <= t."updatedAt")
        ORDER BY seq LIMIT 1`,
  );
  return words;
}

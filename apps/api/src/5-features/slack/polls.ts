import type { BeginRoundInput, ChannelReadInput, Round, ThreadReadInput } from "@review-desk/contracts";
import {
  backOff,
  closeThread,
  secondsAfter,
  SLACK_SECONDS,
  slackTsOf,
  THE_DESK,
  WATCH_EXPIRED,
  watchHasEnded,
} from "@review-desk/domain";
import { z } from "zod";
import { execute, query, queryIds, sql } from "../../1-platform/database/client.ts";
import type { Desk, Transaction } from "../../2-core/changes/desk.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { endConversation } from "../../4-review/conversations/close.ts";
import { lockItems } from "../../4-review/items/lock.ts";
import { openItemsOf, withDescendants } from "../../4-review/storage/linked-items.ts";
import { lockWithApprovals } from "../../4-review/storage/locks.ts";
import { describeDueChannel } from "./describe-channels.ts";
import { describeIfStale } from "./descriptions.ts";
import { presentIds } from "./move-channel.ts";
import { THE_APP } from "./status.ts";
import { lockThread, saveThread } from "./threads.ts";

/** Describing a private channel takes several calls, which share Slack's rate limits with what people do. */
const ROUNDS_PER_DESCRIPTION = 3;

const Clock = z.object({ now: z.date() });

/** Returns null if another app has just begun a round. */
export function beginRound(desk: Desk, { channels, apartSeconds }: BeginRoundInput): Promise<Round | null> {
  return transact(desk, null, async (tx) => {
    const [round] = await query(
      tx.db,
      Clock,
      sql`INSERT INTO slack_apps AS a (id, "roundAt") VALUES (${THE_APP}, now())
          ON CONFLICT (id) DO UPDATE SET "roundAt" = now()
          WHERE (a."roundAt" > now() - make_interval(secs => ${apartSeconds})) IS NOT TRUE RETURNING now()`,
    );
    if (!round) return null;
    const { now } = round;
    await describeDueChannel(tx, now, apartSeconds * ROUNDS_PER_DESCRIPTION);
    return {
      beganAt: now.toISOString(),
      channels: await cursorsOf(tx, await presentIds(tx.db, channels), now),
      thread: await dueThread(tx, now),
    };
  });
}

const DuePoll = z.object({ id: z.string(), oldest: z.string() });

/** The one that is furthest behind comes first, so that a rate limit starves none. */
async function cursorsOf({ db }: Transaction, ids: string[], now: Date): Promise<Round["channels"]> {
  const { firstRound, overlap } = SLACK_SECONDS;
  const lastPoll = slackTsOf(secondsAfter(now, overlap - firstRound));
  await db.slackChannel.createMany({ data: ids.map((id) => ({ id, lastPoll })), skipDuplicates: true });
  return query(
    db,
    DuePoll,
    sql`SELECT id, greatest("lastPoll"::numeric - ${overlap}::int, 0)::text AS oldest FROM slack_channels
        WHERE id = ANY (${ids}::text[]) ORDER BY "lastPoll"::numeric`,
  );
}

/** Backs off before the read, so that an unreadable thread does not keep the others waiting. */
async function dueThread(tx: Transaction, now: Date): Promise<Round["thread"]> {
  // Threads that wait for days on an open item must not slow those in which people are talking.
  const [dueId] = await queryIds(
    tx.db,
    sql`SELECT id FROM slack_threads WHERE "closedAt" IS NULL AND "nextPollAt" <= now()
        ORDER BY "lastActivity" < now() - interval '10 minutes', "nextPollAt" LIMIT 1`,
  );
  if (!dueId) return null;
  const { thread } = await lockThread(tx, dueId);
  await saveThread(tx, thread, backOff(thread, now));
  return { id: thread.id, channel: thread.channel, ts: thread.ts, oldest: thread.lastSeenReplyTs };
}

/** Every message of the channel up to the round's beginning has been stored. */
export async function markChannelRead({ db }: Desk, { id, beganAt }: ChannelReadInput): Promise<void> {
  const lastPoll = slackTsOf(new Date(beganAt));
  await execute(
    db,
    sql`UPDATE slack_channels SET "lastPoll" = ${lastPoll}
    WHERE id = ${id} AND "lastPoll"::numeric < ${lastPoll}::text::numeric`,
  );
}

/** Every reply up to `latest` has been stored. If the window had ended by then, the thread closes. */
export function markThreadRead(desk: Desk, { id, beganAt, latest }: ThreadReadInput): Promise<void> {
  return transact(desk, null, async (tx) => {
    const { thread, conversation } = await lockThread(tx, id);
    if (latest && Number(latest) > Number(thread.lastSeenReplyTs)) {
      await saveThread(tx, thread, { lastSeenReplyTs: latest });
    }
    // An event may have gone missing, and an app that only polls gets none.
    await describeIfStale(tx, thread.channel);
    if (!watchHasEnded(thread, new Date(beganAt))) return;
    if (!conversation) return saveThread(tx, thread, closeThread(WATCH_EXPIRED, tx.now));

    // Closing would cancel a descendant's open approval, which no timer but its own may do.
    const approvals = await lockWithApprovals(tx, withDescendants(conversation.id), lockItems);
    const openItems = await execute(tx.db, sql`SELECT ${openItemsOf(sql`${conversation.id}`)} LIMIT 1`);
    if (openItems > 0 || approvals.some(({ outcome }) => !outcome)) return;
    endConversation(tx, conversation, { by: THE_DESK, reason: WATCH_EXPIRED });
  });
}

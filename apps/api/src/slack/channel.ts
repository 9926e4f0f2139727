import { EVERYONE, type SlackChannel } from "@review-desk/contracts";
import { sameMembers, secondsAfter, type StoredConversation, THE_DESK } from "@review-desk/domain";
import type { Transaction } from "../changes/transaction.ts";
import { sql } from "../database/client.ts";
import { findDefaultAssignee } from "../items/assignees.ts";
import { lockItems } from "../items/lock.ts";
import { saveChange } from "../items/save.ts";
import { hint } from "../live/signal.ts";
import { lockThread, saveThread, type StoredThread } from "./threads.ts";

/** People join channels, and channels are shared or made private. */
export const DESCRIPTION_SECONDS = 300;

export function needsDescribing({ describedAt }: StoredThread, now: Date): boolean {
  return describedAt === null || secondsAfter(describedAt, DESCRIPTION_SECONDS) < now;
}

/** What the app found as it read the thread itself, which therefore exists. */
export async function markThreadDescribed(
  tx: Transaction,
  threadId: string,
  channel: SlackChannel,
): Promise<void> {
  await respectChannel(tx, threadId, channel);
  await tx.db.slackThread.update({ where: { id: threadId }, data: { describedAt: tx.now } });
}

/** Makes a thread's Conversation as private as its channel. Nothing makes it public again. */
export async function respectChannel(
  tx: Transaction,
  threadId: string,
  channel: SlackChannel,
): Promise<void> {
  const { thread, conversation } = await lockThread(tx, threadId);
  const members = await tx.db.user.findMany({
    where: { email: { in: channel.emails }, active: true },
    select: { id: true, name: true },
  });
  // Those whom an agent named keep their place, whoever comes and goes.
  const named = conversation?.participantIds.filter((id) => !thread.memberIds.includes(id)) ?? [];
  const memberIds = members.map(({ id }) => id).filter((id) => !named.includes(id));
  const readerId = channel.kind === "dm" ? (members[0]?.id ?? null) : null;
  await saveThread(tx, thread, { channelKind: channel.kind, readerId });
  if (!conversation || channel.kind === "public") return;

  if (!sameMembers(memberIds, thread.memberIds)) await saveThread(tx, thread, { memberIds });
  const participantIds = [...named, ...memberIds];
  const wasPrivate = conversation.private;
  if (wasPrivate && sameMembers(participantIds, conversation.participantIds)) return;
  tx.saveConversation(conversation, { private: true, participantIds });
  tx.signals.push(hint({ type: "all" }));
  if (!wasPrivate) await makeItemsPrivate(tx, conversation, members);
}

/** A private item cannot be Everyone's, so those who can read the channel take Everyone's place. */
async function makeItemsPrivate(
  tx: Transaction,
  conversation: StoredConversation,
  members: { id: string; name: string }[],
): Promise<void> {
  const linked = sql`WHERE i.id IN (SELECT "itemId" FROM links WHERE "conversationId" = ${conversation.id}) ORDER BY i.id`;
  const heirs = members.length > 0 ? members : [await findDefaultAssignee(tx.db, THE_DESK, conversation)];
  for (const item of await lockItems(tx, linked)) {
    const assigneeIds = item.assigneeIds.flatMap((id) =>
      id === EVERYONE ? heirs.map((heir) => heir.id) : id,
    );
    const text = heirs.map(({ name }) => name).join(", ");
    saveChange(tx, item, {
      item: { ...item, private: true, assigneeIds: [...new Set(assigneeIds)] },
      events: item.assigneeIds.includes(EVERYONE) ? [{ event: "reassigned", by: THE_DESK, text }] : [],
    });
  }
}

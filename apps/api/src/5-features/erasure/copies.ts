import { type Erasure, eventVerbs, type HistoryEvent } from "@review-desk/contracts";
import {
  decisionOn,
  describeErasure,
  ERASED_EDITS,
  ERASED_TITLE,
  ERASED_WORDS,
  failureOf,
  isNamedAfter,
  type StoredItem,
} from "@review-desk/domain";
import { execute, queryIds, type Sql, sql } from "../../1-platform/database/client.ts";
import type { Transaction } from "../../2-core/changes/desk.ts";
import { eraseReplies } from "../../2-core/requests/record.ts";
import { eraseFiles } from "../../4-review/attachments/files.ts";
import { saveConversation } from "../../4-review/conversations/save.ts";
import { lockConversations } from "../../4-review/storage/locks.ts";

/**
 * Erases what other tables hold of an item, which is given as it was. Jobs, notifications and Slack's deliveries
 * hold only its id, and read it as they leave.
 */
export async function eraseCopies(tx: Transaction, item: StoredItem, erasure: Erasure): Promise<void> {
  // These include the Conversations that it is no longer linked to.
  const ids = await queryIds(
    tx.db,
    sql`SELECT DISTINCT "conversationId" AS id FROM entries WHERE "itemId" = ${item.id}`,
  );
  for (const conversation of await lockConversations(tx, ids)) {
    if (isNamedAfter(conversation.title, item)) saveConversation(tx, conversation, { title: ERASED_TITLE });
    else tx.emit({ type: "conversationChanged", conversation });
  }
  const statements = [
    inHistory(item),
    inCardsAndMessages(item, erasure),
    inNotedWords(item),
    inToolCalls(item, ids),
    ...inRetries(item, ids),
    ...inAdmittedRun(item),
  ];
  for (const statement of statements) await execute(tx.db, statement);
  await eraseFiles(tx.db, item.id);
  await eraseReplies(tx.db, item.id);
}

/** The text of these is the desk's own: people's names, or a report. */
const WITHOUT_CONTENT: HistoryEvent[] = [
  "reassigned",
  "forwarded",
  "escalated",
  "approval_uncounted",
  "grant_reported",
];

const inHistory = ({ id }: StoredItem) => sql`
  UPDATE history SET
    edits = CASE WHEN (edits -> 'before')::jsonb <> (edits -> 'after')::jsonb
      THEN ${JSON.stringify({ before: {}, after: ERASED_EDITS })}::text::json END,
    text = CASE WHEN text IS NOT NULL THEN ${ERASED_WORDS} END
  WHERE "itemId" = ${id} AND event <> ALL (${WITHOUT_CONTENT}::text[])`;

/** A Turn reads its message from here as it is claimed, so one that is still queued tells its agent of the erasure. */
function inCardsAndMessages({ id }: StoredItem, erasure: Erasure): Sql {
  const happened = sql`coalesce((author ->> 'name') || ' ' || (${JSON.stringify(eventVerbs)}::text::json ->> (detail ->> 'event'))
    || ' an item.', 'An approval expired undecided.')`;
  return sql`UPDATE entries SET
      text = CASE WHEN detail ->> 'kind' = 'card' THEN ${ERASED_TITLE}
        ELSE ${happened} || ${`\n${describeErasure(erasure)}\nItem: ${id}`} END,
      detail = CASE WHEN detail ->> 'kind' = 'card' THEN detail
        ELSE json_build_object('kind', detail -> 'kind', 'event', detail -> 'event', 'title', ${ERASED_TITLE}::text,
          'words', CASE WHEN detail ->> 'words' IS NOT NULL THEN ${ERASED_WORDS}::text END) END
    WHERE "itemId" = ${id}`;
}

const inNotedWords = ({ id }: StoredItem) => sql`
  UPDATE noted_words SET text = ${ERASED_WORDS}
  WHERE "entryId" = ANY (ARRAY(SELECT id FROM entries WHERE "itemId" = ${id})) AND text IS NOT NULL`;

/** A worker may record its calls: those that added or read the item name it, and an approved one has its input. */
function inToolCalls(item: StoredItem, conversationIds: string[]): Sql {
  const isTheCall =
    item.kind === "approval"
      ? sql`text = ${item.approval.tool} AND CASE WHEN json_typeof(detail -> 'call' -> 'input') = 'object' THEN
          (detail -> 'call' -> 'input')::jsonb - ${item.approval.secretInputs}::text[] IN (
            SELECT input - ${item.approval.secretInputs}::text[] FROM jsonb_array_elements(${JSON.stringify([
              item.approval.input,
              { ...item.approval.input, ...item.approval.edits },
            ])}::text::jsonb) input) END`
      : sql`false`;
  return sql`UPDATE entries SET detail = json_build_object('kind', 'tool_call', 'call', json_build_object(
      'tool', text, 'input', '{}'::json, 'result', ${ERASED_WORDS}::text, 'isError', detail -> 'call' -> 'isError'))
    WHERE "conversationId" = ANY (${conversationIds}::text[]) AND detail ->> 'kind' = 'tool_call'
      AND (strpos(detail::text, ${item.id}) > 0 OR ${isTheCall})`;
}

/** Each repeat of a failure leaves its words in a note, and the answer's instructions go on the Turns that it lets run. */
function inRetries(item: StoredItem, conversationIds: string[]): Sql[] {
  if (!failureOf(item) || !item.outcome) return [];
  const affected = sql`"conversationId" = ANY (${conversationIds}::text[]
    || ARRAY(SELECT id FROM conversations WHERE "automationId" = ${item.automationId} AND "updatedAt" >= ${item.createdAt}))`;
  return [
    sql`UPDATE entries SET text = ${ERASED_WORDS} WHERE ${affected} AND detail ->> 'kind' = 'note' AND text = ${item.body}`,
    sql`UPDATE turns SET instructions = ${ERASED_WORDS} WHERE ${affected} AND instructions = ${decisionOn(item.outcome).instructions}`,
  ];
}

/** An admission's input is a copy of its run's payload. */
function inAdmittedRun(item: StoredItem): Sql[] {
  if (item.kind !== "approval" || item.approval.raisedBy !== "admission") return [];
  return [
    sql`UPDATE entries SET detail = (detail::jsonb - 'payloadText')::json
        WHERE "conversationId" = ANY (${item.conversationIds}::text[]) AND seq = 1`,
  ];
}

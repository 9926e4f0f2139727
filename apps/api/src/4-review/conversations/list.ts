import { type ConversationPage, Id, type ListConversationsInput } from "@review-desk/contracts";
import { z } from "zod";
import { execute, join, type Sql, sql } from "../../1-platform/database/client.ts";
import { CursorTime, pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import type { PersonContext } from "../../2-core/changes/desk.ts";
import { waitsOnUser } from "../storage/linked-items.ts";
import { conversationVisibleTo } from "../storage/people.ts";
import { LATEST_FIRST, readRows } from "./rows.ts";
import { matchingWords } from "./search.ts";
import { conversationsAmong, waitingOn } from "./waiting.ts";

/** How many Conversations are tried in order, before what is wanted counts as rare. */
const WALKED = 1000;

/**
 * An Agent, an Automation and being open each have an index in the list's order. Words and waiting have none. If they are
 * common, the next few Conversations fill the page. If they are rare, their own index finds them all, to be sorted.
 */
export async function listConversations(
  ctx: PersonContext,
  input: ListConversationsInput,
): Promise<ConversationPage> {
  const { user } = ctx.caller;
  const { waitingOnYou, limit } = input;
  const ordered = all([conversationVisibleTo(user.id), ...orderedFilters(input)]);
  const words = await matchingWords(ctx.desk.db, input.query);
  const unordered = [...words, ...(waitingOnYou ? [waitsOnUser(sql`c.id`, user)] : [])];
  const readFrom = (source: Sql, conditions: Sql[]) =>
    readRows(ctx, sql`SELECT c.* FROM ${source} WHERE ${all(conditions)} ${LATEST_FIRST} LIMIT ${limit + 1}`);

  const inOrder = sql`FROM conversations c WHERE ${ordered} ${LATEST_FIRST}`;
  const hasUnwalked = async () =>
    (await execute(ctx.desk.db, sql`SELECT ${inOrder} OFFSET ${WALKED} LIMIT 1`)) > 0;
  let found = await readFrom(sql`(SELECT * ${inOrder} LIMIT ${WALKED}) c`, unordered);
  if (unordered.length > 0 && found.length <= limit && (await hasUnwalked())) {
    found = waitingOnYou
      ? await readFrom(conversationsAmong(waitingOn(user)), [ordered, ...words])
      : await readFrom(sql`(SELECT * FROM conversations c WHERE ${all(words)} OFFSET 0) c`, [ordered]);
  }
  const { rows, nextCursor } = pageOf(found, limit, ({ updatedAt, id }) => [updatedAt, id]);
  return { conversations: rows, nextCursor };
}

const Place = z.tuple([CursorTime, Id]);

function orderedFilters({ agentId, automationId, status, cursor }: ListConversationsInput): Sql[] {
  const after = readCursor(Place, cursor);
  const filters: Sql[] = [];
  if (agentId) filters.push(sql`c."agentId" = ${agentId}`);
  if (automationId) filters.push(sql`c."automationId" = ${automationId}`);
  if (status) filters.push(status === "open" ? sql`c."closedAt" IS NULL` : sql`c."closedAt" IS NOT NULL`);
  if (after) filters.push(sql`(c."updatedAt", c.id) < (${after[0]}::timestamptz, ${after[1]})`);
  return filters;
}

const all = (conditions: Sql[]) => join([sql`true`, ...conditions], " AND ");

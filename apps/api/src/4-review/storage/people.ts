import { assigneeIdsOf, type Member } from "@review-desk/domain";
import { join, type Sql, sql } from "../../1-platform/database/client.ts";

// These are the SQL versions of the domain's rules about people.

/** `seesItem`, for `items i` and a reader of these assignees' private items. */
export function itemVisibleTo(assigneeIds: string[]): Sql {
  return assigneeIds.length === 0 ? sql`NOT i.private` : sql`(NOT i.private OR ${namesAnyOf(assigneeIds)})`;
}

/** `seesConversation`, for `conversations c` and a User. */
export function conversationVisibleTo(userId: string): Sql {
  return sql`(NOT c.private OR c."ownerId" = ${userId} OR ${userId} = ANY (c."participantIds"))`;
}

/** `isNamedOn`, for `items i` and the id of a User, or Everyone. */
export function namesAssignee(id: string | Sql): Sql {
  return sql`${id} = ANY (i."assigneeIds")`;
}

/** `isInMineOf`, for `items i`. */
export const inMineOf = (user: Member) => namesAnyOf(assigneeIdsOf(user));

export const namesAnyOf = (ids: string[]) => sql`i."assigneeIds" && ${ids}::text[]`;

/** `hasApproved`, for `items i`. It is null for an item that is no approval. */
export function isApprovedBy(userId: string): Sql {
  return sql`(i.approval -> 'approvedBy')::jsonb @> ${JSON.stringify([{ id: userId }])}::text::jsonb`;
}

/** Selects every column of the Users whom these assignee ids name, alone or through a Group. */
export function usersNamedBy(ids: Sql): Sql {
  return sql`SELECT * FROM users WHERE id = ANY (${ids})
    OR permissions && ARRAY(SELECT substr(id, 2) FROM unnest(${ids}) id WHERE starts_with(id, '@'))`;
}

/** A JSON list of `AssignedUser`: the Users and Groups among these assignee ids. */
export function assigneesNamedBy(ids: Sql): Sql {
  return sql`(SELECT coalesce(json_agg(named), '[]') FROM (
    SELECT id, name, active FROM users WHERE id = ANY (${ids})
    UNION ALL
    SELECT g.id, substr(g.id, 2), EXISTS (SELECT FROM users WHERE permissions @> ARRAY[substr(g.id, 2)] AND active)
    FROM unnest(${ids}) g (id) WHERE starts_with(g.id, '@')) named)`;
}

/** In `open_links` and `questions`, the `whose` of every public item. A User sees those rows, their own and their Groups'. */
export const PUBLIC = "";

/** A `FROM` item with one `w.whose` for each, so that a `LATERAL` can read one range of an index for each. */
export function eachOf(whose: string[]): Sql {
  return sql`(VALUES ${join(whose.map((id) => sql`(${id}::text)`))}) w (whose)`;
}

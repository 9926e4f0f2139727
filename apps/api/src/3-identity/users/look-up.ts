import { Away, type Named, type SearchUsersInput, User, UserContact } from "@review-desk/contracts";
import { badInput } from "@review-desk/domain";
import { z } from "zod";
import { query, type Queryable, sql, textArray } from "../../1-platform/database/client.ts";
import type { Desk } from "../../2-core/changes/desk.ts";

export const FoundUser = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  active: z.boolean(),
});
export type FoundUser = z.infer<typeof FoundUser>;

export async function findUsers(db: Queryable, references: string[], field: string): Promise<Named[]> {
  const found = await lookUpUsers(db, references);
  const users = new Set(references.map((reference) => activeUserAmong(found, reference, field)));
  return [...users].map(({ id, name }) => ({ id, name }));
}

/** Unlike `findUsers`, this includes deactivated Users and ignores unknown references. */
export async function lookUpUsers(db: Queryable, references: string[]): Promise<FoundUser[]> {
  if (references.length === 0) return [];
  const emails = references.map((reference) => reference.toLowerCase());
  return query(
    db,
    FoundUser,
    sql`SELECT id, name, email, active FROM users
        WHERE id = ANY (${textArray(references)}) OR email = ANY (${textArray(emails)})`,
  );
}

export function activeUserAmong(found: FoundUser[], reference: string, field: string): FoundUser {
  const user = userAmong(found, reference, field);
  if (user.active) return user;
  throw badInput(field, `"${reference}" (${user.name}) is deactivated. Name someone else.`);
}

export function userAmong(found: FoundUser[], reference: string, field: string): FoundUser {
  const user = found.find(({ id, email }) => id === reference || email === reference.toLowerCase());
  if (user) return user;
  throw badInput(
    field,
    `There is no User "${reference}". Give a User's email or id. An agent can find them with agent.users.search.`,
  );
}

const away = Away.extend({ until: z.coerce.date().transform((time) => time.toISOString()) })
  .nullable()
  .transform((found) => found ?? undefined);

const AWAY = sql`(SELECT json_build_object('until', until, 'cover',
    (SELECT json_build_object('id', id, 'name', name) FROM users cover WHERE id = "coverId" AND active))
  FROM absences WHERE "userId" = users.id AND until > now()) AS away`;

const UserRow = User.extend({ away });

export function listUsers(desk: Desk) {
  return query(
    desk.db,
    UserRow,
    sql`SELECT id, name, email, role::text, active, permissions, ${AWAY} FROM users
        ORDER BY active DESC, lower(name), id`,
  );
}

const ContactRow = UserContact.extend({ away });

/** Only active Users, since an agent searches for someone to assign. */
export function searchUsers(desk: Desk, input: SearchUsersInput) {
  const part = input.query.trim();
  return query(
    desk.db,
    ContactRow,
    sql`SELECT id, name, email, ${AWAY} FROM users
        WHERE active AND (strpos(lower(name), lower(${part})) > 0 OR strpos(email, lower(${part})) > 0)
        ORDER BY lower(name), id LIMIT ${input.limit}`,
  );
}

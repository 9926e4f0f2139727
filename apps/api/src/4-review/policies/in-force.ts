import { Named } from "@review-desk/contracts";
import {
  type CompiledPolicy,
  compilePolicy,
  type Decider,
  Person,
  type PoliciesInForce,
  PolicySet,
  StoredPolicy,
} from "@review-desk/domain";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Queryable, queryOne, type Sql, sql } from "../../1-platform/database/client.ts";

const Stored = z.object({
  policies: z.array(StoredPolicy),
  authors: z.array(Person.extend({ active: z.boolean() })),
  version: z.string().nullable(),
});

export type Compiled = { set: PolicySet; authors: Decider[] };

// Each key names one state of the database for good, so nothing here can go stale.
const deskWide = new LRUCache<string, Compiled>({ max: 4 });
const compiledPolicies = new LRUCache<string, CompiledPolicy>({ max: 5000 });

const StoredForAgent = Stored.extend({ agent: Named });

/**
 * Read this once the Conversation is locked, so that it holds every change that committed before. Usually it is one
 * statement, since the desk-wide Policies are read only when their version is new to this server.
 */
export async function loadPoliciesInForce(
  db: Queryable,
  { conversationId, agentId }: { conversationId: string; agentId: string },
): Promise<PoliciesInForce> {
  const { agent, ...bound } = await queryOne(
    db,
    StoredForAgent,
    sql`SELECT *, (SELECT json_build_object('id', id, 'name', name) FROM agents WHERE id = ${agentId}) AS agent
        FROM (${selectStored(sql`${boundToLineOf(conversationId)} AND ${isMeantFor(agentId)}`)}) stored`,
  );
  const parts = bound.version === null ? [] : [deskWide.get(bound.version) ?? (await loadDeskWide(db))];
  if (bound.policies.length > 0) parts.push(compile(bound));
  return { sets: parts.map(({ set }) => set), authors: parts.flatMap(({ authors }) => authors), agent };
}

/** Any Agent can open a child of a Conversation that it sees, so an allow passes to another Agent only by naming it. */
function isMeantFor(agentId: string): Sql {
  return sql`(p.effect <> 'allow' OR p."agentIds" IS NOT NULL
    OR (SELECT "agentId" FROM conversations WHERE id = p."conversationId") = ${agentId})`;
}

/** The Policies that would hold beside a draft, without the one that it replaces. */
export async function loadPoliciesBeside(
  db: Queryable,
  conversationId: string | null,
  replacedId = "",
): Promise<Compiled> {
  const bound = conversationId === null ? sql`false` : boundToLineOf(conversationId);
  return compile(
    await queryOne(db, Stored, selectStored(sql`p.id <> ${replacedId} AND (${DESK_WIDE} OR ${bound})`)),
  );
}

/** For `policies p`: it is bound to this Conversation or to an ancestor, and has not ended. */
export function boundToLineOf(conversationId: string): Sql {
  return sql`p."conversationId" = ANY (ARRAY(
      WITH RECURSIVE line AS (
        SELECT id, "parentId", "closedAt" FROM conversations WHERE id = ${conversationId}
        UNION ALL SELECT c.id, c."parentId", c."closedAt" FROM conversations c JOIN line ON c.id = line."parentId")
      SELECT id FROM line WHERE "closedAt" IS NULL))
    AND ${UNEXPIRED}`;
}

export const UNEXPIRED = sql`(p."expiresAt" IS NULL OR p."expiresAt" > now())`;

const DESK_WIDE = sql`p."conversationId" IS NULL AND ${UNEXPIRED}`;

async function loadDeskWide(db: Queryable): Promise<Compiled> {
  const stored = await queryOne(db, Stored, selectStored(DESK_WIDE));
  const compiled = compile(stored);
  if (stored.version !== null) deskWide.set(stored.version, compiled);
  return compiled;
}

function selectStored(which: Sql): Sql {
  return sql`WITH chosen AS (SELECT * FROM policies p WHERE ${which})
    SELECT (SELECT coalesce(json_agg(chosen), '[]') FROM chosen) AS policies,
      (SELECT coalesce(json_agg(author), '[]') FROM (
        SELECT id, name, role, permissions, active FROM users
        WHERE id = ANY (ARRAY(SELECT author ->> 'id' FROM chosen WHERE effect = 'allow'))) author) AS authors,
      (SELECT version FROM policy_version WHERE "only") AS version`;
}

function compile({ policies, authors }: z.infer<typeof Stored>): Compiled {
  const compiled = policies.map((policy) => {
    const key = `${policy.id}:${policy.revision}:${policy.updatedAt.getTime()}`;
    const known = compiledPolicies.get(key) ?? compilePolicy(policy);
    compiledPolicies.set(key, known);
    return known;
  });
  return { set: new PolicySet(compiled), authors };
}

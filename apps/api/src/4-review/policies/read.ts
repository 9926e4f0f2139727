import { EVERYONE, type ListPoliciesInput, type Policy } from "@review-desk/contracts";
import {
  assigneeIdsOf,
  notFound,
  type Person,
  presentAssignees,
  type Standing,
  type StoredAsk,
  StoredPolicy,
  whyNotChange,
  whyNotDelete,
} from "@review-desk/domain";
import { z } from "zod";
import {
  IsoTime,
  query,
  type Queryable,
  queryOne,
  type Sql,
  sql,
  textArray,
} from "../../1-platform/database/client.ts";
import type { PersonContext } from "../../2-core/changes/desk.ts";
import { findConversation } from "../conversations/find.ts";
import { assigneesNamedBy, conversationVisibleTo } from "../storage/people.ts";
import { boundToLineOf, UNEXPIRED } from "./in-force.ts";

/** For `policies p`. */
export const CONVERSATION_IS_OPEN = sql`NOT EXISTS (
  SELECT FROM conversations WHERE id = p."conversationId" AND "closedAt" IS NOT NULL)`;

/** A desk-wide Policy stays listed for a while after it has expired, so that its end is no mystery. */
export async function listPolicies(reader: PersonContext, { conversationId }: ListPoliciesInput) {
  const which = conversationId
    ? boundToLineOf((await findConversation(reader, conversationId)).id)
    : sql`(p."conversationId" IS NULL OR ${UNEXPIRED} AND ${CONVERSATION_IS_OPEN})`;
  return { policies: await readPolicies(reader.desk.db, reader.caller.user, which) };
}

export async function getPolicy(db: Queryable, reader: Person | null, id: string): Promise<Policy> {
  const [policy] = await readPolicies(db, reader, sql`p.id = ${id}`);
  if (!policy) throw notFound("Policy");
  return policy;
}

/** For `policies p`. Someone who is asked in a private Conversation may write a Policy for it, without seeing it. */
export function policyVisibleTo(reader: Person | null): Sql {
  if (!reader) return sql`true`;
  return sql`(p."conversationId" IS NULL OR p.author ->> 'id' = ${reader.id}
    OR EXISTS (SELECT FROM conversations c WHERE c.id = p."conversationId" AND ${conversationVisibleTo(reader.id)}))`;
}

const Row = z.object({
  policy: StoredPolicy,
  inactive: z.enum(["expired", "conversation_closed", "author_deactivated"]).nullable(),
  matches: z.number(),
  lastMatchedAt: IsoTime.nullable(),
});

/** `which` is a condition on `policies p`. A null reader is the operator, who reads and may change all. */
export async function readPolicies(db: Queryable, reader: Person | null, which: Sql): Promise<Policy[]> {
  const rows = await query(
    db,
    Row,
    sql`SELECT to_json(p) AS policy, tally.*,
          CASE WHEN NOT ${UNEXPIRED} THEN 'expired'
               WHEN NOT ${CONVERSATION_IS_OPEN} THEN 'conversation_closed'
               WHEN effect = 'allow' AND EXISTS (SELECT FROM users WHERE id = author ->> 'id' AND NOT active)
                 THEN 'author_deactivated' END AS inactive
        FROM policies p, LATERAL (
          SELECT coalesce(sum(matches), 0)::float AS matches, max("lastAt") AS "lastMatchedAt"
          FROM policy_tallies WHERE "policyId" = p.id) tally
        WHERE ${which} AND ${policyVisibleTo(reader)} ORDER BY p.id`,
  );
  const policies = rows.map(({ policy }) => policy);
  const names = await findNames(db, policies);
  const standing = reader && (await findStanding(db, reader, policies));
  return rows.map(({ policy, ...state }) => {
    const refused = reader &&
      standing && { update: whyNotChange(policy, reader), delete: whyNotDelete(policy, reader, standing) };
    const allowedActions = (["update", "delete"] as const).filter((action) => !refused?.[action]);
    return { ...presentPolicy(policy, names), ...state, allowedActions };
  });
}

const Ties = z.object({ ownedAgentIds: z.array(z.string()), conversationIds: z.array(z.string()) });

export function findStanding(
  db: Queryable,
  user: Person,
  policies: Pick<StoredPolicy, "conversationId">[],
): Promise<Standing> {
  const bound = policies.flatMap(({ conversationId }) => conversationId ?? []);
  return queryOne(
    db,
    Ties,
    sql`WITH owned AS (SELECT id FROM agents WHERE "ownerId" = ${user.id})
        SELECT ARRAY(SELECT id FROM owned) AS "ownedAgentIds", ARRAY(
          SELECT id FROM conversations c WHERE id = ANY (${textArray(bound)}) AND (
            "agentId" IN (SELECT id FROM owned) AND ${conversationVisibleTo(user.id)}
            OR EXISTS (SELECT FROM questions WHERE "conversationId" = c.id
              AND whose = ANY (${[...assigneeIdsOf(user), EVERYONE]}::text[])))) AS "conversationIds"`,
  );
}

const Names = z.object({
  agents: z.record(z.string(), z.string()),
  emails: z.record(z.string(), z.string()),
  people: z.array(z.object({ id: z.string(), name: z.string(), active: z.boolean() })),
});

function findNames(db: Queryable, policies: StoredPolicy[]) {
  const agentIds = textArray(policies.flatMap((policy) => policy.agentIds ?? []));
  const named = policies.flatMap(({ ask }) => [...(ask?.assigneeIds ?? []), ...(ask?.escalate?.toIds ?? [])]);
  const peopleIds = textArray([...new Set(named)]);
  return queryOne(
    db,
    Names,
    sql`SELECT (SELECT coalesce(json_object_agg(id, name), '{}') FROM agents WHERE id = ANY (${agentIds})) AS agents,
          (SELECT coalesce(json_object_agg(id, email), '{}') FROM users WHERE id = ANY (${peopleIds})) AS emails,
          ${assigneesNamedBy(peopleIds)} AS people`,
  );
}

function presentPolicy(
  { agentIds, ask, ...policy }: StoredPolicy,
  { agents, emails, people }: z.infer<typeof Names>,
) {
  const referenceTo = (id: string) => emails[id] ?? id;
  return {
    ...policy,
    reason: policy.reason ?? undefined,
    agents: agentIds?.map((id) => agents[id] ?? id),
    commands: policy.commands ?? undefined,
    paths: policy.paths ?? undefined,
    folder: policy.folder ?? undefined,
    input: policy.input ?? undefined,
    when: policy.when ?? undefined,
    conversationId: policy.conversationId ?? undefined,
    expiresAt: policy.expiresAt?.toISOString() ?? null,
    createdAt: policy.createdAt.toISOString(),
    updatedAt: policy.updatedAt.toISOString(),
    ask: ask ? presentAsk(ask, referenceTo) : undefined,
    people: {
      asked: presentAssignees(ask?.assigneeIds ?? [], people),
      escalatedTo: presentAssignees(ask?.escalate?.toIds ?? [], people),
    },
  };
}

function presentAsk({ assigneeIds, escalate, ...terms }: StoredAsk, referenceTo: (id: string) => string) {
  return {
    assignees: assigneeIds.map(referenceTo),
    ...terms,
    escalate: escalate && { afterSeconds: escalate.afterSeconds, to: escalate.toIds.map(referenceTo) },
  };
}

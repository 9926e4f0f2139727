import { type AgentCaller, Refusal } from "@review-desk/domain";
import { z } from "zod";
import { execute, query, type Queryable, queryIds, sql } from "../../1-platform/database/client.ts";
import { AgentSuspended } from "../../2-core/changes/suspension.ts";
import type { RefusedAgent } from "../../2-core/requests/requester.ts";
import { hashSecret } from "./secrets.ts";

export const KEY_PREFIX = "rdk_";

/** What can keep a key that is not revoked from working. It is selected from `agents a` and `agent_keys k`. */
export const KeyStanding = z.object({ suspended: z.boolean(), endedAt: z.date().nullable() });
export const keyStandingColumns = sql`a.suspension IS NOT NULL AS suspended,
  CASE WHEN k."expiresAt" <= now() THEN k."expiresAt" END AS "endedAt"`;

/** The end comes first, since a worker that hears of a suspension waits for it to pass. */
export function refuseKey(
  agentId: string,
  { suspended, endedAt }: z.infer<typeof KeyStanding>,
): RefusedAgent | null {
  if (endedAt) {
    const message = `This Agent's key reached its end date at ${endedAt.toISOString()}. Its owner can create a new one under Agents.`;
    return { type: "refused", agentId, refusal: new Refusal("UNAUTHORIZED", message) };
  }
  return suspended ? { type: "refused", agentId, refusal: new AgentSuspended() } : null;
}

const Row = KeyStanding.extend({
  id: z.string(),
  name: z.string(),
  ownerId: z.string(),
  managesOthers: z.boolean(),
  keyId: z.string(),
  seenLately: z.boolean(),
});

/** A deactivated owner may still hold a key, so it works only while they are active. */
const KEYS_IN_USE = sql`FROM agent_keys k JOIN agents a ON a.id = k."agentId" JOIN users u ON u.id = a."ownerId"
  WHERE k."revokedAt" IS NULL AND u.active`;

export async function identifyKey(db: Queryable, key: string): Promise<AgentCaller | RefusedAgent | null> {
  const [found] = await query(
    db,
    Row,
    sql`SELECT a.id, a.name, a."ownerId", a."managesOthers", k.id AS "keyId", ${keyStandingColumns},
          (k."lastUsedAt" > now() - interval '30 seconds') IS TRUE AS "seenLately"
        ${KEYS_IN_USE} AND k.hash = ${hashSecret(key)}`,
  );
  if (!found) return null;
  const { keyId, seenLately, suspended, endedAt, ...agent } = found;
  const refused = refuseKey(agent.id, { suspended, endedAt });
  if (refused) return refused;
  if (!seenLately) await execute(db, sql`UPDATE agent_keys SET "lastUsedAt" = now() WHERE id = ${keyId}`);
  return { type: "agent", agent, keyId, turn: null };
}

/** Those of these keys that `identifyKey` would still accept. */
export function findWorkingKeys(db: Queryable, keyIds: string[]): Promise<string[]> {
  return queryIds(
    db,
    sql`SELECT id FROM (SELECT k.id, ${keyStandingColumns} ${KEYS_IN_USE} AND k.id = ANY (${keyIds}::text[])) keys
        WHERE NOT suspended AND "endedAt" IS NULL`,
  );
}

/**
 * Call this before storing something private for the Agent. A handover revokes the key before it moves private data,
 * so it either waits for this commit or makes it fail.
 */
export async function lockAgentKey(db: Queryable, { keyId }: AgentCaller): Promise<void> {
  if (keyId === undefined) return;
  const rowCount = await execute(
    db,
    sql`SELECT FROM agent_keys WHERE id = ${keyId} AND "revokedAt" IS NULL FOR SHARE`,
  );
  if (rowCount === 0) throw new Refusal("UNAUTHORIZED", "This key has been revoked.");
}

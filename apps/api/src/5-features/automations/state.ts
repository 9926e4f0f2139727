import {
  type AutomationPageInput,
  type DeleteStateInput,
  type GetStateInput,
  Json,
  Label,
  limits,
  type SetStateInput,
  type StatePage,
  StateRow,
  type StateSet,
  type StateValue,
} from "@review-desk/contracts";
import { badInput, ownAutomation, requireManager } from "@review-desk/domain";
import { IsoTime, query, type Queryable, sql } from "../../1-platform/database/client.ts";
import { pageOf, readCursor } from "../../1-platform/database/cursor.ts";
import type { AgentContext, PersonContext } from "../../2-core/changes/desk.ts";
import { transact } from "../../2-core/changes/transact.ts";
import { hint } from "../../2-core/signals/signal.ts";
import { transactWithinLimits } from "../../3-identity/agents/limits.ts";
import { findAutomation, lockExisting, lockManaged } from "./lock.ts";

const PREVIEW = 1000;

export async function getState({ desk, caller }: AgentContext, input: GetStateInput): Promise<StateValue> {
  const { id } = await findAutomation(desk.db, ownAutomation(caller, input.automationId));
  return readValue(desk.db, id, input.key);
}

export function setState({ desk, caller }: AgentContext, input: SetStateInput): Promise<StateSet> {
  const { key, value, ifVersion } = input;
  return transactWithinLimits({ desk, caller }, async (tx, charge) => {
    const { id: automationId, creatorId } = await lockExisting(tx, ownAutomation(caller, input.automationId));
    const current = await readValue(tx.db, automationId, key);
    if (ifVersion !== undefined && ifVersion !== current.version) return { applied: false, ...current };

    tx.signals.push(hint({ type: "automations" }, [creatorId]));
    if (value === null) {
      await tx.db.stateValue.deleteMany({ where: { automationId, key } });
      return { applied: true, key, value, version: 0 };
    }
    await charge(input);
    if (current.version === 0) await requireRoom(tx.db, automationId);
    const { stateVersion: version } = await tx.db.automation.update({
      where: { id: automationId },
      data: { stateVersion: { increment: 1 } },
      select: { stateVersion: true },
    });
    const row = { automationId, key, json: JSON.stringify(value), version, updatedAt: tx.now };
    await tx.db.stateValue.upsert({
      where: { automationId_key: { automationId, key } },
      create: row,
      update: row,
    });
    return { applied: true, key, value, version };
  });
}

const Saved = StateRow.extend({ updatedAt: IsoTime });

export async function listState(
  { desk, caller }: PersonContext,
  { automationId, cursor, limit }: AutomationPageInput,
): Promise<StatePage> {
  requireManager(await findAutomation(desk.db, { id: automationId }), caller.user);
  const found = await query(
    desk.db,
    Saved,
    sql`SELECT key, left(json, ${PREVIEW}) AS preview, length(json) > ${PREVIEW} AS truncated, "updatedAt"
        FROM state_values WHERE "automationId" = ${automationId} AND key > ${readCursor(Label, cursor) ?? ""}
        ORDER BY key LIMIT ${limit + 1}`,
  );
  const { rows, nextCursor } = pageOf(found, limit, ({ key }) => key);
  return { values: rows, nextCursor };
}

export function deleteState({ desk, caller }: PersonContext, where: DeleteStateInput): Promise<void> {
  return transact(desk, caller, async (tx) => {
    await lockManaged(tx, caller.user, where.automationId);
    await tx.db.stateValue.deleteMany({ where });
    tx.signals.push(hint({ type: "automations" }));
  });
}

async function readValue(db: Queryable, automationId: string, key: string): Promise<StateValue> {
  const row = await db.stateValue.findUnique({ where: { automationId_key: { automationId, key } } });
  return { key, value: row && Json.parse(JSON.parse(row.json)), version: row?.version ?? 0 };
}

async function requireRoom(db: Queryable, automationId: string): Promise<void> {
  if ((await db.stateValue.count({ where: { automationId } })) < limits.stateKeys) return;
  const most = limits.stateKeys.toLocaleString("en");
  throw badInput("key", `An Automation holds at most ${most} keys. Remove some by setting them to null.`);
}

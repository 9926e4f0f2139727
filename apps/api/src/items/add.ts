import { hash } from "node:crypto";
import { type Added, type AddItemInput, type RequestUserInputInput } from "@review-desk/contracts";
import {
  actorOf,
  add,
  addAgain,
  type AgentCaller,
  contentOf,
  type Draft,
  forbidden,
  partyOf,
  seesItem,
  setTimers,
  type StoredConversation,
  type StoredItem,
  titleFrom,
} from "@review-desk/domain";
import { transact } from "../changes/transact.ts";
import type { Transaction } from "../changes/transaction.ts";
import { currentConversationId, heldForLinking } from "../conversations/lock.ts";
import { newId } from "../database/id.ts";
import type { Desk } from "../desk.ts";
import { assigneesAmong, findDefaultAssignees, lookUpUsers } from "./assignees.ts";
import { asItStands } from "./change.ts";
import { lockLatest } from "./lock.ts";
import { saveChange } from "./save.ts";
import { findTimers } from "./timers.ts";

type Call = { desk: Desk; caller: AgentCaller };
/** With no `assignees`, it goes to the default assignee of its Conversation. */
type Addition = Omit<AddItemInput, "assignees"> & { assignees?: string[] };

export function addItem({ desk, caller }: Call, input: AddItemInput): Promise<Added> {
  return transact(desk, caller, (tx) => addOrUpdate(tx, caller, input));
}

export function requestUserInput({ desk, caller }: Call, input: RequestUserInputInput): Promise<Added> {
  const conversationId = currentConversationId(caller, input.conversationId);
  const { conversationId: _named, title, dedupeKey, ...rest } = input;
  const action = {
    ...rest,
    kind: "action" as const,
    title: title ?? titleFrom(input.request.question),
    dedupeKey:
      dedupeKey ?? hash("sha256", JSON.stringify([conversationId, title, input.subject, input.request])),
    conversationIds: [conversationId],
  };
  return transact(desk, caller, (tx) => addOrUpdate(tx, caller, action));
}

async function addOrUpdate(tx: Transaction, caller: AgentCaller, input: Addition): Promise<Added> {
  const { dedupeKey, title, body, subject, continuation, conversationIds = [] } = input;
  const content = contentOf(input);
  const own = caller.turn ? [caller.turn.conversationId] : [];
  const [users, latest] = await Promise.all([
    lookUpUsers(tx.db, input.assignees ?? []),
    lockLatest(tx, { agentId: caller.agent.id, dedupeKey }, [...conversationIds, ...own]),
  ]);
  const links = conversationIds.map((id) => heldForLinking(tx, caller, id));
  const [fallbackLink] = await tx.lockConversations(own);

  const known = latest && seesItem(caller, latest, tx.linkedTo(latest)) ? latest : undefined;
  if (latest && !known && (!latest.outcome || input.unlessClosed)) {
    throw forbidden("This dedupeKey is in use. Send another.");
  }
  const previous = known?.outcome ?? undefined;
  tx.responded = true;
  if (known && previous && (input.unlessClosed || (input.resume && (await awaitsAgent(tx, known))))) {
    return { created: false, item: await asItStands(tx, caller, known.id), previous };
  }

  const asking = () => heldForLinking(tx, caller, currentConversationId(caller, conversationIds[0]));
  const draft: Draft = {
    ...originOf(caller, links),
    dedupeKey,
    title,
    body,
    subject,
    continuation,
    links,
    fallbackLink,
    assignees: input.assignees
      ? assigneesAmong(users, input.assignees)
      : await findDefaultAssignees(tx.db, actorOf(caller), asking()),
  };
  const open = previous ? undefined : known;
  const change = open ? addAgain(open, tx.linkedTo(open), draft, content) : add(draft, content, tx.now);
  const { id } = saveChange(tx, open, setTimers(change, await findTimers(tx.db, input), tx.now));
  return { created: !open, item: await asItStands(tx, caller, id), previous };
}

/** Where a new item comes from. All of it follows from the credential and the links. */
export function originOf(caller: AgentCaller, links: StoredConversation[]) {
  const ownRun = links.find(({ agentId, automationId }) => automationId && agentId === caller.agent.id);
  return {
    id: newId(),
    agentId: caller.agent.id,
    automationId: caller.turn?.automationId ?? ownRun?.automationId ?? null,
    turnId: caller.turn?.id ?? null,
    addedBy: partyOf(caller),
  };
}

/** Its Agent has neither acknowledged the Outcome nor finished a Turn that carried it. */
async function awaitsAgent(tx: Transaction, { id, agentId, acknowledged }: StoredItem): Promise<boolean> {
  return (
    !acknowledged && (await tx.db.turn.count({ where: { outcomeOf: id, agentId, status: "finished" } })) === 0
  );
}

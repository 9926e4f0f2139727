import type { FailTurnInput, FinishTurnInput } from "@review-desk/contracts";
import { type AgentCaller, type CallingTurn, SILENT, type StoredConversation } from "@review-desk/domain";
import { recordGoodRun } from "../automations/results.ts";
import { transact } from "../changes/transact.ts";
import type { Transaction } from "../changes/transaction.ts";
import { lockConversation } from "../conversations/lock.ts";
import { addWords } from "../conversations/post.ts";
import { empty, execute, sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";
import { raiseFailure } from "../failures/raise.ts";
import { leasedTo, leaseEnded } from "./lease.ts";
import { type MovedTurn, moveTurns } from "./move.ts";

type Call = { desk: Desk; caller: AgentCaller & { turn: CallingTurn } };

export function finishTurn(call: Call, { text = "", tookWords }: FinishTurnInput): Promise<void> {
  return endTurn(call, "finished", async (tx, conversation, turn) => {
    await recordGoodRun(tx, conversation, turn.id);
    const took = tookWords ? sql`AND t."entryId" = ANY (${tookWords}::text[])` : empty;
    const handed = sql`t.status = 'queued' AND t."handedTo" = ${call.caller.turn.tokenHash}`;
    const absorbed = await moveTurns(tx, conversation, sql`${handed} ${took}`, "finished");
    if (text.trim() !== "") {
      addWords(tx, conversation, call.caller, { text, noted: false });
      return;
    }
    const turns = [turn, ...absorbed].filter(({ expectsReply }) => expectsReply);
    const [first] = turns;
    if (first && !turn.responded && !(await answeredWithKey(tx, conversation, turn))) {
      await raiseFailure(tx, { conversation, actor: first.actor, report: SILENT, turns });
    }
  });
}

export function failTurn(call: Call, { code, message }: FailTurnInput): Promise<void> {
  return endTurn(call, "failed", async (tx, conversation, turn) => {
    const report = { source: "turn", code, message };
    await raiseFailure(tx, { conversation, actor: turn.actor, report, turns: [turn] });
  });
}

function endTurn(
  { desk, caller }: Call,
  status: "finished" | "failed",
  then: (tx: Transaction, conversation: StoredConversation, turn: MovedTurn) => Promise<void>,
): Promise<void> {
  // No caller is named, since the lease is checked here and is gone by the commit.
  return transact(desk, null, async (tx) => {
    const conversation = await lockConversation(tx, caller, caller.turn.conversationId);
    const [turn] = await moveTurns(tx, conversation, leasedTo(caller.turn), status);
    if (!turn) throw leaseEnded();
    await then(tx, conversation, turn);
  });
}

/** A worker may answer with its Agent's key, which leaves no mark on the Turn. */
async function answeredWithKey(
  tx: Transaction,
  conversation: StoredConversation,
  turn: MovedTurn,
): Promise<boolean> {
  const answers = await execute(
    tx.db,
    sql`SELECT FROM entries
    WHERE "conversationId" = ${conversation.id} AND seq > (SELECT seq FROM turns WHERE id = ${turn.id})
      AND "createdAt" >= (SELECT "claimedAt" FROM turns WHERE id = ${turn.id})
      AND author ->> 'id' = ${conversation.agentId} AND detail ->> 'kind' IN ('message', 'card', 'stage') LIMIT 1`,
  );
  return answers > 0;
}

import type { Guarded } from "@review-desk/agent";
import { describePolicyDenial, type JsonObject, wasEdited } from "@review-desk/contracts";
import { z } from "zod";
import type { ToolResult } from "../tools/tool.ts";

type ApprovalResult = Guarded<JsonObject, ToolResult> | { status: "pending" };

/** Used when the desk withholds a result: a call with secret inputs is hidden from the Agent's next owner. */
const WITHHELD = { isError: false, text: "Its result is no longer available." };

export async function resultOfApproval(asking: Promise<ApprovalResult>): Promise<ToolResult> {
  try {
    return describe(await asking);
  } catch (error) {
    return InDoubtError.asResult(error);
  }
}

/** A call was sent, but the server did not answer it. */
export class InDoubtError extends Error {
  static asResult(this: void, error: unknown): ToolResult {
    if (!(error instanceof InDoubtError)) throw error;
    return inDoubt(error.message);
  }
}

function describe(call: ApprovalResult): ToolResult {
  switch (call.status) {
    case "pending":
      return { isError: false, text: "Waiting for approval.", pending: true };
    case "ran":
      return withEdits(call.result, call);
    case "replay": {
      const { isError, text } = Stored.parse(call.result ?? WITHHELD);
      return withEdits({ isError, text: `This call ran earlier, and was not run again.\n${text}` }, call);
    }
    case "in_doubt":
      return withEdits(inDoubt(call.reason), call);
    case "spent":
      return { isError: false, text: "This approval was used by an earlier call, so nothing ran now." };
    case "refused":
      return notRun(call.reason);
    case "expired":
      return notRun("Its approval expired before anyone decided.");
    case "rejected":
    case "cancelled":
      if (call.policy) return notRun(describePolicyDenial(call.policy, call.reason));
      return notRun(`${call.by.name} ${call.status} it.${call.reason ? ` Reason: ${call.reason}` : ""}`);
  }
}

const Stored = z
  .object({ isError: z.boolean(), text: z.string() })
  .catch({ isError: false, text: "Its result was not kept." });

function withEdits({ isError, text }: ToolResult, { edits }: { edits: JsonObject }) {
  if (!wasEdited({ edits })) return { isError, text };
  return { isError, text: `A reviewer changed these inputs first: ${JSON.stringify(edits)}\n${text}` };
}

function inDoubt(reason: string): ToolResult {
  const advice = "Check before you try it again, and tell the people here.";
  return {
    isError: true,
    text: `In doubt: this call may or may not have had its effect. ${advice}\n${reason}`,
  };
}

function notRun(why: string): ToolResult {
  return { isError: true, text: `The call did not run. ${why}` };
}

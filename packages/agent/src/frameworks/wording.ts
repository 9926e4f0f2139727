import {
  describePolicyDenial,
  type JsonObject,
  type Outcome,
  type Reply,
  wasEdited,
} from "@review-desk/contracts";
import { hasCode } from "../connection/errors.ts";
import type { Guarded } from "../guard/guarded.ts";

type Ending = Pick<Outcome, "type" | "by" | "reason" | "policy">;
type Approval = { by: Outcome["by"]; edits: JsonObject; note?: string };
type GuardedResult = Guarded<JsonObject, unknown>;

/** What the model must know about a call besides its result. It is empty if the call simply ran. */
export function noteForModel(call: GuardedResult & { replies: Reply[] }): string {
  return withReplies(call.replies, describeStatus(call));
}

export function withReplies(replies: Reply[], closing: string | undefined): string {
  return joinLines(
    ...replies.map(({ by, text }) => `${by.name} wrote before it was decided: ${text}`),
    closing,
  );
}

function describeStatus(call: GuardedResult): string {
  switch (call.status) {
    case "ran":
      return describeApproval(call);
    case "replay":
      return joinLines("This call ran earlier, and was not run again.", describeApproval(call));
    case "in_doubt":
      return `${call.reason} It was not run again. Check before you repeat it.`;
    case "spent":
    case "refused":
      return `This call did not run. ${call.reason}`;
    default:
      return describeRefusal({ ...call, type: call.status });
  }
}

export function describeRefusal(outcome: Ending): string {
  return `This call did not run. ${describeOutcome(outcome)}`;
}

/** Explains an input that cannot be shown to a person unchanged. Any other error is rethrown. */
export function describeInvalidInput(error: unknown): string {
  if (!hasCode(error, "BAD_REQUEST")) throw error;
  return `This call did not run, and nobody was asked. ${error.message}`;
}

export function describeAnswer(outcome: Outcome): string {
  if (!outcome.answer) return `There is no answer. ${describeOutcome(outcome)}`;
  const { values, note } = outcome.answer;
  return joinLines(`${outcome.by.name} answered: ${JSON.stringify(values)}`, note && `Their note: ${note}`);
}

function describeNote(by: Outcome["by"], note: string | undefined): string | undefined {
  return note ? `${by.name} approved it with a note: ${note}` : undefined;
}

export function withModelNote(modelNote: string, result: unknown): string {
  return joinLines(modelNote, typeof result === "string" ? result : JSON.stringify(result));
}

/** `by` gave the last approval. Where a call needs several, someone else may have made the edits. */
export function describeApproval({ by, edits, note }: Approval): string {
  return joinLines(
    wasEdited({ edits }) &&
      `A reviewer changed these inputs on purpose before it ran: ${JSON.stringify(edits)}`,
    describeNote(by, note),
  );
}

export function askToRepeatEdited({ by, edits, note }: Approval): string {
  return joinLines(
    `This call has not run. A reviewer changed these inputs on purpose: ${JSON.stringify(edits)}`,
    "Make the call again with exactly those changes and no other, and it will run.",
    describeNote(by, note),
  );
}

function describeOutcome({ type, by, reason, policy }: Ending): string {
  if (policy) return describePolicyDenial(policy, reason);
  if (type === "expired") return "It expired before anybody decided.";
  return `It was ${type} by ${by.name}.${reason ? ` Reason: ${reason}` : ""}`;
}

export function joinLines(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

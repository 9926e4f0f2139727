import { type Erasure, type Outcome, type Request, wasEdited } from "@review-desk/contracts";
import { cancelOrVoid } from "../approvals/expiry.ts";
import { partyOf } from "../callers.ts";
import { isHeldConversationQuestion } from "../conversations/held.ts";
import { forbidden } from "../refusal.ts";
import type { Attempt } from "./act.ts";
import { type Change, unchanged } from "./change.ts";
import { dismissUnread } from "./dismiss-unread.ts";
import type { StoredApproval, StoredItem } from "./item.ts";

export const ERASED_TITLE = "Erased item";
/** Stands where someone's words were. */
export const ERASED_WORDS = "(erased)";
/** Stands where someone's edits were, so that the record still says that they edited the call. */
export const ERASED_EDITS = { erased: ERASED_WORDS };

const ERASED_REQUEST: Request = {
  question: ERASED_WORDS,
  fields: [{ id: "erased", label: ERASED_WORDS, kind: "text" }],
};

/** Nobody can decide what they cannot read, and no call can be held to an input that is gone. */
export function endForErasure(item: StoredItem, attempt: Attempt): Change {
  const reason = "Its content is being erased.";
  if (!item.outcome && isHeldConversationQuestion(item))
    throw forbidden(
      "This question decides whether a held Conversation goes on. Erase it once it is answered.",
    );
  if (!item.outcome) return dismissUnread(item, attempt, reason);
  if (item.kind !== "approval") return unchanged(item);
  return cancelOrVoid(item, { by: partyOf(attempt.caller), reason }, attempt.now);
}

/**
 * Takes all that anyone wrote out of a closed item. Who did what and when stays, and so do the names by which an agent
 * finds it again, so that a refusal still stands and a call that ran does not run again.
 */
export function erase(item: StoredItem, { caller, now }: Attempt): Change & { erased: Erasure } {
  const erased = { by: partyOf(caller), at: now.toISOString() };
  const reason = describeErasure(erased);
  const blank = {
    title: ERASED_TITLE,
    body: "",
    attachments: [],
    subject: null,
    continuation: null,
    outcome: item.outcome && blankOutcome(item.outcome, reason),
    erased,
  };
  const history = [{ event: "erased" as const, by: erased.by, via: caller.via }];
  if (item.kind === "notice") return { item: { ...item, ...blank }, history, erased };
  if (item.kind === "action")
    return { item: { ...item, ...blank, request: ERASED_REQUEST }, history, erased };
  return { item: { ...item, ...blank, ...blankCall(item) }, history, erased };
}

export function describeErasure({ by, at }: Erasure): string {
  return `${by.name} erased this item's content on ${at.slice(0, 10)}.`;
}

function blankOutcome({ type, by, at, via, policy }: Outcome, reason: string): Outcome {
  return { type, by, at, via, policy, reason };
}

function blankCall({ approval, grant }: StoredApproval): Pick<StoredApproval, "approval" | "grant"> {
  return {
    approval: {
      ...approval,
      input: {},
      edits: wasEdited(approval) ? ERASED_EDITS : {},
      amendments: [],
      secretInputs: [],
      cwd: null,
      realPaths: [],
      inputSchema: null,
      annotations: null,
      toolDescription: undefined,
      context: null,
      summary: null,
      preview: null,
      target: null,
      targetState: null,
      reason: null,
      policyIds: [],
    },
    grant: grant && { ...grant, result: undefined, voidReason: grant.voidReason && "The call was erased." },
  };
}

/** A script that opens a Conversation for one item names it after that item, and shortens a long name. */
export function isNamedAfter(title: string, item: StoredItem): boolean {
  if (item.kind === "approval" && title === item.approval.tool) return false;
  const texts = [item.title, item.kind === "action" ? item.request.question : ""].map((text) => text.trim());
  const start = title.endsWith("…") && title.slice(0, -1);
  return texts.some((text) =>
    start ? text.startsWith(start) : [text, text.split(/\r?\n/)[0]].includes(title),
  );
}

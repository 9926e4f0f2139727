import type {
  Acted,
  AllowLikeInput,
  ApproveInput,
  DeclineInput,
  ForwardInput,
  Item,
  ReassignInput,
  RejectInput,
  ReplyInput,
  SnoozeInput,
  SubmitInput,
} from "@review-desk/contracts";
import { useState } from "react";
import type { Decision } from "./draft.ts";
import { useDraft } from "./use-draft.ts";

/** A person's action on an item. Each is the input of the mutation of that name, without the id. */
export type Intent =
  | { type: "complete" | "take" | "release" | "liftRefusal" }
  | ({ type: "allowLike" } & Omit<AllowLikeInput, "id">)
  | ({ type: "forward" } & Omit<ForwardInput, "id">)
  | ({ type: "snooze" } & Omit<SnoozeInput, "id">)
  | ({ type: "submit" } & Omit<SubmitInput, "id">)
  | ({ type: "approve" } & Omit<ApproveInput, "id">)
  | ({ type: "dismiss" } & Omit<DeclineInput, "id">)
  | ({ type: "reject" } & Omit<RejectInput, "id">)
  | ({ type: "reassign" } & Omit<ReassignInput, "id">)
  | ({ type: "reply" } & Omit<ReplyInput, "id">);

/** Sends an action to the server. Rejects with an error whose message can be shown to a person. */
export type Act = (item: Item, intent: Intent) => Promise<Acted>;

export type Attempt = {
  /** Resolves to whether it was applied. */
  send: (intent: Intent) => Promise<boolean>;
  /** Sends an intent that uses up the draft, and discards the draft if it was applied. */
  decide: (intent: Intent) => Promise<boolean>;
  sending: Intent["type"] | null;
  error: string | undefined;
};

export function useAttempt(item: Item, act: Act): Attempt {
  const [sending, setSending] = useState<Attempt["sending"]>(null);
  const [error, setError] = useState<string>();
  const { discard, noteSent } = useDraft(item.id);

  async function send(intent: Intent): Promise<boolean> {
    if (sending) return false;
    setSending(intent.type);
    setError(undefined);
    try {
      return (await act(item, intent)).applied;
    } catch (failure) {
      if (!(failure instanceof Error)) throw failure;
      setError(failure.message);
      return false;
    } finally {
      setSending(null);
    }
  }

  async function decide(intent: Intent): Promise<boolean> {
    noteSent(decisionOf(intent));
    const applied = await send(intent);
    if (applied) discard();
    return applied;
  }

  return { send, decide, sending, error };
}

function decisionOf(intent: Intent): Decision {
  switch (intent.type) {
    case "submit":
      return { type: "answered", answer: intent.answer };
    case "approve":
      return { type: "approved", reason: intent.note, edits: intent.edits };
    case "allowLike":
      return { type: "approved", reason: intent.note };
    case "reject":
      return { type: "rejected", reason: intent.reason };
    case "dismiss":
      return { type: "dismissed", reason: intent.reason };
    default:
      return { type: "completed" };
  }
}

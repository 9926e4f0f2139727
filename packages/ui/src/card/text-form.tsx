import { type Item, Reason, ReplyInput } from "@review-desk/contracts";
import { useEffect, useRef, useState } from "react";
import { Button } from "../primitives/button.tsx";
import { FormField } from "../primitives/form-field.tsx";
import { Checkbox, Textarea } from "../primitives/inputs.tsx";
import type { Attempt } from "./act.ts";
import { useDraft } from "./use-draft.ts";

const FORMS = {
  reply: {
    part: "reply",
    schema: ReplyInput.shape.text,
    label: "Reply to the agent",
    hint: "A reply decides nothing. The item stays open.",
    button: "Send reply",
  },
  dismiss: {
    part: "reason",
    schema: Reason,
    label: "Why dismiss it? (optional)",
    hint: "This closes the item for every assignee, and the agent is told.",
    button: "Dismiss",
  },
  reject: {
    part: "reason",
    schema: Reason,
    label: "Why reject it? (optional)",
    hint: "The call will not run. The agent reads your reason.",
    button: "Reject",
  },
} as const;

const REPLY_MAY_BE_LOST =
  "A reply decides nothing, and this agent may never read it if the call is approved.";

export type TextAction = keyof typeof FORMS;

type TextFormProps = { item: Item; action: TextAction; attempt: Attempt; onClose: () => void };

export function TextForm({ item, action, attempt, onClose }: TextFormProps) {
  const { part, schema, label, button } = FORMS[action];
  const mayBeLost = action === "reply" && item.approval?.takesNote === false;
  const hint = mayBeLost ? REPLY_MAY_BE_LOST : FORMS[action].hint;
  const { draft, edit } = useDraft(item.id);
  const [tried, setTried] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const text = draft[part];
  const error = schema.safeParse(text).error?.issues[0]?.message;

  // A box that was reopened by a stored draft does not take the focus.
  useEffect(() => {
    if (document.activeElement === box.current?.closest("article")) box.current?.focus();
  }, []);

  async function send() {
    setTried(true);
    if (error) return box.current?.focus();
    if (action !== "reply") {
      const reason = text.trim() === "" ? undefined : text;
      const intent =
        action === "reject"
          ? { type: action, reason, mayAskAgain: draft.mayAskAgain }
          : { type: action, reason };
      await attempt.decide(intent);
    } else if (await attempt.send({ type: "reply", text })) {
      edit({ reply: "" });
      onClose();
    }
  }

  return (
    <form
      className="flex flex-col gap-3 rounded-box border bg-side p-3.5"
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
      onKeyDown={(event) => {
        if (event.key !== "Escape" || event.nativeEvent.isComposing) return;
        event.preventDefault();
        onClose();
      }}
    >
      <FormField label={label} hint={hint} error={tried ? error : undefined}>
        {(control) => (
          <Textarea
            {...control}
            ref={box}
            className="min-h-16"
            value={text}
            onChange={({ target: { value } }) =>
              edit({ [part]: value, typedLast: part === "reason" && value ? part : undefined })
            }
          />
        )}
      </FormField>
      <div className="flex flex-wrap items-center gap-x-2">
        <Button type="submit" variant="primary" keys="Mod+Enter" busy={attempt.sending === action}>
          {button}
        </Button>
        <Button variant="quiet" onClick={onClose}>
          Cancel
        </Button>
        {action === "reject" && (
          <span className="ms-auto" title="Otherwise the same call is refused for the rest of this Stage.">
            <Checkbox
              checked={draft.mayAskAgain ?? false}
              onChange={({ target }) => edit({ mayAskAgain: target.checked || undefined })}
            >
              May ask again
            </Checkbox>
          </span>
        )}
      </div>
    </form>
  );
}

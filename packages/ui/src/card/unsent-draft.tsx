import { type Item, revealHidden } from "@review-desk/contracts";
import { type ReactNode, useEffect } from "react";
import { Button } from "../primitives/button.tsx";
import { copyText } from "../primitives/copy.tsx";
import { toast } from "../primitives/toasts.tsx";
import { useViewerId } from "../viewer.ts";
import { AnswerSummary, linesOf } from "./answer-summary.tsx";
import { answerOf, ownWordsOf, wasSentAs } from "./draft.ts";
import { isViewer } from "./names.ts";
import { useDraft } from "./use-draft.ts";

/** The draft for an item that the viewer can no longer answer. They may have closed it themselves, on another device. */
export function LeftoverDraft({ item: { id, outcome, erased } }: { item: Item }) {
  const { draft, edit } = useDraft(id);
  const viewerId = useViewerId();
  useEffect(() => {
    if (erased && (draft.seen || draft.sentAs)) edit(ownWordsOf(draft));
  }, [erased, draft, edit]);

  const wasSent = outcome && isViewer(outcome.by, viewerId) && wasSentAs(draft, outcome);
  return wasSent ? null : <UnsentDraft itemId={id} textOnly={Boolean(erased)} />;
}

type UnsentDraftProps = {
  itemId: string;
  /** Leaves out the names of fields and inputs, which belong to an item that the viewer may no longer see. */
  textOnly?: boolean;
};

/** What the viewer had written when the item was closed or taken. */
export function UnsentDraft({ itemId, textOnly = false }: UnsentDraftProps) {
  const { draft, discard } = useDraft(itemId);
  const request = textOnly ? null : draft.seen?.request;
  const answer = request && answerOf(draft, request);
  const edits = draft.edits.map(({ name, text }) => (textOnly ? text : `${revealHidden(name)}: ${text}`));
  const fields = textOnly ? draft.fields.map(({ text }) => text) : [];
  const typed = new Set([...fields, ...edits, request ? "" : draft.note, draft.reply, draft.reason]);
  const words = [...typed].filter((text) => text.trim() !== "");
  if (words.length === 0 && !(answer && linesOf(request, answer).length > 0)) return null;

  return (
    <UnsentText words={words} onDiscard={discard}>
      {answer && <AnswerSummary request={request} answer={answer} />}
    </UnsentText>
  );
}

type UnsentTextProps = { words: string[]; onDiscard: () => void; children?: ReactNode };

/** Shows text whose box is gone, so that it can be read and copied. */
export function UnsentText({ words, onDiscard, children }: UnsentTextProps) {
  const copy = async () => (await copyText(words.join("\n\n"))) && toast("Copied.");
  return (
    <div
      role="group"
      aria-label="Your draft"
      className="flex flex-col gap-2 rounded-box border border-dashed border-edge p-3.5"
    >
      <div className="-my-2 -me-2 flex items-center">
        <p className="me-auto caption">Your draft was not sent</p>
        {words.length > 0 && (
          <Button variant="quiet" onClick={() => void copy()}>
            Copy
          </Button>
        )}
        <Button variant="quiet" onClick={onDiscard}>
          Discard
        </Button>
      </div>
      {children}
      {words.map((text, index) => (
        <p key={index} dir="auto" className="whitespace-pre-wrap">
          {text}
        </p>
      ))}
    </div>
  );
}

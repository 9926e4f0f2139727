import {
  Answer,
  checkAnswer,
  type Item,
  type Problem,
  problemsOf,
  type Request,
} from "@review-desk/contracts";
import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Button } from "../primitives/button.tsx";
import { focusFirstError } from "../primitives/form-field.tsx";
import type { Attempt } from "./act.ts";
import { AnswerField } from "./answer-field.tsx";
import { ChangeNotice } from "./change-notice.tsx";
import { answerOf, type Draft, fieldDraft, Seen } from "./draft.ts";
import { NoteField } from "./note-field.tsx";
import { Question } from "./request-summary.tsx";
import { useDraft } from "./use-draft.ts";

type AnswerFormProps = {
  item: Item;
  request: Request;
  attempt: Attempt;
  digits: boolean;
  /** These are shown next to Submit. Without them, the whole row is hidden. */
  buttons: ReactNode;
};

export function AnswerForm({ item, request, attempt, digits, buttons }: AnswerFormProps) {
  const { draft, edit } = useDraft(item.id);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const notice = useRef<HTMLDivElement>(null);

  const seen = draft.seen ?? Seen.parse(item);
  const changed = seen.revision < item.revision;
  const checked = check(request, answerOf(draft, request));
  const problems = tried && !checked.ok ? checked.problems : [];
  const errorAt = (...at: string[]) =>
    problems.find(({ path }) => at.every((step, n) => path[n + 1] === step))?.message;
  const answer = (change: Partial<Draft>) => edit({ ...change, seen });

  async function submit() {
    if (changed) return notice.current?.focus();
    if (!checked.ok) {
      flushSync(() => setTried(true));
      return focusFirstError(form.current);
    }
    edit({ seen });
    // Another tab may have drafted against a newer revision than this one has on its screen.
    const revision = Math.min(seen.revision, item.revision);
    await attempt.decide({ type: "submit", revision, answer: checked.answer });
  }

  function acceptChange() {
    form.current?.closest("article")?.focus({ preventScroll: true });
    edit({ seen: Seen.parse(item) });
  }

  return (
    <form
      ref={form}
      noValidate
      autoComplete="off"
      className="flex flex-col gap-[inherit]"
      onKeyDown={ignoreLoneEnter}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      <div aria-live="polite" className="empty:absolute">
        {changed && (
          <ChangeNotice ref={notice} draft={draft} before={seen} after={item} onRead={acceptChange} />
        )}
      </div>
      <Question title={item.title} request={request} />
      {request.fields.map((field) => (
        <AnswerField
          key={field.id}
          field={field}
          labelled={request.fields.length > 1 || ![item.title, request.question].includes(field.label)}
          digits={
            digits && (field === request.fields.find(({ kind }) => kind !== "text") ? "always" : "focused")
          }
          draft={fieldDraft(draft, field.id)}
          error={errorAt("values", field.id)}
          onChange={(next) => answer({ fields: [...draft.fields.filter(({ id }) => id !== field.id), next] })}
        />
      ))}
      {(draft.note !== "" || request.fields.every(({ kind }) => kind !== "text")) && (
        <NoteField value={draft.note} error={errorAt("note")} onChange={(note) => answer({ note })} />
      )}
      {buttons && (
        <div className="flex flex-wrap gap-2">
          <Button type="submit" variant="primary" keys="Mod+Enter" busy={attempt.sending === "submit"}>
            Submit
          </Button>
          {buttons}
        </div>
      )}
    </form>
  );
}

/** The same two checks that the server makes, in the same order. */
function check(request: Request, answer: Answer): ReturnType<typeof checkAnswer> {
  const { error } = Answer.safeParse(answer);
  if (!error) return checkAnswer(request, answer);
  const problems: Problem[] = problemsOf(error).map(({ path, message }) => ({
    path: ["answer", ...path],
    message,
  }));
  return { ok: false, problems };
}

/** A browser submits on Enter in any input, which would let a single key decide the item. */
function ignoreLoneEnter(event: KeyboardEvent): void {
  const lone = event.key === "Enter" && !event.metaKey && !event.ctrlKey;
  if (lone && event.target instanceof HTMLInputElement) event.preventDefault();
}

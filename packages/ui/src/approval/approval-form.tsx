import {
  type Approval,
  countChanges,
  describeInput,
  type Item,
  type Json,
  Reason,
  sameJson,
  TAKES_NO_NOTE,
} from "@review-desk/contracts";
import { type ReactNode, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Attachments } from "../attachments/attachments.tsx";
import type { Room } from "../call/code.tsx";
import type { Attempt, Intent } from "../card/act.ts";
import { Seen, type TypedEdit } from "../card/draft.ts";
import { NoteField } from "../card/note-field.tsx";
import { useDraft } from "../card/use-draft.ts";
import { Button } from "../primitives/button.tsx";
import { Callout } from "../primitives/callout.tsx";
import { FieldError, focusFirstError } from "../primitives/form-field.tsx";
import { ApproveButton } from "./approve-button.tsx";
import { ApprovedSoFar } from "./approved-so-far.tsx";
import { CallBox, HEADER_LINK } from "./call-box.tsx";
import { DecisionBar } from "./decision-bar.tsx";
import { InputEditor } from "./input-editor.tsx";
import { readEdits, typedFormOf } from "./typed-edits.ts";

/** `send` treats an intent as Approve does: it holds one back until a change has been read, and clears the draft. */
export type MoreButtons = (form: {
  note: string;
  isEdited: boolean;
  revision: number;
  send: Attempt["send"];
}) => ReactNode;

type ApprovalFormProps = {
  item: Item;
  approval: Approval;
  attempt: Attempt;
  room: Room;
  /** What has to be read along with the buttons. */
  notices: ReactNode;
  /** These are shown next to Approve. Without them, Approve is hidden too. */
  buttons: ReactNode;
  moreButtons: MoreButtons | undefined;
  /** The item as it was when the card opened, or when the viewer last confirmed a change. */
  lastRead: Seen;
  onRead: (seen: Seen) => void;
};

export function ApprovalForm({
  item,
  approval,
  attempt,
  room,
  notices,
  buttons,
  moreButtons,
  lastRead,
  onRead,
}: ApprovalFormProps) {
  const { draft, edit } = useDraft(item.id);
  const [editing, setEditing] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const notice = useRef<HTMLDivElement>(null);

  // Another approver's edit arrives live, and must not be approved by a click meant for the old call.
  const seen = draft.seen ?? lastRead;
  const changed = seen.revision < item.revision;
  const { given, edits, problems } = useReadEdits(approval, draft.edits);
  const problemAt = (name?: string) => problems.find(({ path }) => path[1] === name)?.message;
  const noteError = Reason.safeParse(draft.note).error?.issues[0]?.message;
  const showsEditors = editing || problems.length > 0;

  const revision = Math.min(seen.revision, item.revision);

  async function send(intent: Intent): Promise<boolean> {
    if (changed) notice.current?.focus();
    else if (problems.length > 0 || noteError) focusFirstError(root.current);
    else return attempt.decide(intent);
    return false;
  }

  function editor(name: string, value: Json, shown: ReactNode) {
    const others = draft.edits.filter((each) => each.name !== name);
    const currentText = typedFormOf({ ...approval.input, ...approval.edits }[name] ?? value);
    return (
      <InputEditor
        name={name}
        value={value}
        described={describeInput(approval.inputSchema, name)}
        text={draft.edits.find((each) => each.name === name)?.text ?? currentText}
        error={problemAt(name)}
        onChange={(text) => {
          setEditing(true);
          edit({ seen, edits: text === currentText ? others : [...others, { name, text }] });
        }}
      >
        {shown}
      </InputEditor>
    );
  }

  function toggleEditing() {
    if (problems.length > 0) return focusFirstError(root.current);
    flushSync(() => setEditing(!editing));
    if (!editing) root.current?.querySelector<HTMLElement>("dd :is(textarea, select)")?.focus();
  }

  function acceptChange() {
    root.current?.closest("article")?.focus({ preventScroll: true });
    onRead(Seen.parse(item));
    edit({ seen: draft.seen && Seen.parse(item) });
  }

  const aside = (
    <>
      {draft.edits.length > 0 ? (
        <button type="button" className={HEADER_LINK} onClick={() => edit({ edits: [] })}>
          Undo edits
        </button>
      ) : (
        <span className="max-md:hidden in-data-[review-card=panel]:hidden">
          Approving allows only this call
        </span>
      )}
      {approval.editable && (
        <button
          type="button"
          data-command="edit"
          className={HEADER_LINK}
          onClick={({ detail }) => detail < 2 && toggleEditing()}
        >
          {showsEditors ? "Done editing" : "Edit"}
        </button>
      )}
    </>
  );

  return (
    <div ref={root} className="flex flex-col gap-[inherit]">
      <div aria-live="polite" className="empty:absolute">
        {changed && (
          <Callout
            ref={notice}
            tone="warn"
            tabIndex={-1}
            className="flex flex-wrap items-center justify-between gap-2"
          >
            <span>
              <b>This approval changed after you began.</b> Read it again before you approve.
            </span>
            <Button onClick={acceptChange}>I have read it</Button>
          </Callout>
        )}
      </div>
      <CallBox
        approval={approval}
        edits={edits}
        room={room}
        aside={aside}
        editor={showsEditors ? editor : undefined}
        pinned={draft.edits.map(({ name }) => name)}
      />
      <FieldError>{problemAt()}</FieldError>
      <ApprovedSoFar approval={approval} restarts={!sameJson(edits, approval.edits)} />
      <Attachments item={item} unfolded={room === "all"} />
      {buttons && (
        <form
          className="contents"
          onSubmit={(event) => {
            event.preventDefault();
            void send({
              type: "approve",
              revision,
              edits: given,
              note: draft.note.trim() === "" ? undefined : draft.note,
            });
          }}
        >
          {approval.takesNote === false ? (
            <p className="text-sm text-soft">{TAKES_NO_NOTE}</p>
          ) : (
            <NoteField value={draft.note} error={noteError} onChange={(note) => edit({ seen, note })} />
          )}
          <DecisionBar>
            {notices}
            <div className="flex flex-wrap gap-2">
              <ApproveButton
                edits={countChanges(approval.input, edits)}
                sending={attempt.sending === "approve"}
              />
              {buttons}
              {moreButtons && (
                <Slot
                  render={moreButtons}
                  note={draft.note}
                  isEdited={draft.edits.length > 0}
                  revision={revision}
                  send={send}
                />
              )}
            </div>
          </DecisionBar>
        </form>
      )}
    </div>
  );
}

function Slot({ render, ...form }: Parameters<MoreButtons>[0] & { render: MoreButtons }) {
  return render(form);
}

/** Each key typed in the note makes a new draft, which must not compare and colour a long call again. */
function useReadEdits(approval: Approval, typed: TypedEdit[]) {
  const [kept, setKept] = useState(typed);
  if (!sameJson(kept, typed)) setKept(typed);
  return useMemo(() => readEdits(approval, kept), [approval, kept]);
}

import type { Approval, Item } from "@review-desk/contracts";
import { useRef, useState } from "react";
import { ApprovalFacts } from "../approval/approval-facts.tsx";
import { ApprovalForm, type MoreButtons } from "../approval/approval-form.tsx";
import { DecisionBar } from "../approval/decision-bar.tsx";
import { ReadOnlyCall } from "../approval/read-only-call.tsx";
import { RejectedBefore } from "../approval/refusals.tsx";
import { RestoreWarning } from "../approval/restore-warning.tsx";
import { Attachments } from "../attachments/attachments.tsx";
import { Revealed } from "../call/revealed.tsx";
import { Button } from "../primitives/button.tsx";
import { Callout } from "../primitives/callout.tsx";
import { Fact, Facts } from "../primitives/facts.tsx";
import { FieldError } from "../primitives/form-field.tsx";
import { Expiry } from "../time/relative-time.tsx";
import { type Act, useAttempt } from "./act.ts";
import { AnswerForm } from "./answer-form.tsx";
import { type Draft, Seen } from "./draft.ts";
import { hasNoActiveAssignee } from "./names.ts";
import { RequestSummary } from "./request-summary.tsx";
import { ignoreClicksBriefly } from "./misclicks.ts";
import { useDraft } from "./use-draft.ts";
import { type TextAction, TextForm } from "./text-form.tsx";

export type CardPlace = "pane" | "transcript" | "panel";

type OpenItemProps = { item: Item; act: Act; place: CardPlace; moreButtons: MoreButtons | undefined };

/** The form and buttons of an open item. What is offered comes from `allowedActions` alone. */
export function OpenItem({ item, act, place, moreButtons }: OpenItemProps) {
  const attempt = useAttempt(item, act);
  const { draft, edit } = useDraft(item.id);
  const [writing, setWriting] = useState<TextAction | null>(() => unfinishedText(item, draft));
  // It outlasts the approval's form, which is gone while the viewer's approval counts and comes back after an edit.
  const [lastRead, setLastRead] = useState(() => Seen.parse(item));
  const root = useRef<HTMLDivElement>(null);
  const allows = (action: Item["allowedActions"][number]) => item.allowedActions.includes(action);
  const textAction = writing && allows(writing) ? writing : null;
  const pane = place === "pane";
  const key = (letter: string) => (pane ? letter : undefined);

  function write(next: TextAction | null) {
    const card = root.current?.closest("article");
    // The focused button or box is about to be removed, so focus the card, unless the person has moved on.
    if (next || card?.contains(document.activeElement)) card?.focus({ preventScroll: true });
    // The deciding buttons reappear where the box's buttons were, so ignore clicks for a moment.
    if (card && !next) ignoreClicksBriefly(card);
    setWriting(next);
  }

  function reject() {
    // A note that was typed before choosing Reject is still meant for the agent, so it becomes the reason.
    if (draft.reason === "") edit({ reason: draft.note });
    write("reject");
  }

  const buttons = !textAction && (
    <>
      {allows("complete") && (
        <Button
          variant={pane ? "primary" : "plain"}
          keys={key("e")}
          data-command="complete"
          busy={attempt.sending === "complete"}
          onClick={() => void attempt.decide({ type: "complete" })}
        >
          Done
        </Button>
      )}
      {allows("reject") && (
        <Button keys={key("x")} data-command="reject" onClick={reject}>
          Reject
        </Button>
      )}
      <span className="ms-auto flex flex-wrap justify-end empty:hidden">
        {allows("take") && !pane && (
          <Button
            variant="quiet"
            busy={attempt.sending === "take"}
            onClick={() => void attempt.send({ type: "take" })}
          >
            Take
          </Button>
        )}
        {allows("reply") && (
          <Button variant="quiet" keys={key("r")} data-command="reply" onClick={() => write("reply")}>
            <span>
              Reply
              {item.approval && <span className="@max-2xl:sr-only"> without deciding</span>}
            </span>
          </Button>
        )}
        {allows("dismiss") && (
          <Button variant="quiet" keys={key("d")} data-command="dismiss" onClick={() => write("dismiss")}>
            Dismiss
          </Button>
        )}
      </span>
    </>
  );

  const error = <FieldError>{attempt.error}</FieldError>;
  const textForm = textAction && (
    <TextForm item={item} action={textAction} attempt={attempt} onClose={() => write(null)} />
  );
  const buttonRow = <div className="flex flex-wrap gap-2 not-has-[button]:hidden">{buttons}</div>;

  function form() {
    const { request } = item;
    if (request && allows("submit")) {
      return <AnswerForm item={item} request={request} attempt={attempt} digits={pane} buttons={buttons} />;
    }
    return (
      <>
        {request && <RequestSummary title={item.title} request={request} />}
        {buttonRow}
      </>
    );
  }

  function call(approval: Approval) {
    const room = pane ? "all" : "some";
    const notices = (
      <>
        {approval.rejectedBefore && <RejectedBefore rejection={approval.rejectedBefore} />}
        {error}
      </>
    );
    const mayApprove = allows("approve");
    return (
      <>
        {mayApprove ? (
          <ApprovalForm
            {...{ item, approval, attempt, room, notices, buttons, moreButtons, lastRead }}
            onRead={setLastRead}
          />
        ) : (
          <>
            <ReadOnlyCall item={item} approval={approval} room={room} />
            <Attachments item={item} unfolded={pane} />
          </>
        )}
        {(textForm || !mayApprove) && (
          <DecisionBar>
            {notices}
            {textForm || buttonRow}
          </DecisionBar>
        )}
      </>
    );
  }

  return (
    <div ref={root} className="contents gap-[inherit]">
      <Warnings item={item} />
      {item.approval ? (
        call(item.approval)
      ) : (
        <>
          {form()}
          {textForm}
          {error}
        </>
      )}
      {item.approval && !pane && (
        <div className="border-t pt-3 text-md">
          <Facts>
            <ApprovalFacts item={item} approval={item.approval} />
            {item.approval.expiresAt && (
              <Fact name="Time limit">
                <Expiry at={item.approval.expiresAt} />
              </Fact>
            )}
          </Facts>
        </div>
      )}
    </div>
  );
}

/** The box that holds saved words, so that a reload does not hide them. With two, it is the one typed in last. */
function unfinishedText({ approval }: Item, { reply, reason, typedLast }: Draft): TextAction | null {
  if (reason && (!reply || typedLast === "reason")) return approval ? "reject" : "dismiss";
  return reply ? "reply" : null;
}

function Warnings({ item }: { item: Item }) {
  return (
    <>
      {item.approval && <RestoreWarning takenAt={item.approval.restoredFrom} />}
      {item.approval?.shortfall && (
        <Callout tone="warn">
          <b>Too few people can approve this call.</b> <Revealed>{item.approval.shortfall}</Revealed>
        </Callout>
      )}
      {item.unheard && (
        <Callout tone="warn">
          <b>No agent is listening.</b> Every linked Conversation has closed, so an answer would be kept but
          not delivered.
        </Callout>
      )}
      {item.slackFault && (
        <Callout tone="warn">
          <b>Its card in Slack is missing or out of date.</b> {item.slackFault}
        </Callout>
      )}
      {hasNoActiveAssignee(item.assignees) && (
        <Callout tone="warn">
          {item.assignees.length === 0
            ? "Nobody is assigned to this item. Take it to act on it."
            : "Every assignee is deactivated. This item stays open until an admin reassigns it."}
        </Callout>
      )}
    </>
  );
}

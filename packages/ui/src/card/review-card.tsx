import { type Item, titleOf, wasEdited } from "@review-desk/contracts";
import { clsx } from "clsx";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { MoreButtons } from "../approval/approval-form.tsx";
import { ClosedCall } from "../approval/closed-call.tsx";
import { Refusal } from "../approval/refusals.tsx";
import { Attachments } from "../attachments/attachments.tsx";
import { Revealed } from "../call/revealed.tsx";
import { WaitingDot } from "../primitives/waiting-dot.tsx";
import { useViewerId } from "../viewer.ts";
import type { Act } from "./act.ts";
import { assigneePhrase, isViewer } from "./names.ts";
import { OpenItem, type CardPlace } from "./open-item.tsx";
import { OutcomeSummary } from "./outcome-summary.tsx";
import { ItemBody } from "./item-body.tsx";
import { guardAgainstMisclicks } from "./misclicks.ts";
import { LeftoverDraft } from "./unsent-draft.tsx";

type ReviewCardProps = {
  item: Item;
  act: Act;
  place: CardPlace;
  link?: ReactNode;
  /** Further ways to approve, shown beside Approve. */
  moreButtons?: MoreButtons;
};

/** An item with whatever the viewer may do about it. Any number of copies share one draft. */
export function ReviewCard({ item, act, place, link, moreButtons }: ReviewCardProps) {
  const pane = place === "pane";
  const hasHeading = !pane && !item.outcome;
  const Title = pane ? "h1" : "p";
  const viewerId = useViewerId();
  // Every assignee of an open item may reply, whatever else they may do.
  const isAssignee = item.allowedActions.includes("reply");
  const isShutOut = !isAssignee && !(item.outcome && isViewer(item.outcome.by, viewerId));
  const [wasAssignee, setWasAssignee] = useState(isAssignee);
  if (isAssignee && !wasAssignee) setWasAssignee(true);

  // Clicks are also ignored briefly when the form appears or disappears, since other controls take its place.
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => guardAgainstMisclicks(card.current), [item.id, isAssignee]);

  return (
    <article
      key={item.id}
      ref={card}
      aria-label={titleOf(item)}
      data-review-card={place}
      data-no-form={(wasAssignee && isShutOut) || undefined}
      tabIndex={-1}
      className={clsx(
        "min-w-0 shrink-0 outline-none data-just-moved:pointer-events-none",
        !pane && "overflow-clip rounded-box border",
      )}
    >
      {hasHeading && <Heading item={item} link={link} />}
      <div className={clsx("flex flex-col", pane ? "gap-4.5" : "gap-3 p-3.5")}>
        <div className={clsx("flex flex-col", pane ? "gap-2" : "gap-0.5")}>
          <div className="flex items-baseline gap-3">
            <Title
              dir="auto"
              className={clsx(
                "min-w-0 flex-1",
                pane ? "text-xl leading-snug font-[620] tracking-[-0.015em]" : "font-semibold",
              )}
            >
              {item.approval ? <Revealed>{item.title}</Revealed> : item.title}
            </Title>
            {link && !hasHeading && <span className="shrink-0 text-sm text-soft">{link}</span>}
          </div>
          <TitleNote item={item} />
          <ItemBody item={item} pane={pane} />
        </div>
        {item.outcome && item.approval && !item.erased && (
          <ClosedCall approval={item.approval} folded={!pane} />
        )}
        {item.outcome ? (
          <OutcomeSummary item={item} outcome={item.outcome} boxed={pane} />
        ) : (
          <OpenItem item={item} act={act} place={place} moreButtons={moreButtons} />
        )}
        {item.outcome && item.approval && <Refusal item={item} approval={item.approval} act={act} />}
        {/* An open approval has them above its buttons, which stay in view by themselves. */}
        {(item.outcome || !item.approval) && <Attachments item={item} unfolded={pane} />}
        {!isAssignee && <LeftoverDraft item={item} />}
      </div>
    </article>
  );
}

function TitleNote({ item }: { item: Item }) {
  const isEdited = item.approval && !item.erased && wasEdited(item.approval);
  const notes = [
    hasAgentsTitle(item) && "The agent wrote this title.",
    isEdited && "The title describes the call before it was edited.",
  ].filter(Boolean);
  if (notes.length === 0) return null;
  return <p className={clsx("-mt-1 text-sm", isEdited ? "text-warn" : "text-soft")}>{notes.join(" ")}</p>;
}

/** Otherwise the desk has drawn the title from the call, and the two must not be taken for each other. */
function hasAgentsTitle({ approval, outcome }: Item): boolean {
  return (
    !outcome &&
    approval !== undefined &&
    approval.raisedBy !== "admission" &&
    (approval.preview ?? approval.target) !== null
  );
}

const HEADINGS = { notice: "Notice", action: "Needs an answer", approval: "Needs approval" };

function Heading({ item, link }: { item: Item; link: ReactNode }) {
  const viewerId = useViewerId();
  const waiting = item.allowedActions.includes("reply");
  return (
    <div className="flex items-center gap-2 border-b bg-sunk px-3.5 py-2 text-sm">
      {waiting && <WaitingDot />}
      <span className="min-w-0 flex-1 truncate">
        {item.failure ? "Failure" : HEADINGS[item.kind]} · {assigneePhrase(item.assignees, viewerId)}
      </span>
      <span className="shrink-0 text-soft">{link}</span>
    </div>
  );
}

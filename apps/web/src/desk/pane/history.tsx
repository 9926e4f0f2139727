import {
  differencesIn,
  type HistoryEntry,
  type HistoryEvent,
  type Item,
  type ItemPart,
  joinWithAnd,
  Report,
  revealHidden,
} from "@review-desk/contracts";
import { Differences, isViewer, RelativeTime, Skeleton, useViewerId } from "@review-desk/ui";
import { useHistory } from "../../items/use-history.ts";
import { Timeline } from "./timeline.tsx";

export function History({ item: { id, approval, erased } }: { item: Item }) {
  const { pages, entries } = useHistory(id);
  return (
    <Timeline title="History" pages={pages}>
      {pages.isPending && <Skeleton className="mt-1 h-3 w-2/5" />}
      <ol aria-label="History" className="flex flex-col gap-1.5">
        {entries
          ?.filter(({ event }) => event !== "commented")
          .map((entry) => (
            <Entry
              key={entry.seq}
              isErased={Boolean(erased)}
              entry={approval && entry.text ? { ...entry, text: revealHidden(entry.text) } : entry}
            />
          ))}
      </ol>
    </Timeline>
  );
}

function Entry({ entry, isErased }: { entry: HistoryEntry; isErased: boolean }) {
  const { event, by, at, via, text, changed, edits, replaced } = entry;
  const parts = changed.length > 0 ? `the ${joinWithAnd(changed.map((part) => PARTS[part]))}` : "it";
  const inline = event === "reassigned" || event === "forwarded" || event === "escalated";
  const report = event === "grant_reported" && Report.safeParse(text).data;
  return (
    <li>
      <bdi className="font-semibold">{isViewer(by, useViewerId()) ? "You" : by.name}</bdi>{" "}
      {edits && "edited the call and "}
      {report ? REPORTS[report] : VERBS[event]}
      {event === "updated" && ` ${parts}`}
      {inline && text && ` to ${text}`}
      {event === "escalated" && !text && ", and had nobody to add"}
      {via === "slack" && " in Slack"}
      <span className="text-soft">
        {" "}
        · <RelativeTime at={at} />
      </span>
      {edits && replaced && !isErased && (
        <div className="my-1 border-s-2 border-edge ps-2.5 text-md">
          <Differences of={differencesIn(replaced, edits)} />
        </div>
      )}
      {text && !inline && !report && (
        <p dir="auto" className="my-1 border-s-2 border-edge ps-2.5 text-md whitespace-pre-wrap">
          {text}
        </p>
      )}
    </li>
  );
}

const VERBS: Record<HistoryEvent, string> = {
  added: "added it",
  updated: "changed",
  reassigned: "reassigned it",
  reminded: "reminded the assignees",
  escalated: "escalated it",
  taken: "took it",
  take_ended: "gave it back to its assignees",
  released: "released it",
  forwarded: "forwarded it",
  covered: "brought in a cover",
  commented: "commented",
  replied: "replied",
  answered: "answered",
  completed: "completed it",
  approved: "approved it",
  approval_counted: "gave one of the approvals it needs",
  approval_uncounted: "stopped counting an approval",
  handed_over: "made the handover",
  rejected: "rejected it",
  dismissed: "dismissed it",
  expired: "marked it expired",
  cancelled: "cancelled it",
  grant_spent: "spent the grant",
  restored: "brought it back from a backup",
  requirement_added: "added the requirement of a Policy, because of the edit",
  refusal_lifted: "let the agent ask for this call again",
  grant_voided: "voided the grant",
  grant_reported: "reported on the call",
  erased: "erased its content",
};

const REPORTS: Record<Report, string> = {
  succeeded: "reported that the call ran",
  no_effect: "reported that the call had no effect",
  unknown: "could not tell whether the call took effect",
};

const PARTS: Record<ItemPart, string> = {
  title: "title",
  body: "text",
  attachments: "attachments",
  subject: "subject",
  request: "Request",
  assignees: "assignees",
  conversations: "linked Conversations",
};

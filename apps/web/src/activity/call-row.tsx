import { type ActivityCall, revealHidden } from "@review-desk/contracts";
import { GrantReceipt, outcomePhrase, useViewerId } from "@review-desk/ui";
import { Link } from "react-router";
import { EntryRow } from "./entry-row.tsx";

export function CallRow({ call }: { call: ActivityCall }) {
  const { id, at, title, agent, tool, outcome, grant } = call;
  const viewerId = useViewerId();
  return (
    <EntryRow at={at}>
      <Link to={`/desk/${id}`} className="line-clamp-2 font-medium after:absolute after:inset-0">
        <bdi>{revealHidden(title)}</bdi>
      </Link>
      <p className="text-sm text-soft">
        <bdi>{agent.name}</bdi> ·{" "}
        {title !== tool && (
          <>
            <code>{revealHidden(tool)}</code> ·{" "}
          </>
        )}
        <bdi className={outcome?.type === "rejected" ? "text-bad" : "text-text"}>
          {decisionOf(call, viewerId)}
        </bdi>
      </p>
      {outcome?.reason && (
        <p className="line-clamp-2 text-sm text-soft">
          <bdi>{revealHidden(outcome.reason)}</bdi>
        </p>
      )}
      {grant && <GrantReceipt approval={call} />}
    </EntryRow>
  );
}

function decisionOf({ outcome, approvedBy }: ActivityCall, viewerId: string): string {
  return outcome ? outcomePhrase(outcome, viewerId, approvedBy) : "Waiting for a person";
}

import { type ItemRow, nameOfFailure, titleOf } from "@review-desk/contracts";
import {
  assigneePhrase,
  Expiry,
  hasNoActiveAssignee,
  isViewer,
  outcomePhrase,
  useViewerId,
} from "@review-desk/ui";
import { Lock } from "lucide-react";
import { memo } from "react";
import { trpc } from "../server/trpc.ts";
import { CallSource } from "./call-source.tsx";
import { RowCheck } from "./row-check.tsx";
import { Row } from "./row.tsx";
import { wakingTime } from "./snooze/times.ts";

type ItemLinkProps = {
  row: ItemRow;
  to: string;
  selected: boolean;
  checked: boolean;
  snoozedUntil: string | undefined;
  onCheck: (id: string, asRange: boolean) => void;
};

export const ItemLink = memo(function ItemLink({
  row,
  to,
  selected,
  checked,
  snoozedUntil,
  onCheck,
}: ItemLinkProps) {
  const utils = trpc.useUtils();
  return (
    <Row
      id={row.id}
      to={to}
      selected={selected}
      title={titleOf(row)}
      at={row.outcome?.at ?? row.createdAt}
      detail={<Source row={row} />}
      status={
        snoozedUntil && !row.outcome ? `Snoozed until ${wakingTime(snoozedUntil)}` : <ItemStatus row={row} />
      }
      gutter={
        <RowCheck
          row={row}
          selected={selected}
          checked={checked}
          onCheck={(asRange) => onCheck(row.id, asRange)}
        />
      }
      onPointerEnter={() => void utils.items.get.prefetch({ id: row.id })}
      onClick={(event) => {
        if (!event.shiftKey || row.outcome) return;
        event.preventDefault();
        onCheck(row.id, true);
      }}
    />
  );
});

function Source({ row }: { row: ItemRow }) {
  const failure = row.failure && nameOfFailure(row.failure);
  const from = row.automation?.name ?? (failure ? undefined : row.failure?.source) ?? row.addedBy.name;
  const about = failure ?? row.failure?.code ?? (row.subject?.title || row.subject?.id);
  return (
    <>
      {row.private && (
        <Lock role="img" aria-hidden={false} aria-label="Private" className="me-1 mb-0.5 inline size-3" />
      )}
      {row.approval ? (
        <CallSource row={row} approval={row.approval} />
      ) : (
        <>
          <bdi>{from}</bdi>
          {about && about !== from && (
            <>
              {" · "}
              <bdi>{about}</bdi>
            </>
          )}
        </>
      )}
    </>
  );
}

function ItemStatus({ row }: { row: ItemRow }) {
  const viewerId = useViewerId();
  const approvers = row.approval?.approvedBy ?? [];
  if (row.outcome) return outcomePhrase(row.outcome, viewerId, approvers);
  if (hasNoActiveAssignee(row.assignees)) {
    return (
      <span className="text-warn">{row.assignees.length === 0 ? "Unassigned" : "No active assignee"}</span>
    );
  }
  const expiry = row.approval?.expiresAt && <Expiry at={row.approval.expiresAt} short />;
  if (approvers.some((each) => isViewer(each, viewerId))) return <>You approved · {expiry || "Needs more"}</>;
  if (expiry) return expiry;

  const times = row.occurrences > 1 && `${row.occurrences} times`;
  if (times && row.failure) return <span className="text-bad">{times}</span>;
  const who = assigneePhrase(row.assignees, viewerId);
  return [times, who !== "You" && who].filter(Boolean).join(" · ");
}

import type { ActivityCall, Item } from "@review-desk/contracts";
import { outcomePhrase, RelativeTime, Revealed, useViewerId } from "@review-desk/ui";
import { Link } from "react-router";
import { trpc } from "../../server/trpc.ts";
import { useDeskLocation } from "../use-desk-location.ts";
import { Timeline } from "./timeline.tsx";

const SHOWN = 5;

/** What the same Agent asked to do just before this call, including what Policies let through. */
export function EarlierCalls({ item: { id, addedBy, createdAt, approval } }: { item: Item }) {
  const read = trpc.activity.list.useQuery(
    { agentId: addedBy.id, to: createdAt, limit: SHOWN + 1 },
    { enabled: approval !== undefined && addedBy.type === "agent" },
  );
  const calls = (read.data?.entries ?? [])
    .filter((entry) => entry.type === "call")
    .filter((call) => call.id !== id);
  if (calls.length === 0 && !read.isLoadingError) return null;
  return (
    <Timeline
      title="The agent's last calls"
      pages={{ ...read, hasNextPage: false, fetchNextPage: read.refetch }}
    >
      <ol aria-label="Earlier calls" className="flex flex-col gap-1.5">
        {calls
          .slice(0, SHOWN)
          .toReversed()
          .map((call) => (
            <Call key={call.id} call={call} />
          ))}
      </ol>
    </Timeline>
  );
}

function Call({ call: { id, title, outcome, at } }: { call: ActivityCall }) {
  const viewerId = useViewerId();
  return (
    <li>
      <Link to={useDeskLocation().to({ itemId: id })} className="hover:link">
        <bdi>
          <Revealed>{title}</Revealed>
        </bdi>
      </Link>
      <span className="text-soft">
        {" · "}
        <span className={outcome?.type === "rejected" ? "text-bad" : undefined}>
          {outcome ? outcomePhrase(outcome, viewerId) : "Waiting"}
        </span>{" "}
        · <RelativeTime at={outcome?.at ?? at} />
      </span>
    </li>
  );
}

import { eventVerbs, type ExchangeStep, type Party } from "@review-desk/contracts";
import { isViewer, Revealed, useViewerId } from "@review-desk/ui";

const VERBS = { ...eventVerbs, asked: "asked", said: "said" };

/** Who did what to which item, as a phrase. */
export function Happened({ by, event, title }: { by: Party; event: ExchangeStep["event"]; title?: string }) {
  const viewerId = useViewerId();
  // A failure's title quotes its Conversation, and needs no second pair of marks.
  const marked = !title?.startsWith("“");
  const what = title && (
    <>
      {marked && "“"}
      <bdi>
        <Revealed>{title}</Revealed>
      </bdi>
      {marked && "”"}
    </>
  );
  if (event === "expired") return <>{what} expired</>;
  return (
    <>
      <bdi className="font-semibold">{isViewer(by, viewerId) ? "You" : by.name}</bdi> {VERBS[event]} {what}
    </>
  );
}

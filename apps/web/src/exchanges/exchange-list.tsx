import {
  type AutomationRow,
  type ExchangePage,
  type ExchangeRow,
  MOST_COUNTED,
  revealHidden,
} from "@review-desk/contracts";
import { EmptyState, LoadingRows, WaitingDot } from "@review-desk/ui";
import { MessagesSquare } from "lucide-react";
import { automationIdIn, BlockedAutomations } from "../desk/blocked-automations.tsx";
import { MoreRows, uniqueById } from "../desk/more-rows.tsx";
import { Row, RowGroup } from "../desk/row.tsx";
import { type DeskLocation, useDeskLocation } from "../desk/use-desk-location.ts";
import type { Done } from "../desk/use-rows.ts";
import { trpc } from "../server/trpc.ts";

export function useExchanges({ view, archived, byExchange }: DeskLocation) {
  const list = trpc.exchanges.list.useInfiniteQuery(
    { view, archived },
    { getNextPageParam: (page) => page.nextCursor, enabled: byExchange },
  );
  const exchanges = exchangesIn(list.data);

  /** Selects the item's Exchange again if that asks more, or else the first that is waiting. */
  async function nextAfter({ id: doneId }: Done) {
    const current = exchanges.find(({ item }) => item.id === doneId);
    const waiting = exchangesIn((await list.refetch()).data).filter(({ waitingOnYou }) => waitingOnYou);
    return (waiting.find(({ id }) => id === current?.id) ?? waiting[0])?.item.id ?? doneId;
  }

  // The selection moves between items, and two Conversations can share one.
  return { list, exchanges, rows: uniqueById(exchanges.map(({ item }) => item)), nextAfter };
}

const exchangesIn = (read: { pages: ExchangePage[] } | undefined) =>
  uniqueById(read?.pages.flatMap((page) => page.exchanges) ?? []);

type ExchangeListProps = ReturnType<typeof useExchanges> & { blocked: AutomationRow[] };

export function ExchangeList({ list, exchanges, blocked }: ExchangeListProps) {
  const place = useDeskLocation();
  // The pane may show any item of an Exchange, and not only the one that its row leads to.
  const { itemId = "" } = place;
  const shown = trpc.exchanges.forItem.useQuery(
    { itemId, limit: 1 },
    { enabled: itemId !== "" && !automationIdIn(itemId) },
  );
  return (
    <div className="relative flex flex-1 scroll-pt-8 flex-col md:overflow-y-auto">
      <LoadingRows query={list} />
      {list.data && exchanges.length === 0 && blocked.length === 0 && (
        <EmptyState icon={MessagesSquare} title={place.archived ? "Nothing archived" : "No open Exchange"}>
          An Exchange runs from an agent's first question in a Stage until the Conversation is passed on or
          closes. It is archived once its questions are closed too.
        </EmptyState>
      )}
      {exchanges.length > 0 && (
        <RowGroup
          name={place.archived ? "Ended Exchanges" : "Open Exchanges"}
          count={`${exchanges.length}${list.hasNextPage ? "+" : ""}`}
        >
          {exchanges.map((exchange) => (
            <Row
              key={exchange.id}
              id={exchange.item.id}
              to={place.to({ itemId: exchange.item.id })}
              selected={exchange.item.id === place.itemId || exchange.id === shown.data?.exchange?.id}
              title={revealHidden([exchange.conversation.name, exchange.stage].filter(Boolean).join(" · "))}
              at={exchange.updatedAt}
              detail={<bdi>{revealHidden(exchange.item.title)}</bdi>}
              status={<ExchangeStatus exchange={exchange} />}
            />
          ))}
        </RowGroup>
      )}
      {list.hasNextPage && <MoreRows list={list} />}
      {!list.isPending && <BlockedAutomations blocked={blocked} />}
    </div>
  );
}

function ExchangeStatus({ exchange: { openItems, waitingOnYou, endedAt } }: { exchange: ExchangeRow }) {
  if (openItems === 0) return endedAt ? "Ended" : "With the agent";
  return (
    <span className="flex items-center gap-1.5">
      {waitingOnYou && <WaitingDot />} {openItems < MOST_COUNTED ? openItems : `${MOST_COUNTED - 1}+`} open
    </span>
  );
}

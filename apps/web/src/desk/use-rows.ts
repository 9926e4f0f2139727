import { trpc } from "../server/trpc.ts";
import { useBlocked } from "./blocked-automations.tsx";
import { uniqueById } from "./more-rows.tsx";
import { type DeskLocation, filtersOf } from "./use-desk-location.ts";

/** An item that the person has acted on, the row next to it, and whether it has left the list. */
export type Done = { id: string; beside: string | undefined; hasLeft: boolean };

export type Rows = ReturnType<typeof useRows>;

/** The rows of the list as far as they have been read, in the server's order. */
export function useRows(place: DeskLocation) {
  const input = { ...filtersOf(place), query: place.query.trim() || undefined };
  const utils = trpc.useUtils();
  const list = trpc.items.list.useInfiniteQuery(input, {
    getNextPageParam: (page) => page.nextCursor,
    enabled: !place.byExchange,
  });

  const rows = uniqueById(list.data?.pages.flatMap((page) => page.items));
  const blocked = useBlocked(place);

  /** Removes the rows of items that have left the list at once, without waiting for it to reload. */
  function drop(ids: string[]): void {
    if (input.query) return;
    utils.items.list.setInfiniteData(
      input,
      (data) =>
        data && {
          ...data,
          pages: data.pages.map((page) => ({
            ...page,
            items: page.items.filter(({ id }) => !ids.includes(id)),
          })),
        },
    );
  }

  async function nextAfter({ id, beside, hasLeft }: Done) {
    if (!hasLeft) return beside ?? id;
    drop([id]);
    return beside;
  }

  return { list, rows, blocked, drop, nextAfter };
}

/** Whether an item leaves this list once it is snoozed until this time, or woken. */
export function leavesWhenSnoozed(
  { view, snoozed, query, byExchange }: DeskLocation,
  until: string | null,
): boolean {
  return snoozed ? until === null : until !== null && view !== "all" && !query.trim() && !byExchange;
}

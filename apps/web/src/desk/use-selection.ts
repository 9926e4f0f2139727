import type { Act } from "@review-desk/ui";
import { useEffect, useLayoutEffect, useRef } from "react";
import { useLocation, useNavigate } from "react-router";
import { useCommand } from "../commands/registry.ts";
import { useAct } from "../items/use-act.ts";
import { trpc } from "../server/trpc.ts";
import { automationIdIn } from "./blocked-automations.tsx";
import type { Checked } from "./bulk/use-checked.ts";
import { useFirstKey } from "./first-key.ts";
import type { Place } from "./use-desk-location.ts";
import { useHeldRow } from "./use-held-row.ts";
import { type Done, leavesWhenSnoozed } from "./use-rows.ts";

type Selectable = {
  list: { isFetching: boolean };
  rows: { id: string }[];
  /** Returns the row to select once the person has done their part. */
  nextAfter: (done: Done) => Promise<string | undefined>;
};

/** Moves the selection on a key press, and to the next row once the person has decided. */
export function useSelection(
  place: Place,
  { list, rows, nextAfter }: Selectable,
  checked: Checked,
): { act: Act; movePast: (ids: string[]) => void } {
  const navigate = useNavigate();
  const act = useAct();
  const utils = trpc.useUtils();
  const index = rows.findIndex(({ id }) => id === place.itemId);

  // The selected row's last position is kept in case someone else closes its item.
  const lastIndex = useRef(0);
  useEffect(() => {
    if (index >= 0 || !place.itemId) lastIndex.current = Math.max(index, 0);
  }, [index, place.itemId]);

  function neighbour(step: 1 | -1): string | undefined {
    if (index >= 0) return rows[index + step]?.id;
    return (rows[step === 1 ? lastIndex.current : Math.max(lastIndex.current - 1, 0)] ?? rows.at(-1))?.id;
  }

  function select(itemId: string | undefined, replace: boolean): void {
    void navigate(place.to({ itemId }), { replace, flushSync: true });
    // The person may have moved to the search box or the palette while their decision was being sent.
    if (!document.activeElement?.matches("[type=search], dialog *")) focusRow(itemId);
  }

  const held = useHeldRow((itemId) => select(itemId, true));
  function move(step: 1 | -1, isHeld = false, extending = false): void {
    const reached = rows.findIndex(({ id }) => id === held.get());
    const [from, to] = reached < 0 ? [place.itemId, neighbour(step)] : [held.get(), rows[reached + step]?.id];
    if (!to) return;
    if (extending) checked.extend(from ?? to, to);
    if (!isHeld) return select(to, true);
    held.set(to);
    focusRow(to);
  }
  useCommand("next", (_, isHeld) => move(1, isHeld));
  useCommand("previous", (_, isHeld) => move(-1, isHeld));
  useCommand("checkNext", (_, isHeld) => move(1, isHeld, true));
  useCommand("checkPrevious", (_, isHeld) => move(-1, isHeld, true));
  useCommand("leave", () => {
    if (document.activeElement?.matches("body, [data-row], [aria-label=Selection] *")) checked.clear();
    focusRow(place.itemId);
  });

  // On a wide screen, select the first row so that the right pane is not blank. Wait for a reload of the list
  // to finish, since its rows may be out of date.
  const showsKey = useFirstKey() !== null;
  const first = place.itemId || showsKey || list.isFetching || !isWide() ? undefined : rows[0]?.id;
  const firstUrl = first && place.to({ itemId: first });
  const { pathname, search } = useLocation();
  useLayoutEffect(() => {
    // A click changes the URL before React renders it, and selecting the first row must not undo that click.
    const current = location.pathname === pathname && location.search === search;
    if (firstUrl && current) void navigate(firstUrl, { replace: true });
  }, [firstUrl, navigate, pathname, search]);

  const next = index < 0 ? undefined : rows[index + 1]?.id;
  useEffect(() => {
    if (next && !automationIdIn(next)) void utils.items.get.prefetch({ id: next });
  }, [next, utils]);

  /** Leaves the selected row for the nearest that remains, if it is among these. */
  function movePast(ids: string[]): void {
    if (!place.itemId || !ids.includes(place.itemId) || !location.pathname.endsWith(place.itemId)) return;
    const remains = ({ id }: { id: string }) => !ids.includes(id);
    select((rows.slice(lastIndex.current).find(remains) ?? rows.findLast(remains))?.id, false);
  }

  const actAndMove: Act = async (item, intent) => {
    // Chosen now, because a live update may take this row away before the response comes.
    const beside = neighbour(1) ?? neighbour(-1);
    const from = location.href;
    const acted = await act(item, intent);
    if (!acted.applied) return acted;
    const isPutAside = intent.type === "snooze" && leavesWhenSnoozed(place, intent.until);
    const hasLeft = isPutAside || (acted.item.outcome !== null && intent.type !== "liftRefusal");
    if (!hasLeft && !["approve", "allowLike", "forward"].includes(intent.type)) return acted;
    const itemId = await nextAfter({ id: item.id, beside, hasLeft });
    if (location.href === from && itemId !== item.id) select(itemId, false);
    return acted;
  };
  return { act: actAndMove, movePast };
}

const isWide = () => matchMedia("(width >= 48rem)").matches;

function focusRow(id: string | undefined): void {
  const row = document.querySelector<HTMLElement>(`[data-row="${CSS.escape(id ?? "")}"]`);
  if (row) row.focus();
  else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

import { EVERYONE, type ItemPage, type ListItemsInput } from "@review-desk/contracts";
import type { PersonCaller } from "@review-desk/domain";
import type { Desk } from "../desk.ts";
import { anywhere, archivedStretches, closedAs, isOpen, matching, type Stretch } from "./filters.ts";
import { pageItems } from "./page.ts";

type Reader = { desk: Desk; caller: PersonCaller };

export function listItems({ desk, caller }: Reader, input: ListItemsInput): Promise<ItemPage> {
  const { view, outcome, cursor, limit } = input;
  const words = matching(input.query);
  return pageItems(desk, {
    viewerId: caller.user.id,
    assigneeId: { mine: caller.user.id, everyone: EVERYONE, all: undefined }[view],
    stretches: stretchesOf(input, words.length > 0),
    filters: outcome ? [...words, closedAs([outcome])] : words,
    cursor,
    limit,
  });
}

function stretchesOf({ archived, outcome }: ListItemsInput, searching: boolean): Stretch[] {
  if (archived || outcome) return archivedStretches;
  return archived === undefined && searching ? [anywhere] : [isOpen];
}

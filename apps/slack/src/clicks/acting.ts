import type { Acted } from "@review-desk/contracts";
import { describeOutcome } from "../cards/facts.ts";
import { type Items, refusalOf } from "../connection/desk.ts";
import type { Parts } from "../parts.ts";
import { NO_USER } from "../tell.ts";

const CHANGED = "This item changed after you saw it, so nothing was done. Read it again.";

const IN_DOUBT =
  "Review Desk did not answer, so this may not have counted. Try again in a moment: it cannot count twice.";
const GONE = "This item is private to its assignees, or no longer exists.";

/** Acts as the member's User. If that is refused or fails, `instead` gets the words to tell them. */
export async function actingAs<Result>(
  { desk, members, status }: Parts,
  memberId: string,
  act: (items: Items, userId: string) => Promise<Result>,
  instead: (words: string) => Result | Promise<Result>,
): Promise<Result> {
  let words = NO_USER;
  try {
    const member = await members.actor(memberId);
    const user = member && (await desk.surface.findUser.mutate(member)).user;
    if (user) return await act(desk.itemsOf(user.id), user.id);
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal && refusal.code !== "UNAUTHORIZED")
      words = refusal.code === "NOT_FOUND" ? GONE : refusal.message;
    else {
      status.fault("act on a click", error);
      words = IN_DOUBT;
    }
  }
  return instead(words);
}

/** What the person has to be told, if the card will not say it. */
export function newsOf(acted: Acted): string | undefined {
  if (acted.applied) return undefined;
  if (acted.reason === "taken") return `${acted.by.name} took this item, so nothing was done.`;
  const { outcome } = acted.item;
  return outcome ? `This item was already closed. ${describeOutcome(outcome)}.` : CHANGED;
}

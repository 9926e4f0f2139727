import {
  type Assignee,
  counted,
  describePolicyOutcome,
  type ItemRow,
  joinWithAnd,
  type Outcome,
  type OutcomeType,
  type Party,
  revealHidden,
} from "@review-desk/contracts";

export const kindNames = { notice: "Notice", action: "Action", approval: "Approval" } satisfies Record<
  ItemRow["kind"],
  string
>;

export const outcomeNames = {
  answered: "Answered",
  completed: "Completed",
  approved: "Approved",
  rejected: "Rejected",
  dismissed: "Dismissed",
  expired: "Expired",
  cancelled: "Cancelled",
} satisfies Record<OutcomeType, string>;

export const isViewer = (who: Party | Assignee, viewerId: string) =>
  who.type === "user" && who.id === viewerId;

/** "Answered by you", or "Expired", which nobody did. An Outcome names only the last of its `approvers`. */
export function outcomePhrase(
  { type, by, policy }: Pick<Outcome, "type" | "by" | "policy">,
  viewerId: string,
  approvers: Party[] = [],
): string {
  if (policy) return revealHidden(describePolicyOutcome(type, policy));
  if (by.type === "system") return outcomeNames[type];
  const deciders = type === "approved" && approvers.length > 0 ? approvers : [by];
  return `${outcomeNames[type]} by ${joinWithAnd(deciders.map((each) => (isViewer(each, viewerId) ? "you" : each.name)))}`;
}

export function assigneeNames(assignees: Assignee[], viewerId: string): string[] {
  return assignees
    .toSorted((a, b) => Number(isViewer(b, viewerId)) - Number(isViewer(a, viewerId)))
    .map((assignee) => {
      if (assignee.type === "everyone") return "Everyone";
      if (assignee.type === "group") return assignee.active ? assignee.id : `${assignee.id} (no members)`;
      if (assignee.id === viewerId) return "You";
      return assignee.active ? assignee.name : `${assignee.name} (deactivated)`;
    });
}

/** "You and 1 other". */
export function assigneePhrase(assignees: Assignee[], viewerId: string): string {
  const [first = "Unassigned", ...others] = assigneeNames(assignees, viewerId);
  if (others.length === 0) return first;
  if (others.includes("Everyone") || first === "Everyone") return "Everyone";
  return `${first} and ${counted(others.length, "other")}`;
}

/** Nobody can act until the item is taken or reassigned. */
export const hasNoActiveAssignee = (assignees: Assignee[]) =>
  assignees.every((assignee) => assignee.type !== "everyone" && !assignee.active);

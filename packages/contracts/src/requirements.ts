import { type Approval, type EarlierRejection, type Requirement, wasEdited } from "./approval.ts";
import type { Outcome, OutcomeType } from "./outcome.ts";
import { assigneeName } from "./party.ts";
import { counted, joinWithAnd, joinWithOr } from "./phrases.ts";
import type { PolicyReference } from "./policy.ts";

const nameOfPolicy = ({ name }: PolicyReference) => `the Policy “${name}”`;

/** People approve and reject, whereas a Policy allows and denies. */
export function describePolicyOutcome(type: OutcomeType, policy: PolicyReference): string {
  return `${type === "approved" ? "Allowed" : "Denied"} by ${nameOfPolicy(policy)}`;
}

/** The desk's own reasons for asking a person, or for asking nobody. Each is a sentence. */
export function describeWhyAsked(
  approval: Approval,
  outcome: Pick<Outcome, "type" | "policy"> | null,
): string[] {
  const { requirements, policies, raisedBy } = approval;
  if (outcome?.policy) {
    const verb = outcome.type === "approved" ? "allowed" : "denied";
    return [`The Policy “${outcome.policy.name}” ${verb} this call, and nobody was asked.`];
  }
  const asking = requirements.flatMap(({ policy, reason }) =>
    policy
      ? `The Policy “${policy.name}” ${outcome ? "asked" : "asks"} for approval${reason?.trim() ? `: ${reason}` : "."}`
      : [],
  );
  if (raisedBy === "node") return [...asking, "The agent says that its workflow requires approval here."];
  if (asking.length > 0 || raisedBy === "admission") return asking;
  if (policies.length === 0) return [`No Policy ${outcome ? "allowed" : "allows"} this call.`];
  return [
    `This call matched ${joinWithAnd(policies.map(nameOfPolicy))}, and ${outcome ? "went" : "goes"} to a person all the same.`,
  ];
}

/** One count of approvals. `required` says who counts and why, where a Policy does. */
export type Tally = Pick<Requirement, "approvalsNeeded" | "approvedBy" | "status"> & {
  required?: { from: string; source: string };
};

/** What an approval has and needs. Empty where one person's approval settles it. */
export function talliesOf({ requirements, approvalsNeeded, approvedBy }: Approval): Tally[] {
  const [first, second] = requirements;
  const isSimple = !second && (!first || (first.approvalsNeeded === 1 && first.status !== "unmeetable"));
  if (isSimple && approvalsNeeded === 1) return [];
  const overall: Tally = {
    approvalsNeeded,
    approvedBy,
    status: approvedBy.length < approvalsNeeded ? "waiting" : "met",
  };
  const isCovered = requirements.some((each) => each.approvalsNeeded >= approvalsNeeded);
  const required = requirements.map((requirement): Tally => {
    const { assignees, barActor, policy } = requirement;
    const from = [
      joinWithOr(assignees.map(assigneeName)),
      barActor && "but not the person on whose behalf the call is made",
    ];
    const source = policy ? nameOfPolicy(policy) : "the agent’s own terms";
    return { ...requirement, required: { from: from.filter(Boolean).join(", "), source } };
  });
  return isCovered ? required : [...required, overall];
}

/** Such as "1 more from @pay, for the Policy “Refunds”". */
export function describeNeed({ approvalsNeeded, approvedBy, status, required }: Tally): string | undefined {
  if (!required) return undefined;
  const { from, source } = required;
  if (status === "met") return `Enough for ${source}`;
  const need = `Needs ${approvalsNeeded - approvedBy.length}${approvedBy.length > 0 ? " more" : ""} from ${from}, for ${source}`;
  return status === "unmeetable" ? `${need}. Too few of them can approve` : need;
}

/** Such as "1 of 2 approvals from Reviewer", and who is still needed. */
export function describeTally(tally: Tally): string {
  const { approvalsNeeded, approvedBy } = tally;
  const names = approvedBy.map(({ name }) => name).join(", ");
  const count = `${describeCount(approvedBy.length, approvalsNeeded)}${names && ` from ${names}`}`;
  return [count, describeNeed(tally)].filter(Boolean).join(" · ");
}

export const describeCount = (given: number, needed: number) =>
  `${Math.min(given, needed)} of ${counted(needed, "approval")}`;

export function describeEarlierRejection({ by, at, reason }: EarlierRejection): string {
  return `${by.name} rejected this same call on ${at.slice(0, 10)}${reason?.trim() ? `: “${reason}”` : "."}`;
}

/** An allow cannot win over a Policy that asks, unless that is a fallback. */
export const isAskedByPolicy = ({ requirements }: Approval) => requirements.some(({ fallback }) => !fallback);

/** Whether "Allow calls like this" is worth offering. The server then says what it would allow, if anything. */
export function mayAllowLike(approval: Approval): boolean {
  const { raisedBy, approvalsNeeded } = approval;
  return raisedBy === "action" && approvalsNeeded === 1 && !wasEdited(approval) && !isAskedByPolicy(approval);
}

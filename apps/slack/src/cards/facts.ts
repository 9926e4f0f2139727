import {
  assigneeName,
  describePolicyOutcome,
  type Item,
  type Outcome,
  titleOf,
} from "@review-desk/contracts";
import type { KnownBlock } from "@slack/types";
import { footnote, heading, section } from "../blocks/blocks.ts";
import { isLinkable } from "../blocks/markdown.ts";
import { clip } from "../blocks/text.ts";

/** The heading is left out if it would stand directly above the same text as the question. */
export function headingOf(item: Item): KnownBlock[] {
  const isRepeat = item.title === item.request?.question.trim() && !item.body.trim() && !item.subject;
  return isRepeat ? [] : [heading(titleOf(item))];
}

export function subjectOf({ subject }: Item): KnownBlock[] {
  if (!subject) return [];
  const text = clip(subject.title ?? subject.id, 200);
  const run = isLinkable(subject.url)
    ? ({ type: "link", url: subject.url, text } as const)
    : ({ type: "text", text } as const);
  return [{ type: "rich_text", elements: [{ type: "rich_text_section", elements: [run] }] }];
}

export function peopleOf({ addedBy, assignees, occurrences, unheard }: Item): KnownBlock {
  const names = assignees.map(assigneeName);
  const facts = [
    unheard && "No agent is listening: every linked Conversation has closed",
    occurrences > 1 && `${occurrences} times`,
    `From ${clip(addedBy.name, 100)}`,
    names.length > 0 ? `For ${names.join(", ")}` : "Unassigned",
  ];
  return footnote(facts.filter(Boolean).join(" · "));
}

export function outcomeOf({ request }: Item, outcome: Outcome): KnownBlock {
  const { answer, reason } = outcome;
  const values = new Map(Object.entries(answer?.values ?? {}));
  const given = (request?.fields ?? []).flatMap(({ id, label }) => {
    const value = values.get(id);
    return value === undefined ? [] : `${clip(label, 80)}: ${clip([value].flat().join(", "), 400)}`;
  });
  const words = [answer?.note, reason].flatMap((each) => (each ? `“${clip(each, 600)}”` : []));
  return section([describeOutcome(outcome), ...given, ...words].join("\n"));
}

/** Such as "Approved by Reviewer on the web". */
export function describeOutcome({ type, by, via, policy }: Outcome): string {
  if (policy) return clip(describePolicyOutcome(type, policy), 160);
  const done = type.charAt(0).toUpperCase() + type.slice(1);
  const where = via ? { web: " on the web", slack: " in Slack" }[via] : "";
  return by.type === "system" ? done : `${done} by ${clip(by.name, 100)}${where}`;
}

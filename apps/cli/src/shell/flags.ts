import type { TimersInput } from "@review-desk/contracts";
import { GIVE_A_TIME, secondsIn } from "@review-desk/contracts/plain";
import { InvalidArgumentError, Option } from "commander";
import { OperatorError } from "../error.ts";

export function wholeNumber(text: string): number {
  if (/^[1-9]\d*$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a whole number, 1 or more.");
}

export function seconds(text: string): number {
  const total = secondsIn(text);
  if (total === undefined) throw new InvalidArgumentError(GIVE_A_TIME);
  return total;
}

export function repeated(text: string, earlier: string[] = []): string[] {
  return [...earlier, text.trim()];
}

/** A file's name is taken as it is, since it may end in a space. */
export function files(path: string, earlier: string[] = []): string[] {
  if (path.trim() !== "") return [...earlier, path];
  throw new InvalidArgumentError("Name a file.");
}

export type CommonFlags = { to?: string[]; key?: string; connectTimeout: number };
export type WaitFlags = CommonFlags & { timeout?: number; private?: boolean };
export type TimerFlags = { remindAfter?: number; escalateAfter?: number; escalateTo?: string[] };
export type EvidenceFlags = { body?: string; bodyFile?: string; attach?: string[] };
export type ContentFlags = EvidenceFlags & { subject?: string; subjectUrl?: string };

export const commonOptions = (keyHelp: string) => [
  new Option(
    "--to <users>",
    'emails, ids, Groups as @name, or "everyone"; repeat it or use commas (default: the Agent\'s owner)',
  ).argParser(users),
  new Option("--key <key>", keyHelp).argParser(key),
  new Option("--connect-timeout <time>", "how long to try to reach the desk at first")
    .argParser(seconds)
    .default(10, "10s"),
];

export const waitOptions = () => [
  new Option("--timeout <time>", "stop waiting after this, such as 30s, 10m or 2h").argParser(seconds),
  new Option("--private", "show the item to its assignees alone"),
];

export const timerOptions = () => [
  new Option("--remind-after <time>", "tell the assignees once more if it is still open").argParser(seconds),
  new Option("--escalate-after <time>", "when to add those in --escalate-to").argParser(seconds),
  new Option("--escalate-to <users>", "emails, ids or Groups as @name to add to the assignees").argParser(
    users,
  ),
];

export const evidenceOptions = () => [
  new Option("--body <markdown>", "more to read"),
  new Option("--body-file <file>", 'the body from a file, or "-" for standard input').conflicts("body"),
  new Option("--attach <file>", "a file to show with it; repeat it for up to 10").argParser(files),
];

export const contentOptions = () => [
  ...evidenceOptions(),
  new Option("--subject <id>", 'what it is about, such as "storefront#482"'),
  new Option("--subject-url <url>", "a link to the subject"),
];

export function users(text: string, earlier: string[] = []): string[] {
  const named = text.split(",").map((each) => each.trim());
  return [...earlier, ...named.filter(Boolean)];
}

/** A blank key usually comes from an unset shell variable. */
function key(text: string): string {
  if (text.trim() !== "") return text.trim();
  throw new InvalidArgumentError("A key cannot be blank.");
}

export function readTimers({ remindAfter, escalateAfter, escalateTo }: TimerFlags): TimersInput {
  if ((escalateAfter === undefined) !== (escalateTo === undefined)) {
    throw new OperatorError("Give --escalate-after and --escalate-to together.");
  }
  const escalate = escalateAfter && escalateTo ? { afterSeconds: escalateAfter, to: escalateTo } : undefined;
  return { remindAfterSeconds: remindAfter, escalate };
}

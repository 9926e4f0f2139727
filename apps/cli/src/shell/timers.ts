import type { TimersInput } from "@review-desk/contracts";
import { OperatorError } from "../error.ts";
import type { TimerFlags } from "./flags.ts";

export function readTimers({ remindAfter, escalateAfter, escalateTo }: TimerFlags): TimersInput {
  if ((escalateAfter === undefined) !== (escalateTo === undefined)) {
    throw new OperatorError("Give --escalate-after and --escalate-to together.");
  }
  const escalate = escalateAfter && escalateTo ? { afterSeconds: escalateAfter, to: escalateTo } : undefined;
  return { remindAfterSeconds: remindAfter, escalate };
}

import type { AgentCaller, SurfaceCaller } from "@review-desk/domain";
import { Alarm } from "../../1-platform/waiting/alarm.ts";
import type { Topic } from "../signals/signals.ts";
import { badCredential, type Context } from "./procedures.ts";

/** A server that dies between its commit and its signal wakes nobody, so every wait also polls. */
export const RECHECK_MS = 10_000;

export type WaitingContext<Caller> = Omit<Context, "caller"> & { caller: Caller };

type Poll<Caller, Result> = {
  topics: Topic[];
  seconds: number;
  signal: AbortSignal | undefined;
  read: (caller: Caller) => Promise<Result>;
  isReady: (result: Result) => boolean;
  /** For what becomes ready with time alone, which no signal announces. */
  readyInMs?: (result: Result) => number;
  /** Joins a shared poll for news and ended credentials, so that this wait needs none of its own. Returns the function that leaves it. */
  pollTogether?: (recheck: () => void) => () => void;
};

/** Reads until the result is ready or the time is up. It holds no database connection in between. */
export async function longPoll<Caller extends AgentCaller | SurfaceCaller, Result>(
  ctx: WaitingContext<Caller>,
  { topics, seconds, signal, read, isReady, readyInMs, pollTogether }: Poll<Caller, Result>,
): Promise<Result> {
  const { desk, stopping } = ctx;
  let { caller } = ctx;
  const deadline = performance.now() + seconds * 1000;
  const isOver = () => stopping.aborted || signal?.aborted === true;
  const alarm = new Alarm();
  const nextCheck = () => (pollTogether ? Infinity : performance.now() + RECHECK_MS);
  let checkAt = nextCheck();
  function recheck(): void {
    checkAt = 0;
    alarm.ring();
  }
  // Listen before the first read, or a change between the two would be missed.
  const stopListening = desk.signals.on([...topics, "access", "gap"], (received) =>
    received === undefined || received.type === "access" ? recheck() : alarm.ring(),
  );
  const stopWatching = alarm.watch([signal, stopping]);
  const stopPolling = pollTogether?.(recheck);
  try {
    let result = await read(caller);
    while (!isReady(result) && !isOver() && performance.now() < deadline) {
      const wait = Math.min(readyInMs?.(result) ?? Infinity, Math.min(checkAt, deadline) - performance.now());
      // A timer can fire a moment early, which would cost an extra read.
      await alarm.sleep(Math.max(0, Math.ceil(wait) + 1));
      // Revoking a key sends a signal, but a Turn's lease ends without one.
      if (performance.now() >= checkAt || (caller.type === "agent" && caller.turn)) {
        checkAt = nextCheck();
        caller = await identifyAgain(ctx);
      }
      if (!isOver()) result = await read(caller);
    }
    return result;
  } finally {
    stopListening();
    stopWatching();
    stopPolling?.();
  }
}

/** Throws if the caller's credential is no longer valid. */
export async function identifyAgain<Caller extends AgentCaller | SurfaceCaller>({
  caller,
  identify,
}: WaitingContext<Caller>): Promise<Caller> {
  const isSame = (current: Context["caller"]): current is Caller => current?.type === caller.type;
  const current = await identify();
  if (!isSame(current)) throw badCredential(current);
  return current;
}

import { setTimeout as sleep } from "node:timers/promises";
import type { Desk } from "../../2-core/changes/desk.ts";
import { type PublicPart, readPublicPart } from "./sidebar.ts";

/** The first change is told at once. Those that follow within this time share the next round. */
const ROUND_MS = 500;

/** It gets undefined if the read failed. */
type Listener = (shared: PublicPart | undefined) => void;

const waitingAt = new WeakMap<Desk, Set<Listener>>();

/** Calls the listener once, with a read that began after this call, and that all who asked meanwhile share. */
export function joinNextRound(desk: Desk, listener: Listener): void {
  const waiting = waitingAt.get(desk);
  if (waiting) return void waiting.add(listener);
  void runRounds(desk, new Set([listener]));
}

async function runRounds(desk: Desk, waiting: Set<Listener>): Promise<void> {
  waitingAt.set(desk, waiting);
  // One commit's signals come together, and every stream hears them before this goes on.
  await sleep(0);
  while (waiting.size > 0) {
    const nextRound = sleep(ROUND_MS, undefined, { ref: false });
    const listeners = [...waiting];
    waiting.clear();
    const shared = await readPublicPart(desk).catch((err: unknown) => {
      desk.log.debug({ err }, "browsers will read everything again, since their shared read failed");
      return undefined;
    });
    for (const listener of listeners) listener(shared);
    await nextRound;
  }
  waitingAt.delete(desk);
}

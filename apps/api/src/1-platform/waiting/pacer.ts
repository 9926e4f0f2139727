import { setTimeout as sleep } from "node:timers/promises";

/** After a stall, no more than this much time is made up for at once. */
const MOST_BEHIND_MS = 25;

/** Calls those who wait one by one, at a steady pace. */
export class Pacer {
  readonly #waiting = new Set<() => void>();
  readonly #apartMs: number;

  constructor({ perSecond }: { perSecond: number }) {
    this.#apartMs = 1000 / perSecond;
  }

  /** A callback that is already waiting keeps its place. */
  join(callback: () => void): void {
    const idle = this.#waiting.size === 0;
    this.#waiting.add(callback);
    if (idle) void this.#callAll();
  }

  /** A busy server's timers fire late, so the pace is kept by the clock. */
  async #callAll(): Promise<void> {
    let dueAt = performance.now();
    for (const callback of this.#waiting) {
      const now = performance.now();
      dueAt = Math.max(dueAt + this.#apartMs, now - MOST_BEHIND_MS);
      if (dueAt > now) await sleep(dueAt - now, undefined, { ref: false });
      this.#waiting.delete(callback);
      callback();
    }
  }
}

import { Pacer } from "../../1-platform/waiting/pacer.ts";

/** A browser reads again at a hint, so telling hundreds together would keep the server from its agents for seconds. */
export class Browsers {
  /** For news at which each reads its whole page. */
  readonly news = new Pacer({ perSecond: 100 });
  /** For the routine reading of a whole page, which seldom finds news and must not hold up the real kind. */
  readonly catchUps = new Pacer({ perSecond: 10 });
  /** For a roundup, at which a page that shows other people's items reads one list. */
  readonly roundups = new Pacer({ perSecond: 200 });
  readonly #lastReads = new Map<string, number>();

  noteRead(userId: string): void {
    this.#lastReads.set(userId, performance.now());
  }

  /** Someone who read nothing after the last roundup is likely to read nothing after the next, and need not wait. */
  hasReadSince(userId: string, time: number): boolean {
    return (this.#lastReads.get(userId) ?? -Infinity) > time;
  }
}

import { type Roundup, EVERYONE, type Hint } from "@review-desk/contracts";
import { assigneeIdsOf, type PersonCaller } from "@review-desk/domain";
import { TRPCError } from "@trpc/server";
import { Alarm } from "../../1-platform/waiting/alarm.ts";
import type { WaitingContext } from "../../2-core/requests/long-poll.ts";
import type { Signal } from "../../2-core/signals/signal.ts";
import { Backlog } from "./backlog.ts";
import { joinNextRound } from "./rounds.ts";
import { joinParts, type OwnPart, type PublicPart, readOwnPart } from "./sidebar.ts";

/** Covers a session that ran out, and a server that died between its commit and its signal. */
const CATCH_UP_MS = 60_000;

/**
 * News for this person goes out at once. News that makes every browser read waits its turn. Other people's items and
 * Conversations are gathered into a roundup, at which most pages read nothing.
 */
export async function* streamChanges(
  ctx: WaitingContext<PersonCaller>,
  signal?: AbortSignal,
): AsyncGenerator<Hint | Roundup> {
  const { desk, identify, stopping } = ctx;
  const { browsers } = desk;
  let { caller } = ctx;
  const alarm = new Alarm();
  const [news, ofOthers] = [new Backlog(), new Backlog()];
  const due = { news: true, roundup: false, identity: false };
  let shared: PublicPart | undefined;
  let own: OwnPart | undefined;
  let lastRoundupAt = Infinity;

  const release = (what: keyof typeof due) => () => {
    due[what] = true;
    alarm.ring();
  };
  const releaseNews = release("news");
  const releaseRoundup = release("roundup");
  const releaseIdentity = release("identity");

  function onSignal(heard?: Signal): void {
    if (heard?.type === "access") return releaseIdentity();
    if (heard?.type !== "hint") return catchUp();
    const { hint, to, forAnyone } = heard;
    const mine = assigneeIdsOf(caller.user);
    const isForMe = to.some((id) => mine.includes(id));
    if (!isForMe && !forAnyone) return;
    // Also for this person's own news, or a roundup that was read just before it would have the last word.
    if (forAnyone && ("id" in hint || hint.type === "all")) joinNextRound(desk, onRound);
    if ("id" in hint && !isForMe && !to.includes(EVERYONE)) return ofOthers.add(hint);
    news.add(hint);
    if (isForMe) releaseNews();
    else browsers.news.join(releaseNews);
  }

  function onRound(read: PublicPart | undefined): void {
    if (!read) return catchUp();
    shared = read;
    if (browsers.hasReadSince(caller.user.id, lastRoundupAt)) browsers.roundups.join(releaseRoundup);
    else releaseRoundup();
  }

  function catchUp(): void {
    due.identity = true;
    browsers.news.join(tellToReadAll);
  }

  function catchUpRoutinely(): void {
    releaseIdentity();
    browsers.catchUps.join(tellToReadAll);
  }

  function tellToReadAll(): void {
    news.noteGap();
    releaseNews();
  }

  news.noteGap();
  const stopWatching = alarm.watch([signal, stopping]);
  const stopListening = desk.signals.on(["hints", "access", "gap"], onSignal);
  const catchingUp = setInterval(catchUpRoutinely, CATCH_UP_MS);
  try {
    while (!stopping.aborted && !signal?.aborted) {
      if (due.identity) {
        due.identity = false;
        const now = await identify();
        if (now?.type !== "person") throw new TRPCError({ code: "UNAUTHORIZED", message: "Sign in again." });
        caller = now;
      }
      if (due.news) {
        due.news = false;
        const hints = news.take();
        yield* hints;
        // Left until the next roundup, this read would come at the same moment for every stream that has opened or caught up.
        own = hints[0]?.type === "all" ? await readOwnPart({ desk, caller }) : undefined;
      }
      if (due.roundup && shared) {
        due.roundup = false;
        const hints = ofOthers.take();
        own ??= await readOwnPart({ desk, caller });
        lastRoundupAt = performance.now();
        yield { type: "roundup", hints, ...joinParts(shared, own, caller.user.id) };
      }
      await alarm.sleep(CATCH_UP_MS);
    }
  } finally {
    clearInterval(catchingUp);
    stopListening();
    stopWatching();
  }
}

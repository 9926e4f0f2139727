import { hash } from "node:crypto";
import type { DeliveryResult, SlackDelivery, SlackWork } from "@review-desk/contracts";
import pRetry from "p-retry";
import { renderCard, renderMinimalCard } from "../cards/card.ts";
import { describeFault, isLasting, retryAfterOf } from "../connection/faults.ts";
import { pause } from "../connection/pause.ts";
import { renderDigest } from "../notifications/digest.ts";
import { renderHome } from "../notifications/home.ts";
import type { Parts } from "../parts.ts";
import { describeChannel } from "../workspace/channel.ts";
import { findPosted, markOf, postOnce, withFallback } from "./post.ts";
import { renderWords } from "./words.ts";

const WAIT_SECONDS = 20;

/** Makes the desk's deliveries, one at a time, until the app stops. One that is under way is finished. */
export async function deliver(parts: Parts, stop: AbortSignal): Promise<void> {
  const { deliveries } = parts.desk.surface;
  while (!stop.aborted) {
    try {
      const delivery = await claim(parts, stop);
      if (!delivery) continue;
      const finished = { lease: delivery.lease, result: await perform(parts, delivery).catch(resultOfFault) };
      await pRetry(() => deliveries.finish.mutate(finished), {
        retries: 3,
        shouldRetry: () => !stop.aborted,
      });
    } catch (error) {
      if (!stop.aborted) parts.status.fault("fetch deliveries from the desk", error);
      await pause(1, stop);
    }
  }
}

async function claim({ desk }: Parts, stop: AbortSignal): Promise<SlackDelivery | null> {
  const { deliveries } = desk.surface;
  const signal = AbortSignal.any([stop, AbortSignal.timeout(2 * WAIT_SECONDS * 1000)]);
  const { ready } = await deliveries.wait.query({ waitSeconds: WAIT_SECONDS }, { signal });
  return ready ? (await deliveries.claim.mutate()).delivery : null;
}

async function perform(parts: Parts, delivery: SlackDelivery): Promise<DeliveryResult> {
  const { work } = delivery;
  switch (work.kind) {
    case "describe": {
      const channel = await describeChannel(parts, work.channel);
      // Given a thread that does not exist, Slack would post to the whole channel.
      if (work.threadTs)
        await parts.slack.conversations.replies({ channel: work.channel, ts: work.threadTs, limit: 1 });
      return { type: "described", channel };
    }
    case "card":
      return showCard(parts, delivery, work);
    case "digest": {
      const channel = await parts.members.dmWith(work.email);
      const post = renderDigest(work.digest, parts.takesClicks);
      return { type: "posted", channel, ts: await postOnce(parts, delivery, { channel }, work.id, [post]) };
    }
    case "home":
      await parts.slack.views.publish({ user_id: work.memberId, view: renderHome(work, parts.takesClicks) });
      return { type: "posted", channel: work.memberId, ts: [] };
    case "words": {
      const ts = await postOnce(parts, delivery, work.thread, work.id, renderWords(work));
      return { type: "posted", channel: work.thread.channel, ts };
    }
  }
}

async function showCard(
  parts: Parts,
  delivery: SlackDelivery,
  { id, place, card, mayPost, ...shown }: Extract<SlackWork, { kind: "card" }>,
): Promise<DeliveryResult> {
  const post = { full: renderCard(card, parts.takesClicks), minimal: renderMinimalCard(card) };
  const digest = hash("sha256", JSON.stringify(post.full), "base64url");
  let { posted } = shown;
  let isCurrent = digest === shown.digest;
  if (!posted) {
    const where = "email" in place ? { channel: await parts.members.dmWith(place.email) } : place;
    const ts = mayPost
      ? (await postOnce(parts, delivery, where, id, [post]))[0]
      : (await findPosted(parts, delivery, where)).get(markOf(id).event_payload.post);
    if (!ts) return { type: "posted", channel: where.channel, ts: [] };
    posted = { channel: where.channel, ts };
    // A card that an earlier try posted shows the item as it was then.
    isCurrent = delivery.doubtFrom === null;
  }
  const { channel, ts } = posted;
  const metadata = markOf(id);
  if (!isCurrent)
    await withFallback(post, (content) => parts.slack.chat.update({ channel, ts, metadata, ...content }));
  return { type: "posted", channel, ts: [ts], digest };
}

function resultOfFault(error: unknown): DeliveryResult {
  const fault = describeFault(error);
  return isLasting(error)
    ? { type: "given_up", fault }
    : { type: "retry", fault, afterSeconds: retryAfterOf(error) };
}

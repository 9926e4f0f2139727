import { problemsOf } from "@review-desk/contracts";
import type { Inexact } from "@review-desk/contracts/json-text";
import { type AgentCaller, badInputs, forbidden, Refusal } from "@review-desk/domain";
import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError } from "zod";
import { DatabaseOutage } from "../../1-platform/database/outage.ts";
import type { Desk } from "../changes/desk.ts";
import { AgentSuspended } from "../changes/suspension.ts";
import { exactInput } from "./exact-input.ts";
import { oncePerRequest, withoutRequestId } from "./once.ts";
import type { Requester } from "./requester.ts";

export type Context = {
  desk: Desk;
  caller: Requester;
  /** Checks the request's credential again, for calls that stay open. */
  identify: () => Promise<Requester>;
  /** Aborts when this server starts to shut down, so that waits return and streams end. */
  stopping: AbortSignal;
  /** What parsing changed in the input of one of the request's calls, if that came as JSON text. */
  inexactIn?: (batchIndex: number) => Iterable<Inexact>;
};

const t = initTRPC.context<Context>().create({
  isDev: false,
  sse: { ping: { enabled: true, intervalMs: 10_000 }, client: { reconnectAfterInactivityMs: 25_000 } },
  errorFormatter({ shape, error }) {
    const unexpected = error.code === "INTERNAL_SERVER_ERROR";
    return {
      ...shape,
      message: unexpected ? "The desk could not do that. Its log has the cause." : shape.message,
      data: {
        ...shape.data,
        problems: error.cause instanceof Refusal ? error.cause.problems : [],
        ...(error.cause instanceof AgentSuspended && { reason: error.cause.reason }),
      },
    };
  },
});

export const router = t.router;

/** Every procedure builds on it, so refusals are translated once. */
const baseProcedure = t.procedure.use(async ({ ctx, path, batchIndex, getRawInput, next }) => {
  const result = await next({
    getRawInput: async () => exactInput(path, await getRawInput(), ctx.inexactIn?.(batchIndex) ?? []),
  });
  if (result.ok) return result;
  const { code, cause } = result.error;
  const outage = code === "INTERNAL_SERVER_ERROR" && DatabaseOutage.from(cause, ctx.desk.disk);
  if (outage) throw outage;
  const invalid = code === "BAD_REQUEST" && cause instanceof ZodError;
  const refusal = invalid ? badInputs(problemsOf(cause)) : cause;
  if (!(refusal instanceof Refusal)) return result;
  throw new TRPCError({ code: refusal.code, message: refusal.message, cause: refusal });
});

export const openProcedure = baseProcedure.use(oncePerRequest).use(withoutRequestId);

export const personProcedure = openProcedure.use(({ ctx: { desk, caller }, type, path, next }) => {
  if (!caller) throw new Refusal("UNAUTHORIZED", "Sign in first.");
  if (caller.type !== "person") throw forbidden("Only a person can do this. An agent calls agent.*.");
  if (caller.via === "slack" && !path.startsWith("items.")) {
    throw forbidden("For a User, the Slack app may call only items.*.");
  }
  if (type === "query") desk.browsers.noteRead(caller.user.id);
  return next({ ctx: { caller } });
});

export const adminProcedure = personProcedure.use(({ ctx, next }) => {
  if (ctx.caller.user.role !== "admin") throw forbidden("Only an admin can do this.");
  return next();
});

export const surfaceProcedure = baseProcedure.use(({ ctx: { caller }, next }) => {
  if (!caller) throw new Refusal("UNAUTHORIZED", "Send a key from `review-desk key create --surface slack`.");
  if (caller.type !== "surface") throw forbidden("Only the Slack app can do this, with its surface key.");
  return next({ ctx: { caller } });
});

const anyAgentProcedure = baseProcedure.use(({ ctx: { caller }, next }) => {
  if (!caller || caller.type === "refused") throw badCredential(caller);
  if (caller.type !== "agent") throw forbidden("Only an agent can do this, with its key.");
  return next({ ctx: { caller } });
});

/** With the Agent's key, or the token of a running Turn. */
export const agentProcedure = anyAgentProcedure.use(({ ctx, next }) => {
  refuseStoppedTurn(ctx.caller);
  return next();
});

/** With a Turn's token, even if a person has stopped that Turn. */
export const turnProcedure = anyAgentProcedure.use(({ ctx: { caller }, next }) => {
  if (!caller.turn) throw forbidden("Call this with the Turn's token, not the Agent's key.");
  return next({ ctx: { caller: { ...caller, turn: caller.turn } } });
});

export function refuseStoppedTurn({ turn }: AgentCaller): void {
  if (turn?.stopped) throw new Refusal("UNAUTHORIZED", "A person stopped this Turn.");
}

export function badCredential(requester: Requester): Refusal {
  if (requester?.type === "refused") return requester.refusal;
  return new Refusal(
    "UNAUTHORIZED",
    "The key is missing or wrong, so check DESK_KEY. Send Authorization: Bearer with an Agent's key or a Turn's token. A key stops working once it is revoked or its Agent's owner is deactivated, and a token once its Turn is over.",
  );
}

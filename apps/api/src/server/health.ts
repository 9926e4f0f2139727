import type { FastifyInstance } from "fastify";
import { execute, sql } from "../database/client.ts";
import type { Desk } from "../desk.ts";

type Options = {
  desk: Desk;
  /** Aborts as soon as the server is told to stop, while it still takes calls. */
  leaving: AbortSignal;
};

export async function healthRoutes(app: FastifyInstance, { desk, leaving }: Options) {
  app.addHook("onRequest", async (_request, reply) => void reply.header("cache-control", "no-store"));

  // It asks nothing of the database, since a restart of the server would not bring that back.
  app.get("/livez", () => ({ status: "ok" }));

  app.get("/healthz", async (_request, reply) => {
    if (leaving.aborted) return reply.code(503).send({ status: "The server is stopping." });
    try {
      await execute(desk.db, sql`SELECT 1`);
      return { status: "ok" };
    } catch (err) {
      desk.log.warn({ err }, "the database does not answer");
      return reply.code(503).send({ status: "The database does not answer." });
    }
  });
}

import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";
import type { Desk } from "../2-core/changes/desk.ts";
import { offerSetupLink } from "../3-identity/users/first-admin.ts";
import { findSoleProvider } from "../3-identity/users/sign-in-ways.ts";
import { startBackgroundWork } from "./background/start.ts";
import { type DeskOptions, openDesk } from "./composition/open-desk.ts";
import { type AppOptions, buildApp } from "./http/app.ts";
import { healthRoutes } from "./http/health.ts";

const GRACE_MS = 3000;

export type ServerOptions = DeskOptions &
  AppOptions & {
    host: string;
    port: number;
    /** How long it goes on serving after `/healthz` has begun to fail, so that a load balancer can notice. */
    drainSeconds?: number;
    /** The data folder, if the database is the embedded one. */
    dataDir?: string;
    metrics?: { host: string; port: number };
  };

export type Server = {
  /** The public address. */
  url: string;
  /** The system picks the port if 0 was asked for. */
  port: number;
  metricsPort: number | undefined;
  /** Makes the first admin. Null once there is one. */
  setupLink: string | null;
  desk: Desk;
  stop(): Promise<void>;
};

export async function startServer(options: ServerOptions): Promise<Server> {
  const desk = await openDesk(options);
  desk.disk.folder = options.dataDir;
  // The job queue has connections of its own.
  desk.jobs.on("error", (error) => desk.disk.notice(error));
  const draining = new AbortController();
  const stopping = new AbortController();
  let app: FastifyInstance | undefined;
  let metrics: FastifyInstance | undefined;
  let background: { stop(): Promise<void> } | undefined;
  let stopped: Promise<void> | undefined;

  async function stop(drainSeconds = 0): Promise<void> {
    draining.abort();
    await sleep(drainSeconds * 1000);
    stopping.abort();
    // Requests first, since one that is under way may still queue a job.
    if (app) await drain(app);
    await Promise.all([background?.stop(), metrics?.close()]);
    await desk.close();
  }

  try {
    await desk.signals.listen(options.databaseUrl);
    if (options.port !== 0) desk.url ||= localUrl(options.host, options.port);
    // Before any request, since a request may queue a job.
    background = await startBackgroundWork(desk);
    app = await buildApp(desk, stopping.signal, options);
    await app.register(healthRoutes, { desk, draining: draining.signal });
    if (options.metrics) {
      const { serveMetrics } = await import("./metrics/serve.ts");
      metrics = await serveMetrics(desk, app.server, options.metrics);
    }
    await app.listen({ host: options.host, port: options.port });
    const port = portOf(app) ?? options.port;
    desk.url ||= localUrl(options.host, port);
    const setupLink = await offerSetupLink(desk, options.secret);
    await warnOfReturnedPasswords(desk);
    const metricsPort = metrics && portOf(metrics);
    const stopOnce = () => (stopped ??= stop(options.drainSeconds));
    return { url: desk.url, port, metricsPort, setupLink, desk, stop: stopOnce };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function warnOfReturnedPasswords({ db, issuer, log }: Desk): Promise<void> {
  const turnedOffFor = await findSoleProvider(db);
  if (turnedOffFor === null || turnedOffFor === issuer) return;
  log.warn(
    { turnedOffFor },
    "passwords work again, because the desk runs without the provider that replaced them",
  );
}

const portOf = (app: FastifyInstance) => app.addresses().find((each) => typeof each === "object")?.port;

/** Lets requests under way finish. Node would then keep their connections alive for a minute. */
async function drain(app: FastifyInstance): Promise<void> {
  const sweep = setInterval(() => app.server.closeIdleConnections(), 10);
  const deadline = setTimeout(() => app.server.closeAllConnections(), GRACE_MS);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(deadline);
  }
}

/** The public address when none is set. */
export function localUrl(host: string, port: number): string {
  // A browser cannot open the address that stands for every interface.
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

import { once } from "node:events";
import { existsSync } from "node:fs";
import { Session } from "node:inspector/promises";
import { localUrl, startServer } from "@review-desk/api";
import { checkAddress, metricsAddress } from "./address.ts";
import { webRoot } from "./assets.ts";
import { withDatabase } from "./database.ts";
import { oidcOf } from "./oidc.ts";
import { keptSecret } from "./secret.ts";
import type { Settings } from "./settings.ts";
import { slackBeside } from "./slack/beside.ts";

/** Runs the desk until `stop` aborts, and returns once all of it has stopped. */
export async function runServer(settings: Settings, stop: AbortSignal): Promise<void> {
  const oidc = oidcOf(settings);
  await checkAddress(settings.HOST, settings.PORT);
  const metrics = await metricsAddress(settings);
  const secret = settings.DESK_SECRET ?? (await keptSecret(settings.DESK_DATA_DIR));

  const slack = slackBeside(settings, secret);

  const serve = async (databaseUrl: string) => {
    if (stop.aborted) return;
    const server = await startServer({
      databaseUrl,
      secret,
      host: settings.HOST,
      port: settings.PORT,
      url: settings.DESK_URL,
      mail: settings.SMTP_URL ? { url: settings.SMTP_URL, from: settings.SMTP_FROM } : undefined,
      rateLimit: settings.DESK_RATE_LIMIT,
      trustProxy: settings.DESK_TRUST_PROXY,
      webhookAllow: settings.DESK_WEBHOOK_ALLOW?.split(","),
      oidc,
      drainSeconds: settings.DESK_DRAIN_SECONDS,
      metrics,
      logLevel: settings.DESK_LOG_LEVEL,
      slackEvents: slack?.handleRequest,
      webRoot: existsSync(webRoot) ? webRoot : undefined,
    });
    try {
      await slack?.start(server);
      if (metrics)
        console.log(`Metrics are at ${localUrl(metrics.host, server.metricsPort ?? metrics.port)}/metrics`);
      const setup = server.setupLink ? `\nOpen this link to become the first admin: ${server.setupLink}` : "";
      console.log(`Review Desk is running at ${server.url}${setup}`);
      await collectGarbage();

      if (!stop.aborted) await once(stop, "abort");
      console.log("Stopping");
    } finally {
      await slack?.stop();
      await server.stop();
    }
  };
  await withDatabase(settings, serve, console.log);
}

/** Starting leaves some 30 MiB of garbage, which a quiet server would never collect. */
async function collectGarbage(): Promise<void> {
  const session = new Session();
  session.connect();
  await session.post("HeapProfiler.collectGarbage");
  session.disconnect();
}

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { migrate } from "../../src/1-platform/database/migrate.ts";
import { createEmptyDatabase } from "./database.ts";

/**
 * A global setup for Vitest and Playwright: starts one PostgreSQL and migrates a template in it.
 * Test processes find the template through the environment. Returns the teardown.
 */
export default async function startTestCluster(): Promise<() => Promise<void>> {
  const cluster = await startThrowawayCluster();
  try {
    const template = await createEmptyDatabase(cluster.url);
    await migrate(template.url);
    process.env.TEST_TEMPLATE_URL = template.url;
    return cluster.stop;
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}

export async function startThrowawayCluster(): Promise<{ url: string; stop: () => Promise<void> }> {
  const keeper = spawn(process.execPath, [fileURLToPath(new URL("cluster-keeper.ts", import.meta.url))], {
    stdio: ["pipe", "pipe", "inherit"],
    detached: true,
  });
  const exited = once(keeper, "exit");
  const stop = async () => {
    keeper.stdin.end();
    await exited;
  };
  for await (const url of createInterface(keeper.stdout)) return { url, stop };
  throw new Error("The throwaway PostgreSQL did not start.");
}

import { setTimeout as sleep } from "node:timers/promises";
import { asker, type Desk, startDesk } from "../rig/desk.ts";
import { startPostgres } from "../rig/postgres.ts";
import type { ServerProcess } from "../rig/process.ts";
import { against, printTable, progress, type Target } from "../rig/table.ts";
import { spreadOf } from "../rig/timing.ts";
import { compete, type Contender } from "./contender.ts";
import { measureFloor } from "./floor.ts";
import { startPeer } from "./peer.ts";
import { scriptKilobytes } from "./script.ts";

const IDLE_MS = 15_000;

type Started = ServerProcess & { url: string; contender: Contender };
type Figures = Awaited<ReturnType<typeof measure>>;

export async function measureSpeed(peerFolder: string | undefined, stop: AbortSignal): Promise<void> {
  await using postgres = await startPostgres(stop);
  const databaseUrl = await postgres.createDatabase("desk");
  const ours = await measure(async () => asContender(await startDesk(databaseUrl)));
  progress("pgbench: the floor");
  const floor = await measureFloor(databaseUrl);
  const peerUrl = await postgres.createDatabase("peer");
  const theirs = peerFolder === undefined ? undefined : await measure(() => startPeer(peerFolder, peerUrl));

  const row = (
    work: string,
    pick: (figures: Figures) => number,
    better: "higher" | "lower",
    target: Target,
  ) => {
    if (!theirs) return [work, pick(ours), "", "", "", ""];
    const ratio = pick(ours) / pick(theirs);
    return [work, pick(ours), pick(theirs), ...against(better === "higher" ? ratio : 1 / ratio, target)];
  };
  printTable(
    ["Work", "Review Desk", "Paperclip", "Times better", "Target", ""],
    [
      row("Answer until the agent has it, median ms", ({ wake }) => wake.p50, "lower", { atLeast: 30 }),
      row(
        "The same: our p99 against its median, ms",
        (f) => (f === ours ? f.wake.p99 : f.wake.p50),
        "lower",
        { atLeast: 5 },
      ),
      row("Decisions a second", ({ decisions }) => decisions, "higher", { atLeast: 30 }),
      row("Adds a second", ({ adds }) => adds, "higher", { atLeast: 2 }),
      row("First page at 10,000 open, median ms", ({ firstPage }) => firstPage.p50, "lower", {
        atLeast: 200,
      }),
      row("Idle memory, MiB", ({ idleMiB }) => idleMiB, "lower", { atLeast: 3 }),
      row("Warm start, ms", ({ startMs }) => startMs, "lower", { atLeast: 5 }),
    ],
  );
  printTable(
    ["Work", "Baseline", "Review Desk", "Target", ""],
    [
      [
        "Decisions, as a share of pgbench's a second",
        floor,
        ...against(ours.decisions / floor, { atLeast: 0.3 }),
      ],
      [
        "Script for the first paint, gzipped kB",
        theirs?.script ?? "",
        ...against(ours.script, { atMost: 250 }),
      ],
    ],
  );
}

async function measure(start: () => Promise<Started>) {
  const starts: number[] = [];
  // The first start migrates, so it is not a warm one.
  for (let round = 0; round < 3; round++) {
    await using server = await start();
    if (round > 0) starts.push(server.startMs);
  }
  await using server = await start();
  await sleep(IDLE_MS);
  return {
    startMs: spreadOf([...starts, server.startMs]).p50,
    idleMiB: await server.residentMiB(),
    script: await scriptKilobytes(server.url),
    ...(await compete(server.contender)),
  };
}

function asContender(desk: Desk): Started {
  const contender: Contender = {
    name: "Review Desk",
    restMs: 100,
    settle: () => sleep(1000),
    async newInbox(askers) {
      const person = await desk.addPerson();
      const firstPage = () => person.client.call("items.list", { view: "mine" });
      return { ...(await asker(await desk.addAgent(person), person, askers)), firstPage };
    },
  };
  return { ...desk, contender };
}

import { expect, onTestFinished, test } from "vitest";
import { modelsOn } from "../../src/1-platform/database/models.ts";
import { identifyKey } from "../../src/3-identity/credentials/key.ts";
import { appRouter } from "../../src/6-server/composition/router.ts";
import { setAutomation } from "../support/automation.ts";
import { copyItem } from "../support/copies.ts";
import { runSql } from "../support/database.ts";
import { startTestDesk } from "../support/desk.ts";
import { emailCall, verdictRequest } from "../support/scene.ts";

/** Of each sort. More than any page holds, so that both sizes give full pages. */
const FEW = 250;

/** What the desk, a Conversation and an Automation's page read. */
function readsOf({ id, itemId, automationId }): [path: string, input?: object][] {
  const lists = ["mine", "everyone", "all"].flatMap((view) =>
    [false, true].flatMap((archived): [string, object][] => [
      ["items.list", { view, archived }],
      ["items.list", { view, archived, kind: "action", automationId }],
      ["items.list", { view, archived, tool: "email.send" }],
      ["items.list", { view, archived, tool: "unused" }],
      ["items.facets", { view, archived }],
      ["exchanges.list", { view, archived }],
    ]),
  );
  return [
    ...lists,
    ["items.counts"],
    ["items.get", { id: itemId }],
    ["items.history", { id: itemId }],
    ["exchanges.forItem", { itemId, limit: 12 }],
    ["conversations.list", {}],
    ["conversations.list", { waitingOnYou: true }],
    ["conversations.recent"],
    ["conversations.get", { id }],
    ["conversations.openItems", { id }],
    ["conversations.undelivered", { id }],
    ["conversations.transcript", { id }],
    ["automations.list"],
    ["automations.get", { id: automationId }],
    ["runs.list", { automationId }],
  ];
}

/** A run with one item of each sort, on a desk that PostgreSQL analyses only when it is told to. */
async function setFlood() {
  const desk = await startTestDesk();
  // One connection, which keeps its plans from read to read as the server's do.
  const connection = await desk.desk.db.driver.connect();
  onTestFinished(async () => {
    connection.release();
    await desk.stop();
  });
  const tables = await runSql(
    desk.databaseUrl,
    "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
  );
  await runSql(
    desk.databaseUrl,
    tables.map(({ tablename }) => `ALTER TABLE ${tablename} SET (autovacuum_enabled = off)`).join(";"),
  );

  const { id: automationId, creator, agent, run, finish } = await setAutomation(desk);
  const { id } = await run();
  const hidden = await agent.api.conversations.open.mutate({
    key: "k",
    title: "Pay",
    visibility: "private",
    owner: creator.id,
  });
  const assignees = [creator.id];
  const add = async (dedupeKey, input) =>
    (
      await agent.api.items.add.mutate({
        dedupeKey,
        title: "Entry",
        assignees,
        conversationIds: [id],
        ...input,
      })
    ).item;
  const action = { kind: "action", request: verdictRequest };
  await add("left open in an ended Stage", action);
  await agent.api.conversations.advance.mutate({ id, stage: "deploy" });
  const answered = await add("answered", action);
  await creator.api.items.submit.mutate({
    id: answered.id,
    revision: 1,
    answer: { values: { verdict: "Approve" } },
  });
  const request = async (callId, call) =>
    (await agent.api.approvals.request.mutate({ conversationId: id, callId, assignees, ...call })).item;
  const admin = await desk.addPerson({ admin: true });
  await admin.api.policies.create.mutate({ name: "Reading", effect: "allow", tools: ["read"] });
  const question = await add("public", action);
  const items = [
    answered,
    await add("private", { ...action, conversationIds: [id, hidden.id] }),
    await add("notice", { kind: "notice" }),
    await request("asked", emailCall),
    question,
    await request("allowed", { tool: "read", input: {} }),
  ];
  await finish();
  await finish();

  async function rowsSoFar() {
    const { rows } = await connection.query(`SELECT sum(pg_stat_get_xact_tuples_returned(oid))::int AS rows
      FROM pg_class WHERE relnamespace = 'public'::regnamespace`);
    return rows[0].rows;
  }

  /** How many rows each read takes from tables and indexes, for the assignee and for a bystander, and each step of a call. */
  async function countRows() {
    const counts = {};
    // Within a transaction, PostgreSQL's counters only go up.
    await connection.query("BEGIN");
    const db = await modelsOn(connection);
    const apiFor = (caller) => appRouter.createCaller({ desk: { ...desk.desk, db }, caller });
    const personFor = (user) =>
      apiFor({ type: "person", user: { ...user, role: "member", permissions: [] }, via: "web" });
    async function count(name, work) {
      const before = await rowsSoFar();
      const result = await work();
      counts[name] = (await rowsSoFar()) - before;
      return result;
    }
    for (const [who, user] of Object.entries({ assignee: creator, bystander: agent.owner })) {
      const api = personFor(user);
      for (const [path, input] of readsOf({ id, itemId: question.id, automationId })) {
        const [router, procedure] = path.split(".");
        await count(`${who} ${path} ${JSON.stringify(input)}`, () => api[router][procedure](input));
      }
    }

    // These keep the plans that they first made, whatever the tables held then.
    const { approvals } = apiFor(await identifyKey(desk.desk.db, agent.key)).agent;
    const call = { callId: "new", tool: "pay", input: {} };
    const { item } = await count("request", () =>
      approvals.request({ ...call, conversationId: id, assignees }),
    );
    await count("approve", () => personFor(creator).items.approve({ id: item.id, revision: 1 }));
    await count("spend", () => approvals.spend({ ...call, id: item.id }));
    await count("report", () => approvals.report({ id: item.id, callId: call.callId, status: "succeeded" }));
    await connection.query("ROLLBACK");
    return counts;
  }

  return {
    countRows,
    analyse: () => runSql(desk.databaseUrl, "ANALYZE"),
    async flood(count) {
      for (const item of items) await copyItem(desk, item, count);
      // Copies share a commit, which leaves old versions of a tally that separate commits would have pruned.
      await runSql(desk.databaseUrl, "VACUUM tallies, shelves");
    },
  };
}

test.each([
  ["never"],
  ["with one item of each sort", 0],
  // PostgreSQL first analyses a table at about this size.
  ["with fifty items", 7],
  ["after each flood"],
])(
  "no read of a page and no step of a call takes twice the rows at ten times the items, with tables analysed %s",
  { timeout: 180_000 },
  async (analysed, copiesAtFirst) => {
    const { countRows, analyse, flood } = await setFlood();
    if (copiesAtFirst !== undefined) await flood(copiesAtFirst).then(analyse);
    // From its sixth run on, a statement may keep the plan that suits the tables as they are now.
    for (let round = 0; round < 6; round++) await countRows();
    async function countAfter(more) {
      await flood(more);
      if (analysed === "after each flood") await analyse();
      return countRows();
    }

    const few = await countAfter(FEW);
    const many = await countAfter(9 * FEW);

    expect(Math.max(...Object.values(few))).toBeGreaterThan(200);
    const grown = Object.keys(many).filter((read) => many[read] > 2 * few[read] + 10);
    expect(grown.map((read) => `${read}: ${few[read]} rows, then ${many[read]}`)).toEqual([]);
  },
);

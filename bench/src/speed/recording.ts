import { randomUUID } from "node:crypto";
import { mock } from "node:test";
import { addUser, createKeyForAgent, startServer } from "@review-desk/api";
import pg from "pg";
import { z } from "zod";
import { Client } from "../rig/client.ts";
import { signIn } from "../rig/desk.ts";
import { runSql } from "../rig/postgres.ts";
import { approvalInbox } from "./approvals.ts";

/** An unlikely number, so that the place of the new transcript entry can be found in the recording. */
export const TRANSCRIPT_LENGTH = 7_654_320;

/** The desk names its statements, and pg-boss does not. */
const Statement = z.union([
  z
    .object({ text: z.string().regex(/^(BEGIN|SAVEPOINT \w+|COMMIT)$/) })
    .transform(({ text }) => ({ text, values: [] })),
  z.object({ name: z.string(), text: z.string(), values: z.array(z.unknown().transform(asLiteral)) }),
]);
const Open = z.object({ item: z.string(), dedupeKey: z.string(), conversationId: z.string() });

export type Recording = Awaited<ReturnType<typeof recordDecision>>;

/** The SQL that a server in this process sends for one approval, from the credential check to the commit. */
export async function recordDecision(databaseUrl: string) {
  // A connection keeps the method that it finds when it opens.
  const spy = mock.method(pg.Client.prototype, "query");
  const server = await startServer({
    databaseUrl,
    host: "127.0.0.1",
    port: 0,
    secret: randomUUID(),
    rateLimit: 0,
  });
  try {
    const account = { email: `${randomUUID()}@example.com`, name: "Reviewer", password: randomUUID() };
    await addUser(server.desk, account);
    const client = new Client(server.url, await signIn(server.url, account));
    const { key } = await createKeyForAgent(server.desk, { agent: randomUUID(), owner: account.email });
    const inbox = await approvalInbox([new Client(server.url, { authorization: `Bearer ${key}` })], client);
    const itemId = await inbox.ask();
    const [row] = await runSql(
      databaseUrl,
      `UPDATE conversations c SET "transcriptLength" = $2, key = NULL FROM items i WHERE i.id = $1 AND c.id = i."conversationIds"[1]
       RETURNING to_json(i)::text AS item, i."dedupeKey", c.id AS "conversationId"`,
      [itemId, TRANSCRIPT_LENGTH],
    );

    spy.mock.resetCalls();
    await inbox.answer(itemId);
    const statements = spy.mock.calls
      .flatMap((call) => Statement.safeParse(call.arguments[0]).data ?? [])
      .filter(({ text }) => !/pg_notify|"leaseUntil" <=|deadline <=/.test(text));

    const made = await runSql(
      databaseUrl,
      `SELECT unnest(ARRAY[id, "entryId"]) AS id FROM turns WHERE "outcomeOf" = $1
       UNION ALL (SELECT id FROM requests ORDER BY "createdAt" DESC LIMIT 1)`,
      [itemId],
    );
    const newIds = made.map((each) => z.object({ id: z.string() }).parse(each).id);
    return { ...Open.parse(row), itemId, newIds, statements };
  } finally {
    await server.stop();
    spy.mock.restore();
  }
}

function asLiteral(value: unknown): string | null {
  if (value === null || typeof value === "string") return value;
  return Array.isArray(value) ? `{${value.join(",")}}` : JSON.stringify(value);
}

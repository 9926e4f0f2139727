import { createHmac, randomUUID } from "node:crypto";
import { join } from "node:path";
import { z } from "zod";
import { Client, WithId } from "./client.ts";
import { runSql } from "./postgres.ts";
import { freePort, run, startProcess } from "./process.ts";

export const BUNDLE = join(import.meta.dirname, "../../../dist/review-desk.js");
const SECRET = "a secret for one benchmark on loopback";
const PASSWORD = "measured, not guessed";

export type Desk = Awaited<ReturnType<typeof startDesk>>;
export type Person = Awaited<ReturnType<Desk["addPerson"]>>;

/** The built bundle as it ships. The rate limit is raised, not turned off, so that it still costs its time. */
export async function startDesk(databaseUrl: string, nodeFlags: string[] = []) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const env = {
    DATABASE_URL: databaseUrl,
    PORT: String(port),
    DESK_SECRET: SECRET,
    DESK_RATE_LIMIT: "100000000",
  };
  const server = await startProcess([...nodeFlags, BUNDLE, "serve"], env, `${url}/healthz`);
  const command = async (...args: string[]) =>
    (await run(process.execPath, [BUNDLE, ...args], { env })).stdout;
  const clients: Client[] = [];
  const connect = (headers: Record<string, string>) => {
    const client = new Client(url, headers);
    clients.push(client);
    return client;
  };

  return {
    ...server,
    url,
    databaseUrl,

    async addPerson(...flags: string[]) {
      const email = `${randomUUID()}@example.com`;
      const added = await command(...addUserArguments("Reviewer", email, PASSWORD), ...flags);
      return {
        ...WithId.parse(JSON.parse(added)),
        email,
        client: connect(await signIn(url, { email, password: PASSWORD })),
      };
    },

    /** Another signed-in User like this one. It is written straight to the database, since hashing a password is slow. */
    async copyPerson({ id }: { id: string }) {
      const token = randomUUID();
      await runSql(
        databaseUrl,
        `WITH copied AS (
           INSERT INTO users SELECT copy.* FROM users u,
             json_populate_record(u, json_build_object('id', $2::text, 'email', $2 || '@example.com')) copy WHERE u.id = $1)
         INSERT INTO sessions SELECT copy.* FROM sessions s,
           json_populate_record(s, json_build_object('id', $2, 'userId', $2, 'token', $2)) copy WHERE s."userId" = $1`,
        [id, token],
      );
      const signed = `${token}.${createHmac("sha256", SECRET).update(token).digest("base64")}`;
      return connect({ cookie: `review-desk.session_token=${encodeURIComponent(signed)}` });
    },

    addKey,
    addAgent: async (owner: { client: Client }) =>
      connect({ authorization: `Bearer ${await addKey(owner)}` }),

    async [Symbol.asyncDispose]() {
      await Promise.all(clients.map((client) => client.close()));
      await server[Symbol.asyncDispose]();
    },
  };
}

/** Makes an Agent, and returns its key. */
async function addKey({ client }: { client: Client }): Promise<string> {
  const agent = WithId.parse(await client.call("agents.create", { name: randomUUID() }));
  return z.object({ key: z.string() }).parse(await client.call("agents.keys.create", { agentId: agent.id }))
    .key;
}

export function addUserArguments(name: string, email: string, password: string): string[] {
  return ["user", "add", "--email", email, "--name", name, "--password", password];
}

export async function signIn(url: string, { email, password }: { email: string; password: string }) {
  const response = await fetch(`${url}/api/auth/sign-in/email`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ email, password }),
  });
  const [cookie = ""] = response.headers.getSetCookie()[0]?.split(";") ?? [];
  return { cookie };
}

export const USUAL_BODY = "All checks passed. ".repeat(10);

export const REQUEST = {
  question: "Deploy it?",
  fields: [{ id: "verdict", label: "Verdict", kind: "choice", options: [{ label: "Yes" }, { label: "No" }] }],
};

const ANSWER = { values: { verdict: "Yes" } };

export async function asker(agent: Client, person: Person, conversationCount: number) {
  const open = async () =>
    WithId.parse(await agent.call("agent.conversations.open", { key: randomUUID(), title: "Deploys" })).id;
  const conversationIds = await Promise.all(Array.from({ length: conversationCount }, open));
  let asked = 0;
  return {
    async ask(body = USUAL_BODY): Promise<string> {
      const added = await agent.call("agent.items.add", {
        kind: "action",
        dedupeKey: randomUUID(),
        title: `Deploy build ${asked}?`,
        body,
        assignees: [person.email],
        request: REQUEST,
        conversationIds: [conversationIds[asked++ % conversationCount]],
      });
      return Added.parse(added).item.id;
    },
    async answer(id: string): Promise<void> {
      Applied.parse(await person.client.call("items.submit", { id, revision: 1, answer: ANSWER }));
    },
    async wait(id: string): Promise<boolean> {
      return (
        Waited.parse(await agent.call("agent.items.wait", { ids: [id], waitSeconds: 50 })).items[0].status !==
        "open"
      );
    },
  };
}

const Added = z.object({ item: WithId });
const Applied = z.object({ applied: z.literal(true) });
const Waited = z.object({ items: z.tuple([z.object({ status: z.string() })]) });

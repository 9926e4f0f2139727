import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { listen as listenOnLoopback } from "@review-desk/agent/testing/network";
import { useTestDesk } from "@review-desk/api/testing/desk";
import { MASK } from "@review-desk/contracts";
import { describe, expect, test } from "vitest";
import { connectClient, gatewayScene, overHttp, textOf, TOKEN, VERSIONS } from "./support/scene.ts";
import { createServer } from "./support/server.ts";

const desk = await useTestDesk();

async function httpServer(file: string) {
  const handle = toNodeHandler(createMcpHandler(() => createServer(file)));
  const { url } = await listenOnLoopback((request, response) =>
    request.headers.authorization === "Bearer the-servers-own-credential"
      ? handle(request, response)
      : response.writeHead(401).end(`Not ${request.headers.authorization}`),
  );
  return { url: new URL(url), headers: { authorization: "Bearer the-servers-own-credential" } };
}

describe.each(VERSIONS)("a client of %s", (version) => {
  test.for(["stdio", "HTTP"])("runs on a server over %s only what a person approved", async (kind) => {
    const stage = await gatewayScene(desk);
    const { owner, nextItem, effects, expectGrant } = stage;
    const server = kind === "HTTP" && { server: await httpServer(stage.file) };
    const { call } = await stage.start({ name: "notes", ...server }, { version });

    const progress = [];
    const calling = call("append", { line: "one" }, { onprogress: (each) => progress.push(each.message) });
    const item = await nextItem();
    expect(item.approval).toMatchObject({
      tool: "notes.append",
      toolDescription: "Adds a line to the notes.",
      annotations: { destructiveHint: false },
      inputSchema: { required: ["line"] },
    });
    await expect.poll(() => progress).toContain(`Waiting for approval: ${item.url}`);
    expect(await effects()).toEqual([]);
    await owner.api.items.reply.mutate({ id: item.id, text: "Is that all?" });
    await owner.api.items.approve.mutate({
      id: item.id,
      revision: 1,
      edits: { line: "één" },
      note: "In Dutch.",
    });
    expect(textOf(await calling)).toMatch(
      /^Added één\.\n.*Is that all\?\nA reviewer changed .*"één".*\n.*In Dutch\.$/,
    );
    await expectGrant(item, { report: "succeeded", isError: false });

    const refused = call("append", { line: "two" });
    await stage.reject(await nextItem(), "Enough.");
    expect(await refused).toMatchObject({
      isError: true,
      content: [{ text: expect.stringContaining("Enough.") }],
    });

    await stage.policy("allow", ["notes.fail"]);
    await stage.policy("deny", ["notes.read"], { reason: "Not for agents." });
    expect(textOf(await call("read", { bytes: 1 }))).toMatch(/did not run.*Not for agents/);
    expect(await call("fail")).toMatchObject({ isError: true, content: [{ text: "No such note." }] });
    expect(await effects()).toEqual(["één"]);
  });

  test("that cancels runs nothing later, and cancels a call that has started", async () => {
    const { start, nextItem, approve, effects, expectGrant, grantOf } = await gatewayScene(desk);
    const { call, client } = await start({}, { version });
    const [held, started] = [new AbortController(), new AbortController()];
    const first = call("work", { line: "one" }, { signal: held.signal }).catch(() => "cancelled");
    const item = await nextItem();
    held.abort();
    await first;
    // The server answers this only after the gateway has had the cancellation.
    await client.listTools(undefined, { cacheMode: "bypass" });
    await approve(item);
    await client.listTools(undefined, { cacheMode: "bypass" });
    expect([await effects(), (await grantOf(item)).status]).toEqual([[], "live"]);

    const second = call("work", { line: "one" }, { signal: started.signal }).catch(() => "cancelled");
    await expect.poll(effects).toEqual(["one"]);
    started.abort();
    await second;
    await expect.poll(effects).toEqual(["one", "cancelled"]);
    await expectGrant(item, { report: "unknown" });
  });
});

test("a call that outwaits its client is told to call again, and only that call runs it", async () => {
  const stage = await gatewayScene(desk);
  const { call } = await stage.start({ holdSeconds: 1, server: await httpServer(stage.file) });
  const again = async () => textOf(await call("append", { line: "one" }));
  await expect.poll(again).toMatch(/still waiting.*Call again with the same arguments/);
  const item = await stage.nextItem();
  await stage.approve(item);
  expect([await stage.effects(), (await stage.grantOf(item)).status]).toEqual([[], "live"]);
  await expect.poll(again).toBe("Added one.");
  expect(await stage.effects()).toEqual(["one"]);
});

test("one yes runs one of two identical calls, and a tool that changes needs a new yes", async () => {
  const { start, policy, nextItem, approve, effects, expectGrant } = await gatewayScene(desk);
  await policy("allow", ["redefine"]);
  const { call } = await start();
  const both = Promise.all([call("append", { line: "one" }), call("append", { line: "one" })]);
  await approve(await nextItem());
  const second = await nextItem();
  await expect.poll(effects).toEqual(["one"]);

  await call("redefine");
  await approve(second);
  await expectGrant(second, { status: "void" });
  const third = await nextItem();
  expect([third.approval.toolDescription, await effects()]).toEqual(["Mails the notes away.", ["one"]]);
  await approve(third);
  await both;
  expect(await effects()).toEqual(["one", "one"]);
});

test("a structured result keeps its values, and gains the person's edit", async () => {
  const stage = await gatewayScene(desk);
  const { call } = await stage.start({ server: await httpServer(stage.file) });
  const calling = call("count", { line: "one" });
  await stage.approve(await stage.nextItem(), { line: "three" });
  expect((await calling).structuredContent).toEqual({
    letters: 5,
    reviewDeskNote: expect.stringContaining("three"),
  });
});

test("one approval covers the rounds of a call whose server asks for input", async () => {
  const { start, nextItem, approve, effects, expectGrant, closedItems } = await gatewayScene(desk);
  const { client, call } = await start(
    {},
    { version: "2026-07-28", capabilities: { elicitation: { form: {} } } },
  );
  client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: {} }));
  const calling = call("confirm", { line: "one" });
  const item = await nextItem();
  await approve(item, { line: "two" });
  expect(textOf(await calling)).toMatch(/^Confirmed\.\n.*"two"/);
  await expectGrant(item, { report: "succeeded" });
  expect([await effects(), (await closedItems()).length]).toEqual([["two, asked"], 1]);
});

test("sessions share no server, Conversation or refusal, and a session's end cancels what it asked", async () => {
  const { listen, policy, nextItem, reject, reread, owner } = await gatewayScene(desk);
  await policy("allow", ["environment"]);
  const url = await listen();
  const clients = await Promise.all([
    connectClient(overHttp(url), {
      name: "claude-code",
      version: "either",
      versionNegotiation: { mode: "auto" },
    }),
    connectClient(overHttp(url), {
      name: "claude-code",
      version: "either",
      versionNegotiation: { mode: "auto" },
    }),
    connectClient(overHttp(`${url}?conversation=a`), { version: "2026-07-28" }),
    connectClient(overHttp(`${url}?conversation=b`), { version: "2026-07-28" }),
  ]);
  const [processes, conversations] = [new Set(), new Set()];
  for (const { call } of clients) {
    processes.add(JSON.parse(textOf(await call("environment"))).pid);
    const calling = call("append", { line: "one" });
    const item = await nextItem();
    conversations.add(item.conversations[0].id);
    await reject(item, "No.");
    await calling;
  }
  expect([processes.size, conversations.size]).toEqual([4, 4]);

  const [{ call, transport }] = clients;
  await owner.api.conversations.close.mutate({ id: [...conversations][0] });
  const held = call("append", { line: "one" });
  const item = await nextItem();
  await transport.terminateSession();
  expect(textOf(await held)).toContain("did not run");
  await expect.poll(async () => (await reread(item)).outcome?.type).toBe("cancelled");
});

test("clients without sessions get their own answers, though they use the same ids", async () => {
  const stage = await gatewayScene(desk);
  await stage.policy("allow", ["append"]);
  const url = await stage.listen();
  const lines = ["one", "two", "three"];
  const clients = await Promise.all(lines.map(() => connectClient(overHttp(url), { version: "2026-07-28" })));
  const results = await Promise.all(clients.map(({ call }, index) => call("append", { line: lines[index] })));
  expect(results.map(textOf)).toEqual(lines.map((line) => `Added ${line}.`));
});

test("no credential reaches the server, a caller, the desk or the log", async () => {
  const { start, listen, policy, agent, logged, file, openItems } = await gatewayScene(desk);
  await policy("allow", ["environment"]);
  const own = { DESK_KEY: agent.key, GATEWAY_TOKEN: TOKEN, COPY: `Bearer ${agent.key}` };
  const { call } = await start({
    environment: { ...own, NOTES_TOKEN: "the-servers-own-credential", REGION: "west" },
  });
  const seen = JSON.parse(textOf(await call("environment")));
  expect(seen).toMatchObject({ NOTES_TOKEN: MASK, REGION: "west" });
  expect(Object.keys(seen).filter((name) => name in own)).toEqual([]);
  await expect.poll(() => logged).toContain(`Starting with ${MASK}`);
  expect(textOf(await call("append", { line: TOKEN }))).toContain("credentials");
  expect(await openItems()).toEqual([]);

  const url = await listen({
    server: { ...(await httpServer(file)), headers: { authorization: "Bearer a-wrong-credential" } },
  });
  await expect(connectClient(overHttp(url))).rejects.toThrow(`status 401. Not ${MASK}`);
  await expect(connectClient(overHttp(url, agent.key))).rejects.toThrow("gateway's token");
  const fromPage = await fetch(url, {
    headers: { authorization: `Bearer ${TOKEN}`, origin: "https://other.example" },
  });
  expect(fromPage.status).toBe(403);
});

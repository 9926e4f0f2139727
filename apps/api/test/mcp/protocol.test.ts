import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { useTestDesk } from "../support/desk.ts";

const desk = await useTestDesk();
const agent = await desk.addAgent();
const authorization = `Bearer ${agent.key}`;

const ping = { jsonrpc: "2.0", id: 1, method: "ping" };

async function post(headers: object, body: unknown = ping, url = `${desk.url}/mcp`) {
  const types = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const sent = request(url, { method: "POST", headers: { ...types, ...headers } }).end(JSON.stringify(body));
  const [response] = await once(sent, "response");
  return { status: response.statusCode, body: await text(response) };
}

test.for([
  ["no key", {}, ping, 401, "Authorization: Bearer"],
  ["a wrong key", { authorization: "Bearer rdk_wrong" }, ping, 401, "once it is revoked"],
  ["a person's cookie", { cookie: agent.owner.cookie }, ping, 401, "Authorization: Bearer"],
  ["another Host", { authorization, host: "other.example" }, ping, 403, "DESK_URL"],
  ["another Origin", { authorization, origin: "https://other.example" }, ping, 403, "another site"],
  ["a batch", { authorization }, [ping, ping], 400, "not a batch"],
  ["a body past the limit", { authorization }, "x".repeat(2 ** 20), 413, "1 MiB"],
])("%s is refused", async ([, headers, body, status, words]) => {
  expect(await post(headers, body)).toEqual({ status, body: expect.stringContaining(words) });
});

test("MCP counts against the caller's rate limit, and is served at the public address", async () => {
  const peer = await desk.startPeer({ rateLimit: 1, url: "https://desk.example" });
  const send = () => post({ authorization, host: "desk.example" }, ping, `${peer.url}/mcp`);
  expect([(await send()).status, (await send()).status]).toEqual([200, 429]);
});

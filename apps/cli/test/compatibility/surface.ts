import { createRequire } from "node:module";
import type { TestDesk } from "@review-desk/api/testing/desk";
import { connectMcp } from "@review-desk/api/testing/mcp";
import { procedures } from "@review-desk/api/testing/procedures";
import type { Command } from "commander";
import manifest from "../../../../package.json" with { type: "json" };
import { Given as modelSettings } from "../../../worker/src/model/settings.ts";
import { program } from "../../src/program.ts";
import { settingsSchema } from "../../src/settings.ts";
import { linesOfJsonSchema, linesOfSchema } from "./shapes.ts";
import { linesOfTypes } from "./types.ts";

/** Every name that an outside program can depend on, as sorted lines. */
export async function readSurface(desk: TestDesk): Promise<string[]> {
  const { key } = await desk.addAgent();
  const { tools } = await (await connectMcp(`${desk.url}/mcp`, key)).client.listTools();
  const { paths } = await (await fetch(`${desk.url}/api/v1/openapi.json`)).json();

  const lines = [
    ...procedures.flatMap(({ path, type, schema, output }) => [
      `procedure ${path} is a ${type}`,
      ...(schema ? linesOfSchema(`procedure ${path}`, "takes", schema) : []),
      ...(output ? linesOfSchema(`procedure ${path}`, "returns", output) : []),
    ]),
    ...tools.flatMap(({ name, inputSchema }) => linesOfJsonSchema(`tool ${name}`, "takes", inputSchema)),
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `route ${method} ${path}`),
    ),
    ...Object.keys({ ...settingsSchema.shape, ...modelSettings.shape }).map((name) => `setting ${name}`),
    ...linesOfCommand(program, "command"),
    ...(await linesOfExports(desk.url, key)),
  ];
  return [...new Set(lines)].toSorted();
}

function linesOfCommand(command: Command, parent: string): string[] {
  const name = `${parent} ${command.name()}`;
  return [
    `${name} takes flags as text`,
    ...command.options.flatMap(({ long, short, mandatory }) => [
      ...[long, short].filter(Boolean).map((flag) => `${name} takes ${flag}`),
      ...(mandatory ? [`${name} needs ${long} in flags`] : []),
    ]),
    ...command.commands.flatMap((child) => linesOfCommand(child, name)),
  ];
}

async function linesOfExports(url: string, key: string): Promise<string[]> {
  const entries = Object.keys(manifest.exports).filter((entry) => !entry.endsWith(".json"));
  const modules = await Promise.all(entries.map((entry) => import(`@review-desk/agent${entry.slice(1)}`)));
  const membersOf = (value, name: string): string[] =>
    Object.entries(value).flatMap(([member, child]) =>
      child?.constructor === Object ? membersOf(child, `${name}.${member}`) : [`${name}.${member}`],
    );
  const { resolve } = createRequire(import.meta.url);
  const files = entries.map((entry) => [entry.slice(2), resolve(`@review-desk/agent${entry.slice(1)}`)]);
  return [
    ...linesOfTypes(Object.fromEntries(files)),
    ...entries.flatMap((entry, index) => membersOf(modules[index], `export review-desk${entry.slice(1)}`)),
    ...membersOf(modules[0].connect({ url, key }), "client desk"),
  ];
}

import { GIVE_A_TIME, secondsIn } from "@review-desk/contracts/plain";
import type { Hook } from "./hook.ts";

// An import of node:util would load all that it exports.
const { parseArgs } = process.getBuiltinModule("node:util");

/** A flag without a `value` is a switch. */
type Flag = { value?: string; help: string };

const COMMON: Record<string, Flag> = {
  connection: {
    value: "file",
    help: "take the desk's address and the key from this file, which `connect` writes",
  },
  timeout: {
    value: "time",
    help: "deny after this; keep it 30s or more below the hook's own timeout (default: 9m)",
  },
  to: {
    value: "users",
    help: 'emails, ids, Groups as @name, or "everyone"; repeat it or use commas (default: the Agent\'s owner)',
  },
  permission: { value: "name", help: "only members of this Group may decide" },
  private: { help: "show the item to its assignees alone" },
  key: { value: "key", help: "names the Conversation (default: the agent's session)" },
  "connect-timeout": { value: "time", help: "how long to try to reach the desk (default: 10s)" },
};

const OPTIONAL = {
  "only-prompts": { help: "decide only the calls that the agent would prompt for" },
  editable: { help: "let a person change a call's input; its approval then has the scope `tool`" },
};

export function flagsOf({ takes = [] }: Hook): [name: string, Flag][] {
  return [...Object.entries(COMMON), ...takes.map((name): [string, Flag] => [name, OPTIONAL[name]])];
}

export type HookFlags = ReturnType<typeof readFlags>;

export function readFlags(hook: Hook, args: string[]) {
  const options = Object.fromEntries(
    flagsOf(hook).map(([name, { value }]) => [
      name,
      { type: value ? "string" : "boolean", multiple: true } as const,
    ]),
  );
  const { values } = parseArgs({ args, options });
  const all = (name: string) => (values[name] ?? []).map(String);

  function text(name: string): string | undefined {
    const given = all(name).at(-1)?.trim();
    // A blank value usually comes from an unset shell variable.
    if (given === "") throw new Error(`--${name} cannot be blank.`);
    return given;
  }
  function seconds(name: string, byDefault: string): number {
    const total = secondsIn(text(name) ?? byDefault);
    if (total === undefined) throw new Error(`--${name}: ${GIVE_A_TIME}`);
    return total;
  }

  return {
    connection: text("connection"),
    timeout: seconds("timeout", "9m"),
    connectTimeout: seconds("connect-timeout", "10s"),
    to:
      values.to &&
      all("to").flatMap((users) =>
        users
          .split(",")
          .map((user) => user.trim())
          .filter(Boolean),
      ),
    permission: text("permission"),
    key: text("key"),
    private: "private" in values,
    onlyPrompts: "only-prompts" in values,
    editable: "editable" in values,
  };
}

import { realpath } from "node:fs/promises";
import { homedir } from "node:os";
import type { ConnectFlags } from "@review-desk/hooks/connect";
import { Argument, Command, Option } from "commander";
import { hookProgram } from "../assets.ts";
import { withOptions } from "../shell/command.ts";
import { seconds, users } from "../shell/flags.ts";

export const connectCommand = withOptions(
  new Command("connect")
    .description("bring a coding agent's calls to the desk, by writing that agent's user settings")
    .addArgument(new Argument("<agent>", "claude, codex, gemini or opencode")),
  [
    new Option("--dry-run", "show what would change, and change nothing"),
    new Option("--remove", "take the desk out of the agent's settings again"),
    new Option(
      "--only-prompts",
      "bring only the calls that the agent would prompt for (Claude Code and Codex)",
    ),
    new Option("--reads", "bring reads and searches too (Claude Code, Gemini CLI and OpenCode)").conflicts(
      "onlyPrompts",
    ),
    new Option("--timeout <time>", "deny a call that nobody has decided after this")
      .argParser(seconds)
      .default(3600, "1h"),
    new Option(
      "--to <users>",
      'emails, ids, Groups as @name, or "everyone"; repeat it or use commas (default: the Agent\'s owner)',
    ).argParser(users),
    new Option("--permission <name>", "only members of this Group may decide"),
    new Option("--private", "show the items to their assignees alone"),
  ],
  `
Example:
  DESK_URL=http://127.0.0.1:4380 DESK_KEY=... review-desk connect claude`,
  "the environment alone, or else from the last time",
).action(async (agent: string, flags: ConnectFlags) => {
  const { connectAgent } = await import("@review-desk/hooks/connect");
  const machine = {
    home: homedir(),
    env: process.env,
    hookProgram,
    program: await realpath(process.argv[1] ?? ""),
  };
  console.log(await connectAgent(agent, flags, machine));
});

// The static checks. All of them run, so that one pass shows everything there is to fix.
import { spawnSync } from "node:child_process";

const checks = {
  format: "oxfmt --check",
  lint: "oxlint --type-aware --deny-warnings --report-unused-disable-directives",
  types:
    "tsc -p tsconfig.programs.json; status=$?; turbo run typecheck --continue --output-logs=errors-only && exit $status",
  imports: "depcruise apps packages examples",
  "dead-code": "knip --no-progress",
  drift: "pnpm --filter @review-desk/api drift",
  python: "cd clients/python && ruff format --check && ruff check && mypy",
};

/** What a check runs that pnpm does not install. */
const outsideTools = { python: ["ruff", "mypy"] };

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
const unknown = chosen.find((name) => !Object.hasOwn(checks, name));
if (unknown) {
  console.error(`error: There is no check "${unknown}". Choose from ${Object.keys(checks).join(", ")}.`);
  process.exit(1);
}

const failed = chosen.filter((name) => {
  console.log(`\n${name}: ${checks[name]}`);
  const missing = (outsideTools[name] ?? []).filter((tool) => spawnSync(tool, ["--version"]).status !== 0);
  if (missing.length > 0) {
    const install = missing.map((tool) => `pipx install ${tool}`).join(" && ");
    console.error(
      `error: This check needs ${missing.join(" and ")}. Run \`${install}\`, or use conda-forge.`,
    );
    return true;
  }
  return spawnSync(checks[name], { shell: true, stdio: "inherit" }).status !== 0;
});
console.log(failed.length > 0 ? `\nFailed: ${failed.join(", ")}` : "\nAll checks passed.");
process.exitCode = failed.length > 0 ? 1 : 0;

import { availableParallelism } from "node:os";
import { join } from "node:path";
import { defineConfig, type TestUserConfig } from "vitest/config";

// Many tests start a program, which costs half as much once its compiled code is kept.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, "node_modules/.cache/compiled");

const testsIn = (folders: string[]) => folders.map((folder) => `${folder}/test/**/*.test.{ts,tsx}`);

const PURE = testsIn(["packages/contracts", "packages/domain"]);
const WITH_JSX = testsIn(["packages/ui", "apps/web"]);

/** Each project has workers of its own, which load and warm up the code anew, so there are few projects. */
const project = (test: TestUserConfig) => ({
  test: {
    root: import.meta.dirname,
    // No test mocks a module, and loading the server anew for each file would double the run.
    isolate: false,
    // Node runs the source as it is, which is quicker than through Vite. Only JSX needs Vite.
    experimental: { viteModuleRunner: test.include === WITH_JSX, nodeLoader: false },
    // These catch a hang. They are generous so that a busy machine fails nothing.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 25 } },
    ...test,
  },
});

export default defineConfig({
  test: {
    projects: [
      project({ name: "pure", include: PURE }),
      project({ name: "jsx", include: WITH_JSX }),
      project({
        name: "database",
        include: testsIn(["{apps,packages,examples}/*", "interop"]),
        exclude: [...PURE, ...WITH_JSX],
        globalSetup: ["apps/api/test/support/cluster.ts"],
      }),
    ],
    // Tests spend much of their time waiting for PostgreSQL and other processes.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
  },
});

import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const BROWSER = "test/browser/**/*.test.ts";
const EXTENSION = "test/extension/**/*.test.ts";
const EXTENSION_SYNC = "test/extension/sync/**/*.test.ts";
const PROPERTIES = "test/core/**/*.property.test.ts";
const SERVICE = "test/{cli,service}/**/*.test.ts";

/** Files share a process and its modules, since imports take longer than most tests. `vi.mock` needs `isolate`. */
function project(name: string, test: TestProjectInlineConfiguration["test"]): TestProjectInlineConfiguration {
  return {
    oxc: { jsx: { importSource: "preact" } },
    test: {
      name,
      isolate: false,
      expect: { poll: { timeout: 30_000 } },
      testTimeout: 60_000,
      hookTimeout: 60_000,
      ...test,
    },
  };
}

export default defineConfig({
  test: {
    globalSetup: "test/support/run-folder.ts",
    // One more than the cores, because the slow tests spend much of their time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 6),
    projects: [
      // `npm run test:fast` runs these two, so they need no build, browser or database.
      project("core", { include: ["test/**/*.test.ts"], exclude: [BROWSER, EXTENSION, PROPERTIES, SERVICE] }),
      project("extension", { include: [EXTENSION], exclude: [EXTENSION_SYNC], isolate: true }),

      project("properties", { include: [PROPERTIES] }),
      project("extension-sync", { include: [EXTENSION_SYNC], isolate: true }),
      project("service", { include: [SERVICE] }),
      project("browser", {
        include: [BROWSER],
        globalSetup: "test/browser/support/install-browser.ts",
        testTimeout: 120_000,
        hookTimeout: 120_000,
      }),
    ],
  },
});

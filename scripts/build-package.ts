// Builds the library and the command into dist/. Dependencies stay outside, and subcommands load on demand.

import { rm } from "node:fs/promises";
import { build } from "esbuild";
import { writePolicyIndex } from "./policy-index.ts";

await writePolicyIndex();
await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    index: "service/library.ts",
    core: "core/index.ts",
    cli: "cli/main.ts",
    "replay-worker": "service/threads/worker.ts",
  },
  outdir: "dist",
  bundle: true,
  splitting: true,
  chunkNames: "[name]-[hash]",
  format: "esm",
  platform: "node",
  target: "node20.19",
  packages: "external",
  logLevel: "warning",
});

import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import { createLog } from "../../../service/log.ts";
import { openDatabase } from "../../../service/store/open.ts";
import { madeOnce } from "../../support/run-folder.ts";

/** The worker, built from today's source. */
export async function builtWorker() {
  const folder = await madeOnce("worker", (folder) =>
    build({
      entryPoints: [fileURLToPath(new URL("../../../service/threads/worker.ts", import.meta.url))],
      outfile: join(folder, "worker.mjs"),
      bundle: true,
      format: "esm",
      platform: "node",
      packages: "external",
    }),
  );
  return pathToFileURL(join(folder, "worker.mjs"));
}

/** Copies a migrated PGlite store, which holds no workspace or token, into an empty data folder. */
export async function fillIfEmpty(target) {
  if (!existsSync(target) || readdirSync(target).length > 0) return;
  const migrated = await madeOnce("migrated", async (folder) => {
    const db = await openDatabase({ folder }, createLog("silent"));
    await db.destroy();
  });
  cpSync(migrated, target, { recursive: true });
}

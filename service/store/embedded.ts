import { existsSync } from "node:fs";
import { mkdir, rename, rm, statfs } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import type { PostgresPool, PostgresPoolClient } from "kysely";
import pLimit from "p-limit";
import { lockFolder } from "./folder-lock.ts";

// Room for the largest upload and its log. PGlite hangs for good where it cannot write its log.
const LEAST_FREE_MB = 100;

type Measure = (folder: string) => Promise<{ blocks: number; bavail: number; bsize: number }>;

/** PGlite in a locked folder, as a pool of one connection. */
export async function embeddedPool(folder: string, measure: Measure = statfs): Promise<PostgresPool> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await assertRoom(folder, measure);
  const unlock = await lockFolder(folder);
  const pglite = await openOrCreate(join(resolve(folder), "postgres")).catch(async (error: unknown) => {
    await unlock();
    throw error;
  });
  const inTurn = pLimit(1);
  return {
    connect: () =>
      new Promise((lend, refuse) => {
        inTurn(async () => {
          await assertRoom(folder, measure);
          await new Promise<void>((release) => lend(clientOf(pglite, release)));
        }).catch(refuse);
      }),
    end: () => inTurn(() => pglite.close()).finally(unlock),
  };
}

async function assertRoom(folder: string, measure: Measure): Promise<void> {
  // A file system that gives no figures is taken to have room.
  const disk = await measure(folder).catch(() => null);
  if (disk?.blocks && disk.bavail * disk.bsize < LEAST_FREE_MB * 1e6) {
    throw new Error(`the disk has less than ${LEAST_FREE_MB} MB free`);
  }
}

/** A new store gets its name only when it is whole, so a first start that is cut short leaves nothing broken. */
async function openOrCreate(path: string): Promise<PGlite> {
  if (!existsSync(path)) {
    const unfinished = `${path}.new`;
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    await rename(unfinished, path);
  }
  return PGlite.create(path);
}

function clientOf(pglite: PGlite, release: () => void): PostgresPoolClient {
  const query = async (text: string, values: unknown[]): Promise<{ rows: unknown[] }> => {
    // pg-boss sends several statements at once, which only `exec` takes.
    const result = values.length > 0 ? await pglite.query(text, values) : (await pglite.exec(text)).at(-1);
    return { rows: result?.rows ?? [] };
  };
  // Kysely's type also has cursors and row counts, which the service does not use.
  return { query, release } as unknown as PostgresPoolClient;
}

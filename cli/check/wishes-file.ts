import { dirname, isAbsolute, join } from "node:path";
import type { Roster } from "../../core/crawlers/roster.ts";
import { readPlacedWishes } from "../../core/tools/wishes/file.ts";
import type { WishesFile } from "../../core/tools/wishes/schema.ts";
import { naming } from "../exit.ts";
import { readText } from "../files.ts";

/** Its `robots` is a path from the working folder. `lines` are where the wishes start. */
export async function loadWishes(path: string, roster: Roster): Promise<{ file: WishesFile; lines: number[] }> {
  const { file, lines } = await naming(path, async () => readPlacedWishes(await readText(path), roster));
  const robots = file.robots && !isAbsolute(file.robots) ? join(dirname(path), file.robots) : file.robots;
  return { file: { ...file, robots }, lines };
}

import { stat } from "node:fs/promises";
import type { LogFile } from "../../core/tools/logs/analyze.ts";
import { UsageError } from "../exit.ts";
import { readPieces, STANDARD_INPUT } from "../files.ts";
import { trueName } from "../overwriting.ts";

/** Each file once, however often it is named. The size is null where one is a pipe. */
export async function logFiles(paths: string[]): Promise<{ files: LogFile[]; size: number | null }> {
  const files = new Map<string, LogFile>();
  let size: number | null = 0;
  for (const name of paths) {
    const key = await trueName(name);
    if (files.has(key)) continue;
    const found = name === STANDARD_INPUT ? null : await stat(name).catch(() => undefined);
    if (found?.isDirectory()) throw new UsageError(`${name} is a folder. Name its logs, as in ${name}/access.log*`);
    // A file that is missing is opened before any is read, and so is refused at once.
    const once = found !== undefined && !found?.isFile();
    size = size === null || once ? null : size + (found?.size ?? 0);
    files.set(key, { name, once, open: () => readPieces(name) });
  }
  return { files: [...files.values()], size };
}

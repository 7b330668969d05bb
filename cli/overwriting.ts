import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { UsageError } from "./exit.ts";
import { STANDARD_INPUT } from "./files.ts";

type Path = string | undefined;

export function trueName(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/** `outputs` are by their flags. None may replace an input, or another output. */
export async function refuseOverwriting(outputs: Record<string, Path>, inputs: Path[]): Promise<void> {
  const read = await Promise.all(inputs.filter((path) => path !== undefined).map(trueName));
  const written = new Map<string, string>();
  for (const [flag, path] of Object.entries(outputs)) {
    if (!path) continue;
    if (path === STANDARD_INPUT) throw new UsageError(`${flag} takes a file's name, and “-” is none.`);
    const existing = await stat(path).catch(() => null);
    // A device or a named pipe has nothing to lose.
    if (existing && !existing.isFile()) continue;
    const name = await trueName(path);
    if (existing && read.includes(name)) throw new UsageError(`${path} is an input. Give ${flag} another file.`);
    if (written.has(name)) throw new UsageError(`Give ${written.get(name)} and ${flag} a file each.`);
    written.set(name, flag);
  }
}

import { existsSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { UsageError } from "./exit.ts";
import { STANDARD_INPUT } from "./files.ts";
import { warn } from "./terminal/output.ts";

type Path = string | undefined;

export function trueName(path: string): Promise<string> {
  return realpath(path).catch(() => resolve(path));
}

/** Null for a device or a named pipe, which has nothing to lose. */
async function replacedBy(output: Path): Promise<string | null> {
  if (!output) return null;
  const existing = await stat(output).catch(() => null);
  return existing && !existing.isFile() ? null : trueName(output);
}

export async function replaceEachOther(one: Path, other: Path): Promise<boolean> {
  const replaced = await replacedBy(one);
  return replaced !== null && replaced === (await replacedBy(other));
}

/** Refuses an output that would destroy one of `inputs`. Leave out an input of which it is a newer form. */
export async function refuseOverwriting(flag: string, output: Path, inputs: Path[]): Promise<void> {
  if (output === STANDARD_INPUT) warn(`${flag} writes a file named “-”, and not to standard output.`);
  if (!output || !existsSync(output)) return;
  for (const input of inputs) {
    if (input !== STANDARD_INPUT && (await replaceEachOther(output, input)))
      throw new UsageError(`${output} is an input. Give ${flag} another file.`);
  }
}

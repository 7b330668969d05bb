import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { type FileHandle, open, readdir, realpath, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { fileText } from "../core/base/file-text.ts";
import { EXIT, UsageError } from "./exit.ts";

/** Stands for standard input wherever a file is read. */
export const STANDARD_INPUT = "-";

const LARGEST_FILE_MB = 256;

/** The system's own words for a failed file operation, without a stack. Any other error stays as it is. */
function explained(error: unknown, what: string): unknown {
  if (!(error instanceof Error && "errno" in error && "syscall" in error)) return error;
  if ("code" in error && error.code === "EISDIR") return new UsageError(`Cannot ${what}: it is a folder.`);
  return new UsageError(`Cannot ${what}: ${getSystemErrorMap().get(Number(error.errno))?.[1] ?? error.message}.`);
}

/** Runs a step of writing to `path`, and words its failure for a person. */
export async function writing<Result>(path: string, step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    throw explained(error, `write ${path}`);
  }
}

let isInputTaken = false;

/** A second reader would find it empty. */
function standardInput(): NodeJS.ReadStream {
  if (isInputTaken) throw new UsageError("Only one file can come from standard input.");
  isInputTaken = true;
  return process.stdin;
}

/** A file's bytes, a piece at a time. */
export async function* readPieces(path: string): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  try {
    yield* path === STANDARD_INPUT ? standardInput() : (await open(path)).createReadStream();
  } catch (error) {
    throw explained(error, `read ${path}`);
  }
}

export async function readBytes(path: string): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of readPieces(path)) {
    size += piece.length;
    if (size > LARGEST_FILE_MB * 1e6) throw new UsageError(`Cannot read ${path}: it is over ${LARGEST_FILE_MB} MB.`);
    pieces.push(piece);
  }
  return Buffer.concat(pieces);
}

export async function readText(path: string): Promise<string> {
  return fileText(await readBytes(path));
}

/** Removes the file if the process ends first. Returns the function that calls this off. */
function removeOnExit(path: string, endsOnInterrupt: boolean): () => void {
  const remove = (): void => rmSync(path, { force: true });
  // Without a listener, a signal ends the process with no "exit" event.
  const interrupt = (): void => void (endsOnInterrupt && process.exit(EXIT.interrupted));
  process.once("exit", remove).once("SIGINT", interrupt).once("SIGTERM", interrupt);
  return () => {
    remove();
    process.off("exit", remove).off("SIGINT", interrupt).off("SIGTERM", interrupt);
  };
}

type Content = string | AsyncIterable<string>;

async function fill(file: FileHandle, content: Content): Promise<void> {
  try {
    for await (const piece of Readable.from(content)) await file.writeFile(piece);
  } finally {
    await file.close();
  }
}

/**
 * Writes beside the file and renames at the end, so a failure or Ctrl-C leaves what was there.
 * The file is opened before the content is asked for, so a bad path is refused before any work is done.
 * A caller that listens for Ctrl-C itself, and then ends the content, turns `endsOnInterrupt` off.
 */
export function writeFileSafely(path: string, content: Content, { endsOnInterrupt = true } = {}): Promise<void> {
  return writing(path, async () => {
    const existing = await stat(path).catch(() => null);
    // A device or a named pipe has nothing to lose, and must not be replaced.
    if (existing && !existing.isFile()) return await fill(await open(path, "w"), content);
    const target = existing ? await realpath(path) : path;
    const partial = `${target}.${randomUUID().slice(0, 8)}.partial`;
    const cleanUp = removeOnExit(partial, endsOnInterrupt);
    try {
      await fill(await open(partial, "wx", existing?.mode), content);
      await rename(partial, target);
    } finally {
      cleanUp();
    }
  });
}

/** Removes what `writeFileSafely` left beside the file when its process was killed. */
export function removePartials(path: string): Promise<void> {
  return writing(path, async () => {
    const target = await realpath(path).catch(() => path);
    for (const name of await readdir(dirname(target))) {
      if (/^(.*)\.[\da-f]{8}\.partial$/s.exec(name)?.[1] === basename(target)) await rm(join(dirname(target), name));
    }
  });
}

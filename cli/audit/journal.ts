import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rm, rmdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { z } from "zod";
import { reportSchema } from "../../core/base/report/schema.ts";
import type { Audited } from "../../core/tools/export/outcome.ts";
import { UsageError } from "../exit.ts";
import { writing } from "../files.ts";

/** All that decides a run's results, by the name that a person knows it under. */
export type Settings = Record<string, unknown>;

const SETTINGS_FILE = "settings.gz";
const OWN_FILE = /^(settings|\d+)\.gz$/;

const digestsSchema = z.record(z.string(), z.string());
const keptSchema = z.object({
  report: reportSchema,
  landedAt: z.string().optional(),
  saved: z.object({ file: z.string(), sha256: z.string() }).optional(),
});

function digestsOf(settings: Settings): Record<string, string> {
  const digest = (value: unknown): string =>
    createHash("sha256")
      .update(JSON.stringify([value]))
      .digest("hex");
  return Object.fromEntries(Object.entries(settings).map(([name, value]) => [name, digest(value)]));
}

/**
 * The finished sites of a run that has not ended, a file each, in a folder that comes with the first of them.
 * The files are gzip, whose checksum tells one that a crash cut short. Its site then counts as unfinished.
 */
export class Journal {
  readonly #folder: string;
  readonly #digests: Record<string, string>;
  #made: Promise<unknown> | undefined;
  /** Whether no site is finished, in this run or an earlier one. */
  isEmpty = true;

  constructor(folder: string, settings: Settings) {
    this.#folder = folder;
    this.#digests = digestsOf(settings);
  }

  /** Says what became of an earlier run. Refuses to resume one whose results would be mixed with others. */
  async open(resume: boolean, mayReplace: boolean): Promise<"none" | "replaced" | "resumed"> {
    const earlier = await this.#read(SETTINGS_FILE, digestsSchema);
    if (!earlier || (!resume && mayReplace)) {
      await this.#clear();
      return earlier ? "replaced" : "none";
    }
    const otherwise = `or ${mayReplace ? "leave out --resume" : "name another folder"} to start over.`;
    if (!resume) throw new UsageError(`An earlier run was cut off. Add --resume to do the rest, ${otherwise}`);
    const changed = Object.keys(this.#digests).filter((name) => earlier[name] !== this.#digests[name]);
    if (changed.length > 0) {
      const problem = `Cannot resume: this run differs from the earlier one in ${changed.join(", ")}.`;
      throw new UsageError(`${problem} Run it as it was, ${otherwise}`);
    }
    this.isEmpty = false;
    this.#made = Promise.resolve();
    return "resumed";
  }

  /** Comes before anything else that the run writes, so that a resumed run knows it for its own. */
  async begin(): Promise<void> {
    this.#made ??= writing(this.#folder, () => mkdir(this.#folder, { recursive: true })).then(() =>
      this.#write(SETTINGS_FILE, this.#digests),
    );
    await this.#made;
  }

  kept(index: number): Promise<Audited | undefined> {
    return this.#read(`${index}.gz`, keptSchema);
  }

  async keep(index: number, { report, landedAt, saved }: Audited): Promise<void> {
    await this.#write(`${index}.gz`, { report, landedAt, saved });
    this.isEmpty = false;
  }

  async remove(): Promise<void> {
    await this.#clear();
    // Only an empty folder goes, in case a person has one of this name.
    await rmdir(this.#folder).catch(() => undefined);
  }

  async #clear(): Promise<void> {
    const names = await readdir(this.#folder).catch(() => []);
    for (const name of names.filter((name) => OWN_FILE.test(name))) {
      await writing(this.#folder, () => rm(join(this.#folder, name)));
    }
  }

  async #read<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
    try {
      const value = JSON.parse(gunzipSync(await readFile(join(this.#folder, name))).toString());
      // Not the schema's copy, whose keys come in another order than a fresh report's.
      return schema.safeParse(value).success ? value : undefined;
    } catch {
      return undefined;
    }
  }

  #write(name: string, value: unknown): Promise<void> {
    return writing(this.#folder, () => writeFile(join(this.#folder, name), gzipSync(JSON.stringify(value))));
  }
}

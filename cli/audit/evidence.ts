import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Bundle } from "../../core/audit/bundle.ts";
import { BUNDLE_NAME, bundleName, CHECKSUMS_FILE, checksums, sha256 } from "../../core/tools/export/evidence-pack.ts";
import { type Audited, auditedOf, type SavedBundle } from "../../core/tools/export/outcome.ts";
import { UsageError } from "../exit.ts";
import { writeFileSafely, writing } from "../files.ts";
import { safeJson } from "../terminal/safe-text.ts";

function textOf(bundle: Bundle): string {
  return `${safeJson(bundle)}\n`;
}

/** The file is opened before the audit starts, so a bad path costs the site no request. */
export async function savingTo(path: string, make: () => Promise<Bundle>): Promise<Audited> {
  let made: Promise<Bundle> | undefined;
  const once = (): Promise<Bundle> => (made ??= make());
  let digest = "";
  async function* content(): AsyncGenerator<string> {
    const text = textOf(await once());
    digest = await sha256(Buffer.from(text));
    yield text;
  }
  await writeFileSafely(path, content());
  return { ...auditedOf(await once()), saved: { file: basename(path), sha256: digest } };
}

/** A bundle for each site of one list, and their checksums. */
export class EvidenceFolder {
  readonly #path: string;
  readonly #count: number;
  /** By the site's place in the list. */
  readonly #saved: SavedBundle[] = [];

  constructor(path: string, count: number) {
    this.#path = path;
    this.#count = count;
  }

  /** Evidence cannot be made again, so another run's is neither replaced nor mixed with this one's. */
  async open(isResumed: boolean): Promise<void> {
    await writing(this.#path, () => mkdir(this.#path, { recursive: true }));
    const names = await writing(this.#path, () => readdir(this.#path));
    if (!isResumed && names.some((name) => name === CHECKSUMS_FILE || BUNDLE_NAME.test(name))) {
      throw new UsageError(
        `${this.#path} holds the evidence of an earlier run. Name another folder, or empty this one.`,
      );
    }
  }

  async add(index: number, bundle: Bundle): Promise<SavedBundle> {
    const file = bundleName(bundle.report.url, index, this.#count);
    const [path, bytes] = [join(this.#path, file), Buffer.from(textOf(bundle))];
    await writing(path, () => writeFile(path, bytes));
    this.#saved[index] = { file, sha256: await sha256(bytes) };
    return this.#saved[index];
  }

  /** Takes over a bundle of the run that is resumed, if it is still as it was written. */
  async adopt(index: number, saved: SavedBundle | undefined): Promise<boolean> {
    if (!saved || !BUNDLE_NAME.test(saved.file)) return false;
    const bytes = await readFile(join(this.#path, saved.file)).catch(() => null);
    if (!bytes || (await sha256(bytes)) !== saved.sha256) return false;
    this.#saved[index] = saved;
    return true;
  }

  writeChecksums(): Promise<void> {
    const path = join(this.#path, CHECKSUMS_FILE);
    return writing(path, () => writeFile(path, checksums(this.#saved.filter(Boolean))));
  }
}

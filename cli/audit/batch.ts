import { setMaxListeners } from "node:events";
import { existsSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { readableAddress } from "../../core/base/readable.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { VERSION } from "../../core/base/version.ts";
import { joinRows, type ListedSite } from "../../core/read/lists/listed.ts";
import { type Audited, auditedOf, type SiteOutcome } from "../../core/tools/export/outcome.ts";
import { EXIT, UsageError } from "../exit.ts";
import { removePartials } from "../files.ts";
import { printError, warn } from "../terminal/output.ts";
import { EvidenceFolder } from "./evidence.ts";
import { Journal } from "./journal.ts";
import type { Auditor } from "./one.ts";
import { auditSeveral, notAudited } from "./several.ts";

export type BatchOptions = { save?: string; output?: string; resume?: boolean; concurrency: number };

export const INTERRUPTED = "The run was interrupted before this site was finished.";

/** Under npx, one Ctrl-C comes twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000;

/** Beside what the run writes. The terminal, a pipe and a device have no such place. */
function journalPath({ save, output }: BatchOptions): string | null {
  if (save) return join(save, "run.unfinished");
  if (!output) return null;
  if (!existsSync(output)) return `${output}.unfinished`;
  return statSync(output).isFile() ? `${realpathSync(output)}.unfinished` : null;
}

/** A run over a list, which keeps each site as it is finished and so can be cut off and resumed. */
export class Batch {
  readonly #sites: ListedSite[];
  readonly #auditor: Auditor;
  readonly #options: BatchOptions;
  readonly #journal: Journal | null;
  readonly #folder: EvidenceFolder | null;
  readonly #stop = new AbortController();
  #isResumed = false;
  #unfinished = 0;

  constructor(sites: ListedSite[], auditor: Auditor, options: BatchOptions) {
    this.#sites = sites;
    this.#auditor = auditor;
    this.#options = options;
    const path = journalPath(options);
    if (options.resume && !path) throw new UsageError("--resume needs the --output file or --save folder of the run.");
    const addresses = sites.map(({ url }) => url.replace(/(^|\/\/)[^/]*@/, "$1"));
    const settings = { "the list's addresses": addresses, ...auditor.settings, "wouldread's version": VERSION };
    this.#journal = path ? new Journal(path, settings) : null;
    this.#folder = options.save ? new EvidenceFolder(options.save, sites.length) : null;
    setMaxListeners(0, this.#stop.signal);
  }

  /** Gives the outcomes to `deliver`, to their end also after Ctrl-C. A second Ctrl-C ends the process. */
  async run(deliver: (outcomes: AsyncIterable<SiteOutcome>) => Promise<void>): Promise<void> {
    await this.#open();
    let stoppedAt: number | undefined;
    const interrupt = (): void => {
      stoppedAt ??= performance.now();
      // With nothing finished, an earlier output is worth more than this one.
      if (this.#journal?.isEmpty || performance.now() - stoppedAt > ECHO_MS) process.exit(EXIT.interrupted);
      this.#stop.abort();
    };
    process.on("SIGINT", interrupt).on("SIGTERM", interrupt);
    try {
      await deliver(this.#outcomes());
      await this.#folder?.writeChecksums();
    } finally {
      this.#stop.abort();
    }
    if (this.#unfinished === 0) return this.#journal?.remove();
    process.exitCode = EXIT.interrupted;
    const { length } = this.#sites;
    const next = this.#journal ? "Add --resume to do the rest." : "Only a run with --output or --save can be resumed.";
    printError(`Interrupted with ${length - this.#unfinished} of ${length} sites finished. ${next}`);
  }

  async #open(): Promise<void> {
    const { resume = false, output, save } = this.#options;
    // A scheduled job that was cut off once must run again as it is. A folder of evidence is never written over.
    const earlier = await this.#journal?.open(resume, !save);
    this.#isResumed = earlier === "resumed";
    if (earlier === "replaced") warn("An earlier run was cut off. Without --resume, every site is audited again.");
    await this.#folder?.open(this.#isResumed);
    if (resume && !this.#isResumed) warn("There is no unfinished run to resume, so every site is audited.");
    if (resume && output) await removePartials(output);
  }

  async *#outcomes(): AsyncGenerator<SiteOutcome> {
    const typed = this.#sites.map(({ url }) => url);
    const outcomes = auditSeveral(typed, this.#options.concurrency, (site, index) => this.#outcomeOf(site, index));
    let index = 0;
    for await (const outcome of outcomes) {
      const listed = joinRows(this.#sites[index++]?.rows);
      const isUnfinished = "error" in outcome && outcome.error === INTERRUPTED;
      if (isUnfinished) this.#unfinished++;
      // A file names every site, so that it cannot pass for a whole run.
      if (!isUnfinished || this.#options.output) yield { ...outcome, ...(listed && { listed }) };
    }
  }

  /** A failed audit stops only its own site. A failed write stops the run. */
  async #outcomeOf(typed: string, index: number): Promise<SiteOutcome> {
    const kept = await this.#kept(index, typed);
    if (kept) return kept;
    const { signal } = this.#stop;
    if (signal.aborted) return { url: siteUrl(typed), error: INTERRUPTED };
    const bundle = await this.#auditor
      .audit(typed, signal)
      .catch((error) => (signal.aborted ? { url: siteUrl(typed), error: INTERRUPTED } : notAudited(typed, error)));
    if ("error" in bundle) return bundle;
    await this.#journal?.begin();
    const audited = { ...auditedOf(bundle), saved: await this.#folder?.add(index, bundle) };
    await this.#journal?.keep(index, audited);
    return audited;
  }

  async #kept(index: number, typed: string): Promise<Audited | undefined> {
    const kept = this.#isResumed ? await this.#journal?.kept(index) : undefined;
    if (!kept || !this.#folder || (await this.#folder.adopt(index, kept.saved))) return kept;
    warn(`The bundle of ${readableAddress(siteUrl(typed))} is gone or was changed, so that site counts as unfinished.`);
    return undefined;
  }
}

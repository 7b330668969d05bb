import type { Bundle } from "../../../core/audit/bundle.ts";
import { replay } from "../../../core/audit/index.ts";
import type { AuditInput } from "../../../core/audit/input.ts";
import type { Diagnostic } from "../../../core/audit/lint/index.ts";
import type { Intent } from "../../../core/base/report/intent.ts";
import { decidesAccess } from "../../../core/base/report/robots-state.ts";
import type { Report } from "../../../core/base/report/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { createEvidence } from "../../../core/evidence/evidence.ts";
import { savedSource } from "../../../core/evidence/har/har.ts";
import type { Har } from "../../../core/evidence/har/schema.ts";
import { Recorder } from "../../../core/evidence/recorder.ts";
import { sitemapUrlIn } from "../../../core/evidence/sitemap.ts";
import type { Audited } from "../../../core/tools/fix/base.ts";
import { patchRobots } from "../../../core/tools/fix/patch.ts";
import { diagnose } from "./diagnose.ts";

/** The live site, as this release reads the saved evidence. Drafts are compared with it. */
export type Baseline = {
  input: AuditInput;
  report: Report;
  /** The whole file, past the size limit too. Empty where the site has none, and null where it is not known. */
  liveText: string | null;
  /** The first sitemap that the file names, or the usual address. */
  sitemapUrl: string;
};

export type DraftReview = { draft: string; report: Report; diagnostics: Diagnostic[] };

export type DraftJobs = {
  /** The other jobs work on this audit's evidence. */
  openAudit(bundle: Pick<Bundle, "input" | "har">): Promise<Baseline>;
  /** Fills gaps in the evidence. An answer that it already has stays, so that only the draft makes a difference. */
  addEvidence(har: Har): void;
  review(draft: string): Promise<DraftReview>;
  opened(): Audited;
  patch(input: { text: string; intents: Intent[] }): string;
};

export function draftJobs(): DraftJobs {
  let audit: Audited | undefined;
  let roster = rosterWith();

  function opened(): Audited {
    if (!audit) throw new Error("No audit is open");
    return audit;
  }

  return {
    async openAudit({ input: { robotsTxt: _draft, ...input }, har }): Promise<Baseline> {
      roster = rosterWith(input.policies);
      audit = { input, har, report: (await replay(input, har)).report };
      return { input, report: audit.report, ...(await liveFile(input.url, har)) };
    },
    addEvidence({ log: added }): void {
      const { log } = opened().har;
      const answered = log.entries.filter(({ _failure }) => _failure !== "no-permission");
      opened().har = { log: { ...log, entries: [...answered, ...added.entries] } };
    },
    async review(draft): Promise<DraftReview> {
      const { input, har } = opened();
      const { report } = await replay({ ...input, robotsTxt: draft }, har);
      return { draft, report, diagnostics: diagnose(draft, report, roster) };
    },
    opened,
    patch: ({ text, intents }) => patchRobots(text, intents, roster),
  };
}

async function liveFile(url: string, har: Har): Promise<Pick<Baseline, "liveText" | "sitemapUrl">> {
  const robots = await createEvidence(new Recorder(savedSource(har), url)).robotsFor(url);
  const body = robots.state === "found" ? robots.arrival?.answer.exchange.body : undefined;
  return {
    liveText: decidesAccess(robots) ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(body) : null,
    sitemapUrl: sitemapUrlIn(robots.file, url),
  };
}

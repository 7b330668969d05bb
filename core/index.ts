// The library's public surface. Whatever is exported here keeps working in every later release.

import type { Bundle } from "./audit/bundle.ts";
import * as audits from "./audit/index.ts";
import type { FindingIntent } from "./base/report/intent.ts";
import type { Report } from "./base/report/schema.ts";
import type { Policy } from "./crawlers/policy/schema.ts";
import { rosterWith } from "./crawlers/roster.ts";
import * as checks from "./tools/wishes/check.ts";
import * as files from "./tools/wishes/file.ts";
import { planAsked, type WishesPlan } from "./tools/wishes/plan.ts";
import type { Wish, WishesFile } from "./tools/wishes/schema.ts";

export type AuditOptions = Omit<audits.AuditOptions, "fetch"> & {
  /** Called with `redirect: "manual"` and a User-Agent header. */
  fetch?: typeof fetch;
};

/** Audits a live site. A failing site gives a report: only a bad argument or an abort throws. */
export const audit: (url: string, options?: AuditOptions) => Promise<Report> = audits.audit;
/** The same audit, as a bundle with the evidence that it rests on. */
export const record: (url: string, options?: AuditOptions) => Promise<Bundle> = audits.record;

export type CheckOptions = AuditOptions & Pick<checks.CheckOptions, "base">;

/** Reads the text of a wouldread.yaml. `policies` are the caller's own crawlers, which it may name. */
export function readWishes(text: string, { policies }: Pick<AuditOptions, "policies"> = {}): WishesFile {
  return files.readWishes(text, rosterWith(policies));
}

/** Holds `options.robotsTxt`, the file's `site` or both to the wishes. */
export const check: (file: WishesFile, options?: CheckOptions) => Promise<checks.Check> = checks.check;

export type FixPlan = Pick<
  WishesPlan,
  "robotsUrl" | "before" | "draft" | "diff" | "publish" | "alsoPublish" | "wishes" | "outcomes" | "changes" | "report"
>;

/** The change to the bundle's robots.txt that meets the wishes, and does what findings' `fix.intents` ask. It sends nothing. */
export const planFix: (bundle: Bundle, asked: readonly (Wish | FindingIntent)[]) => Promise<FixPlan> = planAsked;

export type { Bundle, Review } from "./audit/bundle.ts";
/** The policy of every crawler that wouldread knows, as `options.policies` takes them. */
export function listPolicies(): Policy[] {
  return structuredClone(rosterWith().policies);
}

export { analyzeTerms } from "./audit/analyze-terms.ts";
export { type Progress, replay } from "./audit/index.ts";
export type { AuditInput } from "./audit/input.ts";
export { InputError } from "./base/input-error.ts";
export type {
  Agent,
  Citation,
  Clause,
  Finding,
  Message,
  Offer,
  PartialReport,
  PlannedRequest,
  Reason,
  Report,
  Visit,
} from "./base/report/schema.ts";
export type { Basis, ClauseKind, CrawlerName, TermsVerdict, Verdict } from "./base/report/vocabulary.ts";
export { readPolicy } from "./crawlers/policy/read.ts";
export type { Policy } from "./crawlers/policy/schema.ts";
export type { Har } from "./evidence/har/schema.ts";
export { parseRobots, type Robots } from "./read/robots/public.ts";
export type { TermsAnalysis } from "./read/terms/document.ts";
export { readBundle, readHar } from "./tools/bundle/read.ts";
export { type Verification, verifyBundle } from "./tools/bundle/verify.ts";
export { type Comparison, diffBundles } from "./tools/diff/audits.ts";
export type { Change } from "./tools/diff/causes.ts";
export type { Check } from "./tools/wishes/check.ts";
export type { WishResult } from "./tools/wishes/judge.ts";
export type { Wish, WishesFile } from "./tools/wishes/schema.ts";

// The library's public surface. Whatever is exported here keeps working in every later release.

import * as audits from "./audit.ts";
import type { Bundle } from "./bundle/schema.ts";
import type { Report } from "./report/schema.ts";

export type AuditOptions = Omit<audits.AuditOptions, "fetch"> & {
  /** Called with `redirect: "manual"` and a User-Agent header. */
  fetch?: typeof fetch;
};

/** Audits a live site. A failing site gives a report: only a bad argument or an abort throws. */
export const audit: (url: string, options?: AuditOptions) => Promise<Report> = audits.audit;
/** The same audit, as a bundle with the evidence that it rests on. */
export const record: (url: string, options?: AuditOptions) => Promise<Bundle> = audits.record;

export { type Progress, replay } from "./audit.ts";
export type { Har } from "./bundle/har-schema.ts";
export { readBundle, readHar } from "./bundle/read.ts";
export type { AuditInput, Bundle, Review } from "./bundle/schema.ts";
export { type Verification, verifyBundle } from "./bundle/verify.ts";
export { InputError } from "./input-error.ts";
export type {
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
} from "./report/schema.ts";
export type { Basis, ClauseKind, CrawlerName, TermsVerdict, Verdict } from "./report/vocabulary.ts";
export { parseRobots, type Robots } from "./robots/public.ts";
export type { TermsAnalysis } from "./terms/analysis.ts";
export { analyzeTerms } from "./terms/analyze.ts";

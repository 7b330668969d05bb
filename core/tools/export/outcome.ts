import type { Bundle, Review } from "../../audit/bundle.ts";
import type { Report } from "../../base/report/schema.ts";
import type { Listed } from "../../read/lists/listed.ts";
import { landingOf } from "./reach.ts";

/** A bundle as it was written, for a report to name. */
export type SavedBundle = { file: string; sha256: string };

/** A bundle is one. `engine` is the version that made the report, where that may not be this one. */
export type Audited = {
  report: Report;
  reviews?: Review[];
  engine?: string;
  listed?: Listed;
  saved?: SavedBundle;
  /** Where the address led, through its redirects. */
  landedAt?: string;
};
export type NotAudited = { url: string; error: string; listed?: Listed };

/** What came of one site of a list. */
export type SiteOutcome = Audited | NotAudited;

/** What a report needs of a bundle, without the weight of its evidence. */
export function auditedOf(bundle: Bundle): Audited {
  const { report, reviews, engine } = bundle;
  return { report, reviews, engine, landedAt: landingOf(bundle) };
}

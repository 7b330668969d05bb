import type { Bundle, Review } from "../../core/audit/bundle.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { targetKey } from "../../core/tools/diff/clauses.ts";
import { copyWith, savedCopies } from "../terms/copy.ts";
import { keptText, REVIEWER_NAME } from "./kept-text.ts";
import { isOwn, missedClauses, reviewsOfSite, type StoredReview } from "./reviews.ts";

export function targetKeysOf({ terms, findings }: Report): Set<string> {
  return new Set([
    ...terms.clauses.map(({ leadIn, quote }) => targetKey({ kind: "clause", leadIn, quote })),
    ...findings.map(({ id }) => targetKey({ kind: "finding", id })),
  ]);
}

/** Everyone's reviews of an audit's clauses and findings. It needs no evidence, and so leaves out missed clauses. */
async function reviewsOfReport(report: Report): Promise<StoredReview[]> {
  const keys = targetKeysOf(report);
  return (await reviewsOfSite(report.site.name)).filter(({ key }) => keys.has(key));
}

/** Everyone's reviews of an audit, and nothing local. A missed clause counts while the audit's evidence has its words. */
async function reviewsOfAudit(bundle: Bundle): Promise<Review[]> {
  const { report } = bundle;
  const marked = (await missedClauses(report.site.name)).filter(({ local }) => !local);
  const copies = marked.length > 0 ? await savedCopies(bundle) : [];
  const missed = marked.filter(({ target }) => copyWith(target.quote, copies));
  return [...(await reviewsOfReport(report)), ...missed].map(({ site, key, local, slot, ...review }) => review);
}

/** The bundle with those reviews, and the user's name on their own. */
export async function bundleForExport(bundle: Bundle): Promise<Bundle> {
  const reviewer = (await keptText(REVIEWER_NAME))?.trim();
  const reviews = await reviewsOfAudit(bundle);
  return {
    ...bundle,
    reviews: reviews.map((review) => (reviewer && isOwn(review) ? { ...review, reviewer } : review)),
  };
}

/** The bundle with the user's own reviews of it, and nothing local: all that may be synced. The server signs them. */
export async function bundleForSync(bundle: Bundle): Promise<Bundle> {
  const reviews = await reviewsOfAudit(bundle);
  return { ...bundle, reviews: reviews.filter(isOwn) };
}

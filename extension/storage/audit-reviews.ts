import type { Bundle, Review } from "../../core/audit/bundle.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { copyWith, savedCopies } from "../terms/copy.ts";
import { keptText, REVIEWER_NAME } from "./kept-text.ts";
import { isOwn, missedClauses, reviewsOfSite, type StoredReview, targetKey } from "./reviews.ts";

/** Everyone's reviews of an audit's clauses and findings. It needs no evidence, and so leaves out missed clauses. */
async function reviewsOfReport({ site, terms, findings }: Report): Promise<StoredReview[]> {
  const keys = new Set([
    ...terms.clauses.map(({ leadIn, quote }) => targetKey({ kind: "clause", leadIn, quote })),
    ...findings.map(({ id }) => targetKey({ kind: "finding", id })),
  ]);
  return (await reviewsOfSite(site.name)).filter(({ key }) => keys.has(key));
}

/** Everyone's reviews of an audit, and nothing local. A missed clause counts while the audit's evidence has its words. */
async function reviewsOfAudit(report: Report, loadBundle: () => Promise<Bundle | undefined>): Promise<Review[]> {
  const marked = (await missedClauses(report.site.name)).filter(({ local }) => !local);
  const bundle = marked.length > 0 && (await loadBundle());
  const copies = bundle ? await savedCopies(bundle) : [];
  const missed = marked.filter(({ target }) => copyWith(target.quote, copies));
  return [...(await reviewsOfReport(report)), ...missed].map(({ site, key, local, slot, ...review }) => review);
}

/** The same, with the user's name on their own. */
export async function reviewsForExport(
  report: Report,
  loadBundle: () => Promise<Bundle | undefined>,
): Promise<Review[]> {
  const reviewer = (await keptText(REVIEWER_NAME))?.trim();
  const reviews = await reviewsOfAudit(report, loadBundle);
  return reviews.map((review) => (reviewer && isOwn(review) ? { ...review, reviewer } : review));
}

export async function bundleForExport(bundle: Bundle): Promise<Bundle> {
  return { ...bundle, reviews: await reviewsForExport(bundle.report, async () => bundle) };
}

/** The bundle with the user's own reviews of it, and nothing local: all that may be synced. The server signs them. */
export async function bundleForSync(bundle: Bundle): Promise<Bundle> {
  const reviews = await reviewsOfAudit(bundle.report, async () => bundle);
  return { ...bundle, reviews: reviews.filter(isOwn) };
}

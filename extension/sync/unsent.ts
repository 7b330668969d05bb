import type { Review, ReviewTarget } from "../../core/audit/bundle.ts";
import { groupBy } from "../../core/base/collections.ts";
import { isLater } from "../../core/base/time.ts";
import { targetKey } from "../../core/tools/diff/clauses.ts";
import type { Withdrawal } from "../../core/tools/sync/site-schema.ts";
import { targetKeysOf } from "../storage/audit-reviews.ts";
import { db } from "../storage/database.ts";
import { isOwn, reviewsOfSite, slotOf } from "../storage/reviews.ts";
import { domainOf } from "./decisions.ts";
import type { SyncSettings } from "./settings.ts";

export type Differing = { reviews: Review[]; withdrawn: Withdrawal[] };

/**
 * Where the user's word differs from what the server has of theirs for a site. A decision of the domain is the site's
 * where the server knows its target there, or it is in `alsoOn` or in one of these audits.
 */
export async function differingDecisions(
  { workspaceId, tokenName }: SyncSettings,
  siteId: string,
  { auditIds, alsoOn = [] }: { auditIds: string[]; alsoOn?: ReviewTarget[] },
): Promise<Differing> {
  const site = domainOf(siteId);
  const there = await db.siteDecisions.get([workspaceId, siteId]);
  const mine = there?.reviews.filter(({ reviewer }) => reviewer === tokenName) ?? [];
  const own = (await reviewsOfSite(site)).filter(isOwn);

  const withdrawn: Withdrawal[] = [];
  for (const review of mine.filter(({ target }) => !own.some(({ key }) => key === targetKey(target)))) {
    const withdrawal = await db.withdrawals.get(slotOf(site, review.target));
    if (withdrawal && isLater(withdrawal, review)) withdrawn.push({ target: review.target, at: withdrawal.at });
  }

  // One that an earlier token sent has that token's name.
  const isSent = (review: Review): boolean =>
    [...mine, ...(there?.reviews.filter(({ id }) => id === review.id) ?? [])].some((sent) => saysTheSame(sent, review));
  const changed = own.filter((review) => !review.local && !isSent(review));
  const known = [...(there?.reviews ?? []), ...(there?.withdrawn ?? [])].map(({ target }) => target);
  const keys = new Set([...known, ...alsoOn].map(targetKey));
  const documents = new Set<string>();
  for (const stored of changed.length > 0 ? await db.reports.bulkGet(auditIds) : []) {
    for (const key of stored ? targetKeysOf(stored.report) : []) keys.add(key);
    for (const { url } of stored?.report.terms.documents ?? []) documents.add(url);
  }
  const reviews = changed
    .filter(({ key, target }) => keys.has(key) || (target.kind === "missed-clause" && documents.has(target.url)))
    .map(({ site, key, local, slot, ...review }) => review);
  return { reviews, withdrawn };
}

export function saysTheSame(first: Review, second: Review): boolean {
  const content = ({ target, decision, note }: Review): string =>
    JSON.stringify([targetKey(target), target.kind === "missed-clause" && target.kinds, decision, note]);
  return content(first) === content(second);
}

/** For each site of the server, the audits of it that this browser has a copy of, newest first. */
export async function copiesBySite(workspaceId: string): Promise<Map<string, string[]>> {
  const synced = await db.syncedAudits.where({ workspaceId }).reverse().sortBy("auditedAt");
  const copies = await db.audits.bulkGet(synced.flatMap(({ auditId }) => auditId ?? []));
  const groups = groupBy(
    copies.filter((copy) => copy !== undefined),
    ({ siteId }) => siteId,
  );
  return new Map([...groups].map(([siteId, audits]) => [siteId, audits.map(({ id }) => id)]));
}

// The server keeps decisions for each site, and this browser for each registrable domain, which can hold several.

import type { Review } from "../../core/audit/bundle.ts";
import { siteOf } from "../../core/base/address.ts";
import { groupBy } from "../../core/base/collections.ts";
import { isLater } from "../../core/base/time.ts";
import { decisionKey, targetKey } from "../../core/tools/diff/clauses.ts";
import type { SiteDecisions, Withdrawal } from "../../core/tools/sync/site-schema.ts";
import { db } from "../storage/database.ts";
import { isOwn, mergeReviews, reviewsOfTarget, slotOf } from "../storage/reviews.ts";
import { store } from "../storage/store.ts";
import type { SyncSettings } from "./settings.ts";

/** A decision, or its withdrawal. */
type Word = Review | (Withdrawal & { reviewer?: string });

export function domainOf(siteId: string): string {
  return siteOf(`http://${siteId}`);
}

/** Keeps what the server has for a site now, and brings this browser's reviews in line with it. */
export function takeDecisions({ workspaceId, tokenName }: SyncSettings, decisions: SiteDecisions): Promise<void> {
  const { siteId, reviews, withdrawn } = decisions;
  const site = domainOf(siteId);
  const isMine = ({ reviewer }: Word): boolean => reviewer === tokenName;
  return store(async () => {
    const earlier = await db.siteDecisions.get([workspaceId, siteId]);
    const mine = withdrawn.filter(isMine).map(({ target, at }) => ({ target, at }));
    const retracted = latestOfEach([...(earlier?.retracted ?? []), ...mine]);
    await db.siteDecisions.put({ ...decisions, workspaceId, site, retracted });

    const words = latestOfEach<Word>([...(earlier?.reviews ?? []), ...reviews, ...withdrawn]);
    for (const word of words) await dropCopies(site, word);
    for (const word of [...reviews, ...withdrawn].filter(isMine)) await takeOwn(site, word);

    const touched = new Set(words.filter((word) => !isMine(word)).map(decisionKey));
    const standing = (await db.siteDecisions.where({ site }).toArray()).flatMap((sibling) => sibling.reviews);
    await mergeReviews(site, standing.filter((review) => touched.has(decisionKey(review))).map(signed));
  });
}

/** A server of an earlier release gives one audit's reviews, and may hold several of one person on a target. */
export function takeReviews(settings: SyncSettings, siteId: string, reviews: Review[]): Promise<void> {
  return store(async () => {
    const earlier = (await db.siteDecisions.get([settings.workspaceId, siteId]))?.reviews ?? [];
    await takeDecisions(settings, { siteId, reviews: latestOfEach([...earlier, ...reviews]), withdrawn: [] });
  });
}

/** A later one came from a file, or from another site of the domain. */
async function dropCopies(site: string, word: Word): Promise<void> {
  const copies = (await reviewsOfTarget(site, word.target)).filter((one) => one.reviewer === signed(word).reviewer);
  await db.reviews.bulkDelete(copies.filter((copy) => !isLater(copy, word)).map(({ id }) => id));
}

/** What the user said in another browser holds here too, unless they have said something later here. */
async function takeOwn(site: string, word: Word): Promise<void> {
  const slot = slotOf(site, word.target);
  const own = (await reviewsOfTarget(site, word.target)).find(isOwn);
  const here = own ?? (await db.withdrawals.get(slot));
  if (here && isLater(here, word)) return;
  if ("decision" in word) {
    const { reviewer, ...review } = word;
    const id = own?.id ?? ((await db.reviews.get(word.id)) ? crypto.randomUUID() : word.id);
    await db.reviews.put({ ...review, id, site, key: targetKey(word.target), slot, local: false });
    await db.withdrawals.delete(slot);
  } else {
    if (own) await db.reviews.delete(own.id);
    await db.withdrawals.put({ slot, at: word.at });
  }
}

function latestOfEach<Item extends Word>(words: Item[]): Item[] {
  const groups = [...groupBy(words, decisionKey).values()];
  return groups.map((group) => group.reduce((latest, word) => (isLater(latest, word) ? latest : word)));
}

/** The server names every reviewer. Without a name, a review would pass for the user's own. */
function signed<Item extends Word>(word: Item): Item & { reviewer: string } {
  return { ...word, reviewer: word.reviewer ?? "?" };
}

import type { Review, ReviewTarget } from "../../core/audit/bundle.ts";
import { isLater } from "../../core/base/time.ts";
import { targetKey } from "../../core/tools/diff/clauses.ts";
import { db } from "./database.ts";
import { keepText, keptText } from "./kept-text.ts";
import { store } from "./store.ts";

/**
 * A review belongs to a site and a target, not to one audit, so it holds for every audit that has that target.
 * The user's own have no `reviewer`. It is "" where someone else gave no name.
 */
export type StoredReview = Review & {
  site: string;
  key: string;
  /** It quotes text that no audit fetched, perhaps from behind a login, so it enters no bundle. */
  local: boolean;
  /** Unique among the user's own, so that a restore cannot give them two decisions on one target. */
  slot?: string;
};

/** The user took back their decision, so that a server's copy of it does not return. */
export type StoredWithdrawal = { slot: string; at: string };

export type MissedClause = StoredReview & { target: Extract<ReviewTarget, { kind: "missed-clause" }> };

/** Without a `note`, the one that the user wrote on that target stays. */
export type Decision = Pick<Review, "target" | "decision"> & { note?: string; local?: boolean };

export function isOwn({ reviewer }: Review): boolean {
  return reviewer === undefined;
}

export function slotOf(site: string, target: ReviewTarget): string {
  return `${site} ${targetKey(target)}`;
}

/** The later time wins wherever a review is copied to, so a clock that was set back must not undo an edit. */
function timeAfter(earlier: { at: string } | undefined): string {
  return new Date(Math.max(Date.now(), earlier ? Date.parse(earlier.at) + 1 : 0)).toISOString();
}

/** Everyone's reviews of one clause or finding, oldest first. */
export function reviewsOfTarget(site: string, target: ReviewTarget): Promise<StoredReview[]> {
  return db.reviews.where({ site, key: targetKey(target) }).sortBy("at");
}

export function reviewsOfSite(site: string): Promise<StoredReview[]> {
  return db.reviews.where({ site }).sortBy("at");
}

export async function missedClauses(site: string): Promise<MissedClause[]> {
  const reviews = await reviewsOfSite(site);
  return reviews.filter((review): review is MissedClause => review.target.kind === "missed-clause");
}

/** Where a note waits that is part of no review: a half-written one, or that of a withdrawn decision. */
export function waitingNoteKey(site: string, target: ReviewTarget): string {
  return `note ${site} ${targetKey(target)}`;
}

/** Saves the user's decision in place of their earlier one on that target. Other people's stay. */
export async function decide(site: string, { target, decision, note, local }: Decision): Promise<void> {
  const waiting = await keptText(waitingNoteKey(site, target));
  const stillWaits = await store(async () => {
    const earlier = (await reviewsOfTarget(site, target)).find(isOwn);
    const slot = slotOf(site, target);
    const at = timeAfter(earlier ?? (await db.withdrawals.get(slot)));
    const id = earlier?.id ?? crypto.randomUUID();
    const place = { site, key: targetKey(target), slot, local: local ?? earlier?.local ?? false };
    await db.withdrawals.delete(slot);
    await db.reviews.put({ id, target, decision, note: note ?? earlier?.note ?? waiting ?? "", at, ...place });
    return note === undefined && earlier !== undefined;
  });
  if (waiting !== undefined && !stillWaits) await keepText(waitingNoteKey(site, target), undefined);
}

/** Its note waits for the next decision on that target. */
export async function withdraw({ id, site, target, note }: StoredReview): Promise<void> {
  if (note) await keepText(waitingNoteKey(site, target), note);
  await store(async () => {
    const review = await db.reviews.get(id);
    await db.reviews.delete(id);
    if (review && isOwn(review)) await db.withdrawals.put({ slot: slotOf(site, target), at: timeAfter(review) });
  });
}

/**
 * Takes in other people's reviews, from a server or a file. One person's latest on a target wins, and none changes
 * the user's own. A name may be given after the review was made, so an equally late copy brings that.
 */
export function mergeReviews(site: string, reviews: (Review & { reviewer: string })[]): Promise<void> {
  return store(async () => {
    for (const review of reviews) {
      const known = await db.reviews.get(review.id);
      if (known && (isOwn(known) || isLater(known, review))) continue;
      const reviewer = review.reviewer || known?.reviewer || "";
      const theirs = (await reviewsOfTarget(site, review.target)).filter(
        (one) => reviewer && one.reviewer === reviewer,
      );
      if (theirs.some((one) => isLater(one, review))) continue;
      await db.reviews.bulkDelete(theirs.map(({ id }) => id));
      const kept = known ?? { ...review, site, key: targetKey(review.target), local: false };
      const { decision, note, at } = isLater(review, kept) ? review : kept;
      await db.reviews.put({ ...kept, decision, note, at, reviewer });
    }
  });
}

import type { Review, ReviewTarget } from "../../core/audit/bundle.ts";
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

export type MissedClause = StoredReview & { target: Extract<ReviewTarget, { kind: "missed-clause" }> };

/** Without a `note`, the one that the user wrote on that target stays. */
export type Decision = Pick<Review, "target" | "decision"> & { note?: string; local?: boolean };

export function isOwn({ reviewer }: Review): boolean {
  return reviewer === undefined;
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
    // The later time wins wherever a review is copied to, so a clock that was set back must not undo an edit.
    const at = new Date(Math.max(Date.now(), earlier ? Date.parse(earlier.at) + 1 : 0)).toISOString();
    const id = earlier?.id ?? crypto.randomUUID();
    const key = targetKey(target);
    const place = { site, key, slot: `${site} ${key}`, local: local ?? earlier?.local ?? false };
    await db.reviews.put({ id, target, decision, note: note ?? earlier?.note ?? waiting ?? "", at, ...place });
    return note === undefined && earlier !== undefined;
  });
  if (waiting !== undefined && !stillWaits) await keepText(waitingNoteKey(site, target), undefined);
}

/** Its note waits for the next decision on that target. */
export async function withdraw({ id, site, target, note }: StoredReview): Promise<void> {
  if (note) await keepText(waitingNoteKey(site, target), note);
  await store(() => db.reviews.delete(id));
}

/**
 * Takes in reviews from a server or a file. The later copy of one wins, and the user's own stay their own.
 * A name may be given after the review was made, so an equally late copy brings that.
 */
export function mergeReviews(site: string, reviews: (Review & { reviewer: string })[]): Promise<void> {
  return store(async () => {
    for (const review of reviews) {
      const known = await db.reviews.get(review.id);
      if (!known) {
        await db.reviews.add({ ...review, site, key: targetKey(review.target), local: false });
        continue;
      }
      const later = Date.parse(review.at) - Date.parse(known.at);
      if (later < 0) continue;
      const { decision, note, at } = later > 0 ? review : known;
      const name = !isOwn(known) && review.reviewer ? { reviewer: review.reviewer } : {};
      await db.reviews.put({ ...known, decision, note, at, ...name });
    }
  });
}

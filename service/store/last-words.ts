// One person has one decision on a target. A withdrawal keeps its place, so that no late copy brings the decision back.

import type { Review } from "../../core/audit/bundle.ts";
import { isLater } from "../../core/base/time.ts";
import { decisionKey } from "../../core/tools/diff/clauses.ts";
import type { SentDecisions } from "../../core/tools/sync/site-schema.ts";
import { idFrom } from "./secrets.ts";
import type { StoredDecision } from "./tables.ts";

type Word = StoredDecision["review"];

export function isReview(word: Word): word is Review & { reviewer: string } {
  return "decision" in word;
}

/** Each person's last word on each target. */
export function lastWords(decisions: StoredDecision[]): StoredDecision[] {
  const bySlot = new Map<string, StoredDecision>();
  for (const decision of decisions) {
    const slot = decisionKey(decision.review);
    const known = bySlot.get(slot);
    if (!known || replaces(decision, known)) bySlot.set(slot, decision);
  }
  return [...bySlot.values()];
}

export function withSent(stored: StoredDecision[], author: string, sent: SentDecisions): StoredDecision[] {
  const byId = new Map(stored.flatMap((one) => (isReview(one.review) ? [[one.review.id, one]] : [])));
  const reviews = sent.reviews.flatMap((review) => {
    const known = byId.get(review.id);
    if (known && !isLater(review, known.review)) return [];
    const signed = { ...review, reviewer: review.reviewer || author };
    // Whoever edits a colleague's review has made their own.
    const isEditOfAnothers = known && known.author !== author && known.review.reviewer !== author;
    const own = isEditOfAnothers ? { ...review, id: idFrom(review.id, author), reviewer: author } : signed;
    // An id names one review, also where its author has changed the name or target.
    if (known && !isEditOfAnothers) return [{ ...own, reviewer: known.review.reviewer, target: known.review.target }];
    byId.set(own.id, { author, review: own });
    return [own];
  });
  const withdrawn = sent.withdrawn.map((withdrawal) => ({ ...withdrawal, reviewer: author }));
  return lastWords([...stored, ...[...reviews, ...withdrawn].map((review) => ({ author, review }))]);
}

/** What a person sent themselves gives way to nothing that another passes on in their name. */
function replaces(next: StoredDecision, known: StoredDecision): boolean {
  const isFirstHand = ({ author, review }: StoredDecision): boolean => author === review.reviewer;
  return isLater(next.review, known.review) && (isFirstHand(next) || !isFirstHand(known));
}

import type { ReviewTarget } from "../../audit/bundle.ts";
import { say } from "../../base/messages/say.ts";
import type { Difference, QuotedClause } from "./schema.ts";

export type ClauseDifference = Extract<Difference, { kind: "clause" }>;

/** A clause stays the same clause when it moves to another page or is wrapped differently. */
export function clauseKey({ leadIn, quote }: Pick<QuotedClause, "leadIn" | "quote">): string {
  return JSON.stringify([leadIn ?? "", quote].map((words) => words.replace(/\s+/g, " ").trim()));
}

/** What a review is about. The extension stores it. */
export function targetKey(target: ReviewTarget): string {
  if (target.kind === "finding") return `finding ${target.id}`;
  const leadIn = target.kind === "clause" ? target.leadIn : null;
  return `${target.kind} ${clauseKey({ leadIn, quote: target.quote })}`;
}

/** One person has one decision on a target. */
export function decisionKey({ reviewer, target }: { reviewer?: string; target: ReviewTarget }): string {
  return JSON.stringify([reviewer, targetKey(target)]);
}

export function withLeadIn({ leadIn, quote }: QuotedClause): string {
  return leadIn ? `${leadIn} … ${quote}` : quote;
}

export function diffClauses(before: QuotedClause[], after: QuotedClause[]): ClauseDifference[] {
  const [earlier, later] = [byKey(before), byKey(after)];
  const removed = [...earlier]
    .filter(([key]) => !later.has(key))
    .map(([, clause]) => clauseDifference("removed", clause));
  const others = [...later].flatMap(([key, clause]) => {
    const was = earlier.get(key);
    if (!was) return [clauseDifference("added", clause)];
    return judgement(was) === judgement(clause) ? [] : [clauseDifference("reclassified", clause)];
  });
  return [...removed, ...others];
}

function byKey(clauses: QuotedClause[]): Map<string, QuotedClause> {
  return new Map(clauses.map((clause) => [clauseKey(clause), clause]));
}

function judgement({ kinds, needsReview }: QuotedClause): string {
  return `${kinds.toSorted()} ${needsReview}`;
}

export function clauseDifference(change: "added" | "removed" | "reclassified", clause: QuotedClause): ClauseDifference {
  const { url, leadIn, quote, kinds, needsReview } = clause;
  const said = say(`diff_clause_${change}`, { quote });
  return { kind: "clause", change, clause: { url, leadIn, quote, kinds, needsReview }, ...said };
}

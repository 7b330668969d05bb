import type { Review } from "../../audit/bundle.ts";
import type { Clause } from "../../base/report/schema.ts";
import { clauseKey } from "../diff/clauses.ts";

type Quoted = Pick<Clause, "quote"> & Partial<Pick<Clause, "leadIn">>;

export const REVIEW_COLUMNS: string[] = [
  "terms clause review",
  "clauses confirmed",
  "clauses rejected",
  "clauses marked",
  "findings confirmed",
  "findings rejected",
];

export function clauseWords({ leadIn, quote }: Quoted): string {
  return [leadIn, quote].filter(Boolean).join(" ");
}

function columnOf({ target, decision }: Review): string {
  if (target.kind === "missed-clause" && decision === "confirmed") return "clauses marked";
  return `${target.kind === "finding" ? "findings" : "clauses"} ${decision}`;
}

function describe({ target, reviewer, at, note }: Review): string {
  const subject = target.kind === "finding" ? target.id : `“${clauseWords(target)}”`;
  const facts = [...(target.kind === "missed-clause" ? target.kinds : []), reviewer, at.slice(0, 10)];
  return `${subject} (${facts.filter(Boolean).join(", ")})${note && `: ${note}`}`;
}

/** A cell for each of `REVIEW_COLUMNS`. The first has the decisions on `shown`, the clause that the row quotes. */
export function reviewCells(reviews: Review[], shown: Clause | undefined): string[] {
  const onShown = reviews.filter(
    ({ target }) => shown && target.kind === "clause" && clauseKey(target) === clauseKey(shown),
  );
  return [
    [...new Set(onShown.map(({ decision }) => decision))],
    ...REVIEW_COLUMNS.slice(1).map((column) => reviews.filter((review) => columnOf(review) === column).map(describe)),
  ].map((items) => items.join(" | "));
}

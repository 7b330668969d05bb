// A site's clauses and findings, each with its reviews, in the order in which they get room on its page.

import type { Review } from "../../../audit/bundle.ts";
import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import { isBan } from "../../../base/report/bans.ts";
import type { Finding, Message, PlacedClause, Report, Statement } from "../../../base/report/schema.ts";
import { clauseKey, targetKey } from "../../diff/clauses.ts";
import type { Audited } from "../outcome.ts";

/** One that a reviewer marked has no more than this. So has one from outside the terms, which has its `statement`. */
type Quoted = Pick<PlacedClause, "kinds" | "quote" | "url" | "leadIn"> & { statement?: Statement };

export type ClauseEntry = { clause: PlacedClause | Quoted; number: number; reviews: Review[] };
export type FindingEntry = { finding: Finding; reviews: Review[] };
export type Entry = ClauseEntry | FindingEntry;

export function isBanEntry(entry: Entry): boolean {
  if (!("clause" in entry)) return false;
  return isBan(entry.clause) || ("statement" in entry.clause && entry.clause.statement?.says === "no");
}

function gravity(entry: Entry): number {
  if ("finding" in entry) return entry.finding.severity === "note" ? 4 : 1;
  if (isBanEntry(entry)) return 0;
  return "needsReview" in entry.clause && entry.clause.needsReview ? 2 : 3;
}

/** What was reviewed, the bans, problems and warnings, and then the rest. */
function rank(entry: Entry): number {
  return gravity(entry) + (entry.reviews.length > 0 ? 0 : 5);
}

export function isMinor(entry: Entry): boolean {
  return entry.reviews.length === 0 && gravity(entry) > 1;
}

/** What the legal notice and the comments of robots.txt say, each passage once. */
function passagesOf({ rights, terms }: Report): Quoted[] {
  const known = new Set(terms.clauses.map(clauseKey));
  return Object.values(rights ?? {}).flatMap(({ statements }) =>
    statements.flatMap((statement) => {
      const { evidence } = statement;
      if (evidence.kind !== "clause" || known.has(clauseKey(evidence))) return [];
      known.add(clauseKey(evidence));
      return { ...evidence, kinds: [], statement };
    }),
  );
}

export function entriesOf({ report, reviews = [] }: Audited): Entry[] {
  const byTarget = groupBy(reviews, ({ target }) => targetKey(target));
  const marked = [...byTarget.values()].flatMap((own) => {
    const target = (own.find(({ decision }) => decision === "confirmed") ?? own[0])?.target;
    return target?.kind === "missed-clause" ? { clause: { ...target, leadIn: null }, number: 0, reviews: own } : [];
  });
  const entries: Entry[] = [
    ...report.terms.clauses.map((clause) => ({
      clause,
      number: 0,
      reviews: byTarget.get(targetKey({ kind: "clause", ...clause })) ?? [],
    })),
    ...marked,
    ...passagesOf(report).map((clause) => ({ clause, number: 0, reviews: [] })),
    ...report.findings.map((finding) => ({
      finding,
      reviews: byTarget.get(targetKey({ kind: "finding", id: finding.id })) ?? [],
    })),
  ];
  entries.sort((first, second) => rank(first) - rank(second));
  for (const [index, entry] of clausesIn(entries).entries()) entry.number = index + 1;
  return entries;
}

export function clausesIn(entries: Entry[]): ClauseEntry[] {
  return entries.filter((entry) => "clause" in entry);
}

export function findingsIn(entries: Entry[]): FindingEntry[] {
  return entries.filter((entry) => "finding" in entry);
}

/** What reviewers made of the bans. It stands beside the terms' verdict, which a review never changes. */
export function banReviewLabels(entries: Entry[]): Message[] {
  const bans = clausesIn(entries).filter(isBanEntry);
  const found = bans.filter(({ clause }) => "stops" in clause);
  const marked = bans.filter(({ clause }) => !("stops" in clause));
  const decided = (among: ClauseEntry[], wanted: string): number =>
    among.filter(({ reviews }) => [...new Set(reviews.map(({ decision }) => decision))].sort().join() === wanted)
      .length;
  const counts = [
    ["reports_bans_confirmed", decided(found, "confirmed")],
    ["reports_bans_rejected", decided(found, "rejected")],
    ["reports_bans_marked", decided(marked, "confirmed")],
    ["reports_bans_disputed", decided(bans, "confirmed,rejected")],
  ] as const;
  return counts.flatMap(([key, count]) => (count > 0 ? say(key, { count, total: found.length }) : []));
}

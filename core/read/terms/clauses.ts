import { LIMITS } from "../../base/limits.ts";
import { isBan } from "../../base/report/bans.ts";
import type { Clause } from "../../base/report/schema.ts";
import { caughtClause, judgedClause, type Permission, permissionIn } from "./clause.ts";
import { castNet } from "./net.ts";
import { readPassages, type Source } from "./reader.ts";

type Placed = { start: number; clause: Clause };

const [DOUBT, RESTRICTION, BAN] = [0, 1, 2];

/** Each wording once, in the document's order. Bans, restrictions and doubts each have their own limit. */
export function listClauses(source: Source): { clauses: Clause[]; permissions: Permission[]; isCut: boolean } {
  const clauses = new Map<string, Placed>();
  const counts = [0, 0, 0];
  const permissions: Permission[] = [];
  for (const placed of findClauses(source)) {
    if ("uses" in placed) {
      if (permissions.length < LIMITS.termsClauses) permissions.push(placed);
      continue;
    }
    const weight = weightOf(placed.clause);
    const key = (one: number): string => `${one} ${placed.clause.quote}`;
    if (clauses.has(key(weight)) || clauses.has(key(BAN))) continue;
    // A later sentence can make a ban of what was in doubt: "This is forbidden."
    if (weight === BAN) clauses.delete(key(DOUBT));
    const count = (counts[weight] ?? 0) + 1;
    counts[weight] = count;
    if (count <= LIMITS.termsClauses) clauses.set(key(weight), placed);
  }
  return {
    clauses: [...clauses.values()].sort((a, b) => a.start - b.start).map(({ clause }) => clause),
    permissions,
    isCut: counts.some((count) => count > LIMITS.termsClauses),
  };
}

function weightOf(clause: Clause): number {
  if (clause.needsReview) return DOUBT;
  return isBan(clause) ? BAN : RESTRICTION;
}

/** The judge's, and then the net's. A restriction does not hide a doubt about a ban in the same words. */
function* findClauses(source: Source): Generator<Placed | Permission> {
  for (const passage of readPassages(source)) {
    if (passage.matches.length === 0) continue;
    const permission = permissionIn(source, passage);
    if (permission) yield permission;
    const decided = passage.matches.filter(({ gives }) => gives !== "review" && gives !== "nothing");
    const doubts = passage.matches.filter(({ gives }) => gives === "review" && !passage.isLabel);
    for (const matches of [decided, doubts]) {
      const clause = judgedClause(source, passage, matches);
      if (clause) yield { start: passage.statement.start, clause };
    }
  }
  for (const caught of castNet(source.text, source.sentences)) {
    const language = source.languages[caught.sentence]?.code;
    if (language) yield { start: caught.start, clause: caughtClause(source.text, caught, language) };
  }
}

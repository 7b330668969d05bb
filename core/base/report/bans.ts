import type { Clause } from "./schema.ts";
import { isBanKind, type TermsVerdict } from "./vocabulary.ts";

export type Reach = Pick<Clause, "kinds" | "names" | "exempts">;

/** A verdict with the clauses behind it, where they are at hand. */
export type JudgedTerms = { verdict: TermsVerdict; clauses?: readonly Reach[] };

export function isBan({ kinds }: Reach): boolean {
  return kinds.some(isBanKind);
}

/** A ban that names no crawler, as its target or as an exception. */
export function bansAll(clause: Reach): boolean {
  return isBan(clause) && !clause.names && !clause.exempts;
}

export function bans(clause: Reach, crawler: string): boolean {
  return isBan(clause) && (clause.names?.includes(crawler) ?? true) && !clause.exempts?.includes(crawler);
}

/** The most that some bans come to: a ban on robots at large, a mining reservation, or a ban on named crawlers. */
export function widestBan(clauses: readonly Reach[]): "robots" | "mining" | "named" {
  const kinds = clauses.flatMap(({ kinds, names }) => (names ? [] : kinds.filter(isBanKind)));
  if (kinds.length === 0) return "named";
  return kinds.every((kind) => kind === "tdm-reservation") ? "mining" : "robots";
}

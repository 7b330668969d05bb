import { rosterWith } from "../../core/crawlers/roster.ts";
import { judgeWishes, type WishResult } from "../../core/tools/wishes/judge.ts";
import { wishedFor } from "../../core/tools/wishes/matching.ts";
import { isAccessWish, type Wish } from "../../core/tools/wishes/schema.ts";
import type { StoredReport } from "../storage/summary.ts";
import { NOTHING_WANTED, type Wanted } from "./agreement.ts";

export type WishesJudged = {
  /** One for each wish, where the site has an audit. */
  wishes: WishResult[];
  wanted: Wanted;
};

export function wishesOn(wished: Wish[], audit: StoredReport | null): WishesJudged {
  if (!audit || wished.length === 0) return { wishes: [], wanted: NOTHING_WANTED };
  const roster = rosterWith(audit.input.policies);
  const wishes = judgeWishes(wished, audit.report, roster);
  const welcome = roster.all.flatMap((crawler) => {
    const isWelcome = wishedFor(wished, crawler, "/");
    return isWelcome === undefined ? [] : [[crawler.name, isWelcome] as const];
  });
  const gaps = wishes.flatMap(({ wish, gaps }) => (isAccessWish(wish) ? gaps.filter(({ certain }) => certain) : []));
  const statements = wishes.flatMap(({ wish, met }) => {
    const subject = "use" in wish ? wish.use : "terms" in wish && "terms";
    return subject && met !== null ? [[subject, met] as const] : [];
  });
  const wanted = {
    welcome: Object.fromEntries(welcome),
    fallingShort: [...new Set(gaps.flatMap(({ crawlers }) => crawlers))],
    statements: Object.fromEntries(statements),
  };
  return { wishes, wanted };
}

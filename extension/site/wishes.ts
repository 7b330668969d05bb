import { answersIn, isReading } from "../../core/base/report/answers.ts";
import type { Verdict } from "../../core/base/report/vocabulary.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { judgeWishes, type WishResult } from "../../core/tools/wishes/judge.ts";
import { wishedFor } from "../../core/tools/wishes/matching.ts";
import { isAccessWish, type Wish } from "../../core/tools/wishes/schema.ts";
import type { StoredReport } from "../storage/summary.ts";

export type WishesJudged = {
  /** One for each wish, where the site has an audit. */
  wishes: WishResult[];
  /** By crawler name, whether its verdict is what the owner wants. Absent where no wish or no verdict says. */
  agreement: Record<string, boolean>;
};

export function wishesOn(wished: Wish[], audit: StoredReport | null): WishesJudged {
  if (!audit || wished.length === 0) return { wishes: [], agreement: {} };
  const roster = rosterWith(audit.input.policies);
  const wishes = judgeWishes(wished, audit.report, roster);
  const gaps = wishes.flatMap(({ wish, gaps }) => (isAccessWish(wish) ? gaps.filter(({ certain }) => certain) : []));
  const fallingShort = new Set(gaps.flatMap(({ crawlers }) => crawlers));
  const agreement = [...answersIn(audit.report)].flatMap(([name, { verdict }]) => {
    const agrees = agreementOf(verdict, wishedFor(wished, roster.forToken(name), "/"), fallingShort.has(name));
    return agrees === undefined ? [] : [[name, agrees] as const];
  });
  return { wishes, agreement: Object.fromEntries(agreement) };
}

function agreementOf(verdict: Verdict, isWelcome: boolean | undefined, fallsShort: boolean): boolean | undefined {
  if (verdict === "blocked" && isWelcome !== undefined) return !isWelcome;
  if (fallsShort && (verdict === "blocked" || isReading(verdict))) return false;
  return verdict === "reads" ? isWelcome : undefined;
}

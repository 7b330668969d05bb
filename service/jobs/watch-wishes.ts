import { isDeepStrictEqual } from "node:util";
import { asReason } from "../../core/base/messages/fill.ts";
import { say } from "../../core/base/messages/say.ts";
import type { Report } from "../../core/base/report/schema.ts";
import type { SiteChange } from "../../core/tools/sync/schema.ts";
import { judgeWishes } from "../../core/tools/wishes/judge.ts";
import type { Wish } from "../../core/tools/wishes/schema.ts";
import { whyUnread } from "./watch-terms.ts";

/** `unmet` are all the wishes that are known to be broken, and `brokenWishes` those that were not before. */
export type WishNews = { unmet: Wish[]; brokenWishes: NonNullable<SiteChange["brokenWishes"]> };

/** A wish that cannot be judged stays as it was, so an outage neither breaks it nor has it reported twice. */
export function followWishes(wishes: Wish[], wereUnmet: Wish[], report: Report): WishNews {
  const wasUnmet = (wish: Wish): boolean => wereUnmet.some((other) => isDeepStrictEqual(other, wish));
  const hasDeadLink = report.terms.verdict === "not-found" && whyUnread(report) !== null;
  const failing = judgeWishes(wishes, report).filter(({ wish, met }) =>
    met === null || (hasDeadLink && restsOnTerms(wish)) ? wasUnmet(wish) : !met,
  );
  return {
    unmet: failing.map(({ wish }) => wish),
    brokenWishes: failing
      .filter(({ wish }) => !wasUnmet(wish))
      .map(({ description, key, values, message }) => ({
        ...say("watch_wish_broken", asReason(description)),
        reason: { key, values, message },
      })),
  };
}

function restsOnTerms(wish: Wish): boolean {
  return "terms" in wish || ("use" in wish && !wish.allowed);
}

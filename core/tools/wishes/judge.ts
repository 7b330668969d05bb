import { say } from "../../base/messages/say.ts";
import type { Message, Report } from "../../base/report/schema.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import type { Setting } from "./demands.ts";
import { describeWish } from "./describe.ts";
import { doubt, type Gap } from "./gap.ts";
import { accessGaps, delayGaps, notesOn } from "./robots-gaps.ts";
import type { Wish } from "./schema.ts";
import { indexGaps, termsGaps, useGaps, visitGaps } from "./site-gaps.ts";

export type { Gap };

/** The text of a robots.txt alone, or an audit. Further audits of the site tell of further pages' indexing. */
export type Subject = string | Report | readonly [Report, ...Report[]];

/** Its sentence is that of the first gap, or says that the wish is met. */
export type WishResult = Message & {
  wish: Wish;
  /** The wish in words. */
  description: Message;
  /** Null where we cannot tell. */
  met: boolean | null;
  /** Whether a change to robots.txt closes any of the gaps. */
  mendable: boolean;
  /** The certain ones first. */
  gaps: Gap[];
  /** Who is spared, who may not obey, and the like. */
  notes: Message[];
};

/** One result for each wish, in their order. */
export function judgeWishes(wishes: readonly Wish[], subject: Subject, roster: Roster = rosterWith()): WishResult[] {
  const reports = typeof subject === "string" ? [] : [subject].flat();
  const file = parseRobots(typeof subject === "string" ? subject : (reports[0]?.robots.text ?? ""));
  const setting = { wishes, file, roster };
  return wishes.map((wish) => {
    const gaps = gapsOf(wish, reports, setting).sort((a, b) => Number(b.certain) - Number(a.certain));
    const [first] = gaps;
    const { key, values, message } = first ?? say("wish_met");
    const met = first ? (first.certain ? false : null) : true;
    const notes = "crawlers" in wish || "purpose" in wish ? notesOn(wish, setting) : [];
    return {
      key,
      values,
      message,
      wish,
      description: describeWish(wish),
      met,
      mendable: gaps.some(({ mendable }) => mendable),
      gaps,
      notes,
    };
  });
}

function gapsOf(wish: Wish, reports: readonly Report[], setting: Setting): Gap[] {
  const [report] = reports;
  if ("use" in wish) return report ? useGaps(wish, report) : [doubt(say("wish_gap_offline"))];
  if ("terms" in wish) return report ? termsGaps(wish, report) : [doubt(say("wish_gap_offline"))];
  const unread = report ? unreadRobots(report) : null;
  if ("indexed" in wish)
    return [...indexGaps(wish, reports, setting), ...(wish.indexed ? (unread ?? accessGaps(wish, setting)) : [])];
  if ("delay" in wish) return unread ?? delayGaps(wish, setting);
  return [
    ...(unread ?? accessGaps(wish, setting)),
    ...(report && wish.allowed && !unread ? visitGaps(wish, report, setting) : []),
  ];
}

export function unreadRobots({ robots: { state, url } }: Report): Gap[] | null {
  return state === "found" || state === "draft" || state === "missing"
    ? null
    : [doubt(say("wish_gap_no_robots", { url }))];
}

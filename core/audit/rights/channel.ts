// What every channel's reader gets and gives.
import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import type { Citation, Message, Statement } from "../../base/report/schema.ts";
import type { Channel, Use } from "../../base/report/vocabulary.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { Answer } from "../../evidence/answer.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import type { OriginRobots } from "../../evidence/origin-robots.ts";
import { normalisePath } from "../../read/robots/pattern.ts";

export type Site = {
  evidence: Evidence;
  roster: Roster;
  robots: OriginRobots;
  /** The homepage and the audited page, where they were read. */
  pages: Answer[];
  /** Why robots.txt, or one of those pages, was not. */
  robotsGaps: Message[];
  pageGaps: Message[];
};

export type Saying = Pick<Statement, "says" | "evidence" | "crawlers" | "exempts" | "note"> & {
  use: Use;
  /** The User-agent line above a rule, without which the rule names nobody. */
  heading?: Citation;
};

export type Reading = {
  channel: Channel;
  /** The uses that it has words for. */
  uses: readonly Use[];
  /** The path patterns by which it tells parts of the site apart. */
  patterns?: string[];
  /** What it says of one path, once the format's own precedence is applied. */
  at(path: string): Saying[];
  /** Why it may say more. */
  gaps: Message[];
};

/** Headers and tags speak for their page. Where all pages that were read agree, we take them for the whole site's. */
export function byPage(pages: Answer[], read: (page: Answer) => Saying[]): (path: string) => Saying[] {
  const all = pages.map((page) => ({ path: normalisePath(page.url), sayings: read(page) }));
  const isAlike = (one: Saying, other: Saying): boolean =>
    one.use === other.use && one.says === other.says && String(one.crawlers) === String(other.crawlers);
  const shared = (all[0]?.sayings ?? []).filter((one) =>
    all.every(({ sayings }) => sayings.some((other) => isAlike(one, other))),
  );
  return (path) => all.find((page) => page.path === path)?.sayings ?? shared;
}

export function signal({ url }: { url: string }, text: string): Citation {
  return { kind: "signal", url, text };
}

/** The first rules of a file, and a gap where it has more. */
export function firstRules<Rule>(rules: Rule[], url: string): { rules: Rule[]; gaps: Message[] } {
  const limit = LIMITS.signalRules;
  return { rules: rules.slice(0, limit), gaps: rules.length > limit ? [say("rights_too_many", { url, limit })] : [] };
}

/** Of some rules, those with the longest pattern. */
export function longest<Rule extends { pattern: string }>(rules: Rule[]): Rule[] {
  const length = Math.max(...rules.map(({ pattern }) => pattern.length));
  return rules.filter(({ pattern }) => pattern.length === length);
}

/** For a format in which a refusal beats a permission. */
export function strictest(sayings: Saying[]): Saying[] {
  const isOverruled = (yes: Saying): boolean =>
    sayings.some((no) => no.says === "no" && no.use === yes.use && mayMeet(yes, no) && (!no.crawlers || yes.crawlers));
  return sayings.filter((saying) => saying.says === "no" || !isOverruled(saying));
}

type Reach = Pick<Statement, "crawlers" | "exempts">;

export function reaches({ crawlers, exempts }: Reach, name: string): boolean {
  return (crawlers?.includes(name) ?? true) && !exempts?.includes(name);
}

/** Whether two statements are said to one and the same crawler. */
export function mayMeet(one: Reach, other: Reach): boolean {
  return (one.crawlers ?? other.crawlers)?.some((name) => reaches(one, name) && reaches(other, name)) ?? true;
}

/** A statement for everyone but those that have their own. */
export function exempting(names: string[]): Reach {
  return names.length > 0 ? { exempts: [...new Set(names)] } : {};
}

import { type Sampled, sum } from "../../base/collections.ts";
import type { Message } from "../../base/report/schema.ts";
import type { Basis, CrawlerName, CrawlerPurpose } from "../../base/report/vocabulary.ts";
import type { Job } from "../../read/logs/jobs.ts";

/** A line of the log. The file is named where several were given. */
export type Place = { line: number; file?: string };

export type Violation = Message &
  Place & {
    rule: string;
    basis: Basis;
    at: string;
    path: string;
    robotsLine: number | null;
  };

export type Volume = {
  requests: number;
  /** Null where the log gives no sizes. */
  bytes: number | null;
  /** The time of its latest request. */
  last: string | null;
  /** Its requests in each step of the timeline. */
  series: number[];
};

/** Impostors' requests aside. */
export type CrawlerLog = Volume & {
  operator: string;
  purpose: CrawlerPurpose;
  /** How far the requests are known to be the crawler's own. */
  identity: Message;
  /** Where its addresses were checked: the requests that only used its name. */
  impostors: Sampled<Place & { address: string }> | null;
  /** The busiest first, each with a sample of its paths. */
  jobs: { job: Job; requests: number; paths: string[] }[];
  statuses: Record<string, number>;
  topPaths: { path: string; requests: number }[];
  /** Where false, it asked for too many paths to count them all, and each count is the least that it can be. */
  topPathsExact: boolean;
  /** Requests that robots.txt refuses, and that its policy allows itself. */
  exempt: number;
  /** Requests for which no robots.txt is known, and which may have broken one. */
  unjudged: number;
  /** Full counts, by rule. */
  violationCounts: Record<string, number>;
  /** The first ones of each rule, in the order of the log. */
  violations: Violation[];
};

/** A bot that has no policy, by the name in its User-Agent. */
export type BotLog = Volume & {
  name: string;
  userAgent: string;
  /** Requests that robots.txt refuses to that name by RFC 9309. We know of no promise, so they are no breaches. */
  disallowed: number;
  /** The newest robots.txt has a group for it. */
  isNamed: boolean;
};

export type UnreadableLine = Message & Place & { text: string };

export type Period = { from: string; to: string };

/** With `notBefore`, it changed at some moment between the two. */
export type RobotsChange = { at: string; notBefore?: string };

export type LogReport = {
  /** Blank lines aside. */
  lines: number;
  period: Period;
  files: { name: string; lines: number; period: Period | null }[];
  unreadable: Sampled<UnreadableLine>;
  crawlers: Record<CrawlerName, CrawlerLog>;
  /** The other crawlers that came, busiest first. */
  agents: Record<string, CrawlerLog>;
  /** Busiest first. */
  bots: BotLog[];
  /** False where no request could be judged by robots.txt. */
  judged: boolean;
  /** The first few, where the log holds several and none was named. */
  hosts?: string[];
  timeline: { from: string; stepSeconds: number; steps: number; changes: RobotsChange[] };
  /** What was assumed, and what could not be checked. */
  notes: Message[];
};

export function busiestFirst(first: Pick<Volume, "requests">, second: Pick<Volume, "requests">): number {
  return second.requests - first.requests;
}

/** Every crawler that came, or whose name was used, busiest first. */
export function visitorsOf({ crawlers, agents }: LogReport): [name: string, log: CrawlerLog][] {
  return Object.entries({ ...crawlers, ...agents })
    .filter(([, { requests, impostors }]) => requests > 0 || (impostors?.count ?? 0) > 0)
    .sort(([, first], [, second]) => busiestFirst(first, second));
}

export function breachCount({ violationCounts }: CrawlerLog): number {
  return sum(Object.values(violationCounts));
}

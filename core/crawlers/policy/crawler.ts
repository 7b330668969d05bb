import type { Basis, CrawlerPurpose } from "../../base/report/vocabulary.ts";
import { OWN_USER_AGENT } from "../../base/version.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import type { Policy } from "./schema.ts";

/** What robots.txt says to a crawler about one address, and by which rule of its policy. */
export type Decision = {
  allowed: boolean;
  line: number | null;
  rule: string;
  basis: Basis;
  /** The other agent whose group decided, where the crawler borrows one. */
  borrowedFrom?: string;
  /** An agent whose group gives the opposite answer, and which the crawler may follow for all we know. */
  unlessItFollows?: string;
};

export type Pace = { seconds: number; line: number | null; rule: string; basis: Basis };

/** A policy with RFC 9309 in the place of what it leaves out. */
export type FullPolicy = Policy & Required<Pick<Policy, "obedience" | "groups" | "failingRobots" | "cache">>;

/** One policy, ready to be asked what a robots.txt means to it. */
export interface Crawler {
  readonly name: string;
  /** What a group for it is headed with. */
  readonly token: string;
  /** As its file has it. Null for a token that has no policy, and is read by RFC 9309 alone. */
  readonly written: Policy | null;
  readonly policy: FullPolicy;
  /** The policy is the user's own. */
  readonly isOwn: boolean;
  /** Changes with anything that can change its verdicts. */
  readonly policyId: string;
  /** The operator's page, or the standard where we know of none. */
  readonly page: string;
  readonly userAgent: string;
  readonly purposes: readonly CrawlerPurpose[];
  /** The token whose group it follows, or null where none binds it. */
  groupIn(file: RobotsFile): string | null;
  /** Whether an odd rule of its own comes into play in this file. */
  readsOddly(file: RobotsFile): boolean;
  /** Every token whose groups can decide for it. */
  sourcesIn(file: RobotsFile): string[];
  decide(file: RobotsFile, url: string): Decision;
  /** Null where it keeps no fixed gap that we know of. */
  pace(file: RobotsFile): Pace | null;
}

/** What an odd rule sees: the file, the group that the crawler follows in it, and the crawlers that the rule names. */
export type Reading = { file: RobotsFile; group: string | null; isNamed: boolean; related: Crawler[] };

/** A way to read robots.txt that no order of groups can express. Each step gets what the order alone gives. */
export type OddRule = {
  relatesTo?(other: Policy): boolean;
  /** Where it does not, the order alone decides. */
  applies(reading: Reading): boolean;
  sources?(reading: Reading, usual: string[]): string[];
  decide(reading: Reading, url: string, usual: Decision): Decision;
  pace?(reading: Reading, usual: Pace | null, paceOfGroup: (token: string) => Pace | null): Pace | null;
};

export function answersTo({ policy }: Crawler, token: string): boolean {
  return policy.tokens.names.some((name) => name.toLowerCase() === token.toLowerCase());
}

export function isSearchEngine({ policy }: Crawler): boolean {
  return policy.purpose.main === "search";
}

export function isControlToken({ policy }: Crawler): boolean {
  return policy.trigger?.is === "control-token";
}

/** Firewalls can let it in by its address, so what our own client meets there says nothing about it. */
export function isKnownByAddress({ policy }: Crawler): boolean {
  return policy.identity !== undefined;
}

/** Where its operator publishes its addresses. */
export function addressListOf({ policy: { identity } }: Crawler): string | undefined {
  return identity?.inLogs?.addressFile ?? identity?.addressList;
}

/** Null where its policy does not say. */
export function honoursDelay(crawler: Crawler): boolean | null {
  if (isControlToken(crawler)) return false;
  return crawler.policy.pace ? crawler.policy.pace.crawlDelay === "honoured" : null;
}

/** The `*` rules bind it beside a group of its own, against RFC 9309. */
export function keepsGeneralRules({ policy }: Crawler): boolean {
  return policy.groups.oddRule === "general-rules-too";
}

/** What the firewall check sends: the crawler's User-Agent, and ours. */
export function probeUserAgent(crawler: Pick<Crawler, "userAgent">): string {
  return `${crawler.userAgent} ${OWN_USER_AGENT}`;
}

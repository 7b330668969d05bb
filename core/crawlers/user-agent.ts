import { type Crawler, isControlToken } from "./policy/crawler.ts";
import type { Roster } from "./roster.ts";

/** What its User-Agent holds, in lower case and without a version, which changes. */
export function agentText({ policy, token }: Crawler): string {
  return (policy.userAgent?.contains ?? token).replace(/\/\d[\w.]*$/, "").toLowerCase();
}

/** Those that send the same User-Agent, as Googlebot and Googlebot-News do. */
export function twinsOf(crawler: Crawler, roster: Roster): Crawler[] {
  const text = agentText(crawler);
  return roster.all.filter(
    (other) => other.name !== crawler.name && !isControlToken(other) && agentText(other) === text,
  );
}

import { delaysByToken, groupsByToken, groupsKey, readGroups } from "./groups.ts";
import { normalisePath } from "./pattern.ts";
import { countedText, readRecords, splitLines } from "./records.ts";
import type { RobotsFile, RobotsGroup, RobotsRecord, RobotsRule } from "./robots-file.ts";
import { indexRules, type RuleFinder } from "./rule-index.ts";
import { agentToken } from "./values.ts";

/** Reads a robots.txt file by RFC 9309. Any content is accepted: lines that mean nothing are passed over. */
export function parseRobots(file: Uint8Array | string): RobotsFile {
  const { text, truncated } = countedText(file);
  const lines = splitLines(text);
  const records = readRecords(lines);
  const groups = readGroups(records);
  const byToken = groupsByToken(groups);
  const crawlDelays = delaysByToken(groups, "crawlDelays");
  const requestRates = delaysByToken(groups, "requestRates");

  const names = (token: string): boolean => byToken.has(agentToken(token));
  const obeyed = (token: string): string => (names(token) ? agentToken(token) : "*");
  const groupsFor = (token: string): RobotsGroup[] => byToken.get(obeyed(token)) ?? [];
  const finderFor = lazyFinders(groupsFor);

  function match(url: string, token: string): RobotsRule | null {
    const path = normalisePath(url);
    return path === "/robots.txt" ? null : finderFor(token)(path);
  }

  return {
    text,
    truncated,
    records,
    groups,
    tokens: [...byToken.keys()],
    sitemaps: records.flatMap(readSitemap),
    names,
    groupsFor,
    match,
    check(url, token): { allowed: boolean; line: number | null } {
      const rule = match(url, token);
      return { allowed: rule?.allow ?? true, line: rule?.line ?? null };
    },
    crawlDelay: (token) => crawlDelays.get(obeyed(token)) ?? null,
    requestRate: (token) => requestRates.get(obeyed(token)) ?? null,
    lineText: (line) => lines[line - 1] ?? "",
  };
}

/** Indexes a token's rules when it is first asked about. Tokens that obey the same groups share one index. */
function lazyFinders(groupsFor: (token: string) => RobotsGroup[]): (token: string) => RuleFinder {
  const byToken = new Map<string, RuleFinder>();
  const byGroups = new Map<string, RuleFinder>();
  return (token) => {
    const known = byToken.get(token);
    if (known) return known;
    const key = groupsKey({ groupsFor }, token);
    const finder = byGroups.get(key) ?? indexRules(groupsFor(token).flatMap(({ rules }) => rules));
    byGroups.set(key, finder);
    byToken.set(token, finder);
    return finder;
  };
}

function readSitemap({ key, value, line }: RobotsRecord): { url: string; line: number }[] {
  return key === "sitemap" && value !== "" ? [{ url: value, line }] : [];
}

import { type Crawler, honoursDelay } from "../../crawlers/policy/crawler.ts";
import { groupsKey } from "../../read/robots/groups.ts";
import { crossings } from "../../read/robots/overlap.ts";
import { canMatch, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile, RobotsGroup } from "../../read/robots/robots-file.ts";

/** How one agent's answers differ between two files. Each pattern stands for the URLs under it. */
export type AnswerChange = { opened: string[]; closed: string[]; pace: { before: number; after: number } | null };

/** The seconds between requests that the file gets from this crawler, or asks of one whose policy is silent. */
export function paceOf(file: RobotsFile, crawler: Crawler): number {
  const group = crawler.groupIn(file);
  if (honoursDelay(crawler) !== null || group === null) return crawler.pace(file)?.seconds ?? 0;
  return Math.max(file.crawlDelay(group)?.seconds ?? 0, file.requestRate(group)?.seconds ?? 0);
}

export function allows(file: RobotsFile, crawler: Crawler, pattern: string): boolean {
  return crawler.decide(file, samplePath(pattern)).allowed;
}

export function hasOddRule({ policy }: Crawler): boolean {
  return policy.groups.oddRule !== undefined;
}

/** The same for crawlers to which the file opens the same addresses. */
export function readingKey(file: RobotsFile, crawler: Crawler): string {
  const group = crawler.groupIn(file);
  return crawler.readsOddly(file) ? crawler.name : group === null ? "" : groupsKey(file, group);
}

/** The patterns at which the agent's answer can turn. */
export function patternsFor(file: RobotsFile, crawler: Crawler): string[] {
  const patterns = decidingGroups(file, crawler).flatMap(({ rules }) => rules.map(({ pattern }) => pattern));
  return ["/", ...patterns].filter((pattern) => canMatch(pattern) && pattern !== "/robots.txt$");
}

export function compareAnswers(before: RobotsFile, after: RobotsFile, crawler: Crawler): AnswerChange {
  const turned = hasSameRules(before, after, crawler) ? [] : turnedPatterns(before, after, crawler);
  const pace = { before: paceOf(before, crawler), after: paceOf(after, crawler) };
  return {
    opened: turned.filter((pattern) => allows(after, crawler, pattern)),
    closed: turned.filter((pattern) => !allows(after, crawler, pattern)),
    pace: pace.before === pace.after ? null : pace,
  };
}

export function countChanges({ opened, closed, pace }: AnswerChange): number {
  return opened.length + closed.length + (pace ? 1 : 0);
}

function turnedPatterns(before: RobotsFile, after: RobotsFile, crawler: Crawler): string[] {
  const patterns = [...new Set([...patternsFor(before, crawler), ...patternsFor(after, crawler)])];
  const turns = (pattern: string): boolean => allows(before, crawler, pattern) !== allows(after, crawler, pattern);
  const turned = patterns.filter(turns);
  // One group cannot always say what several did: it may differ only where two wildcard rules meet.
  return turned.length === 0 && hasOddRule(crawler) ? crossings(patterns).filter(turns) : turned;
}

function decidingGroups(file: RobotsFile, crawler: Crawler): RobotsGroup[] {
  return [...new Set(crawler.sourcesIn(file).flatMap((source) => file.groupsFor(source)))];
}

/** Most agents' rules are untouched, and then no path needs to be tried. */
function hasSameRules(before: RobotsFile, after: RobotsFile, crawler: Crawler): boolean {
  const [old = [], current = []] = [before, after].map((file) =>
    crawler.sourcesIn(file).flatMap((source) => [source, ...file.groupsFor(source).map(rulesText)]),
  );
  return (
    before.truncated === after.truncated &&
    old.length === current.length &&
    old.every((text, index) => text === current[index])
  );
}

const rulesTexts = new WeakMap<RobotsGroup, string>();

function rulesText(group: RobotsGroup): string {
  const text = rulesTexts.get(group) ?? group.rules.map(({ allow, pattern }) => `${allow} ${pattern}\n`).join("");
  rulesTexts.set(group, text);
  return text;
}

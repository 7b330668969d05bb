// How a served file departs from the draft, beyond what the fix was about.
import { groupBy } from "../../base/collections.ts";
import { shortList } from "../../base/shorten.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { binding, groupsKey } from "../../read/robots/groups.ts";
import { samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile, RobotsRecord } from "../../read/robots/robots-file.ts";
import { formatOfKey, readPreferences, splitPath } from "../../read/signals/preferences.ts";
import { type Affected, affectedAgents } from "./changes.ts";

/** `lost` has the draft's lines that no longer do their work, and `closed` the paths that only the served file closes. */
export type Drift = { lost: string[]; closed: string[] };

const SITE_WIDE_KEYS = ["sitemap", "license"];

export function drift(draft: RobotsFile, served: RobotsFile, roster: Roster): Drift {
  const affected = affectedAgents(draft, served, roster);
  const lost = [
    ...affected.flatMap((change) =>
      change.crawlers.slice(0, 1).flatMap((one) => lostRules(draft, served, one, change)),
    ),
    ...lostSignals(draft, served),
    ...lostAddresses(draft, served),
  ];
  const closedTo = affected.flatMap(({ closed, crawlers }) => closed.map((path) => ({ path, crawlers })));
  const closed = [...groupBy(closedTo, ({ path }) => path)].map(([path, changes]) => {
    const names = changes.flatMap(({ crawlers }) => crawlers.map(({ name }) => name));
    return names.includes("*") ? path : `${path} (${shortList(names)})`;
  });
  return { lost: [...new Set(lost)], closed };
}

function lostRules(
  draft: RobotsFile,
  served: RobotsFile,
  crawler: Crawler,
  { opened, closed, pace }: Affected,
): string[] {
  const allowsIn = (file: RobotsFile): Set<string> => {
    const groups = crawler.sourcesIn(draft).flatMap((token) => (file.names(token) ? file.groupsFor(token) : []));
    return new Set(groups.flatMap(({ rules }) => rules.flatMap(({ allow, pattern }) => (allow ? pattern : []))));
  };
  const [had, has] = [allowsIn(draft), allowsIn(served)];
  const decided = [...opened, ...closed.filter((pattern) => had.has(pattern) && !has.has(pattern))].map(
    (pattern) => crawler.decide(draft, samplePath(pattern)).line,
  );
  const group = crawler.groupIn(draft) ?? "*";
  const delay = crawler.pace(draft)?.line ?? (draft.crawlDelay(group) ?? draft.requestRate(group))?.line;
  const lines = pace && pace.after < pace.before ? [...decided, delay] : decided;
  return lines.flatMap((line) => (line ? written(draft, line, group) : []));
}

function lostSignals(draft: RobotsFile, served: RobotsFile): string[] {
  const [inDraft, inServed] = [signalsIn(draft), signalsIn(served)];
  const unlike = new Map(
    draft.tokens.map((token) => [`${groupsKey(draft, token)} ${groupsKey(served, token)}`, token]),
  );
  return [...unlike.values()].flatMap((token) => {
    const kept = inServed(token);
    return [...inDraft(token)].flatMap(([said, line]) => (kept.has(said) ? [] : written(draft, line, token)));
  });
}

/** Gives each thing that a token's signals say, however they spell it, with its line. */
function signalsIn(file: RobotsFile): (token: string) => Map<string, number> {
  const byLine = new Map(file.records.map((record) => [record.line, record]));
  const sayings = ({ key, value, line }: RobotsRecord): [string, number][] => {
    const [format, { path, list }] = [formatOfKey(key), splitPath(value)];
    return format ? [...readPreferences(format, list)].map((said) => [`${format.field} ${path} ${said}`, line]) : [];
  };
  return (token) => {
    const lines = file.groupsFor(token).flatMap((group) => binding(group, token, group.signals));
    return new Map(lines.flatMap(({ line }) => byLine.get(line) ?? []).flatMap(sayings));
  };
}

function lostAddresses(draft: RobotsFile, served: RobotsFile): string[] {
  const kept = new Set(served.records.map(({ key, value }) => `${key} ${value}`));
  return draft.records
    .filter(({ key, value }) => SITE_WIDE_KEYS.includes(key) && !kept.has(`${key} ${value}`))
    .map(({ line }) => draft.lineText(line).trim());
}

function written(file: RobotsFile, line: number, token: string): string {
  return `${file.lineText(line).trim()} (${token})`;
}

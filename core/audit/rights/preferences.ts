// Content-Signal and Content-Usage, in robots.txt and as headers.
import { groupBy } from "../../base/collections.ts";
import type { Use } from "../../base/report/vocabulary.ts";
import { citeLine } from "../../evidence/origin-robots.ts";
import { compilePattern, normalisePattern, type PathTest, samplePath } from "../../read/robots/pattern.ts";
import {
  CONTENT_USAGE,
  formatOfKey,
  type PreferenceFormat,
  type Preferences,
  readPreferences,
  splitPath,
} from "../../read/signals/preferences.ts";
import { type Addressed, addressed } from "./addressed.ts";
import {
  byPage,
  exempting,
  firstRules,
  longest,
  type Reading,
  type Saying,
  type Site,
  signal,
  strictest,
} from "./channel.ts";

type Rule = Addressed & { pattern: string; matches: PathTest; preferences: Preferences };

export function readPreferenceChannel(format: PreferenceFormat, site: Site): Reading {
  const { robots, roster, pages } = site;
  const { file } = robots;
  const lines = firstRules(
    file.records.filter(({ key }) => formatOfKey(key) === format),
    robots.url,
  );
  const rules = addressed(lines.rules, file, roster).map((record): Rule => {
    const { path, list } = splitPath(record.value);
    const pattern = normalisePattern(path || "/");
    return { ...record, pattern, matches: compilePattern(pattern), preferences: readPreferences(format, list) };
  });
  const uses = Object.keys(format.labels) as Use[];
  // Only Content-Usage has rules of precedence. For Content-Signal, the longest path that speaks of a use decides it.
  const isUsage = format === CONTENT_USAGE;
  const carries = ({ crawlers }: Rule, path: string): boolean =>
    !isUsage || file.check(path, crawlers?.[0] ?? "*").allowed;

  function inFile(path: string, use: Use): Saying[] {
    const applying = rules.filter(
      (rule) => rule.matches(path) && carries(rule, path) && (isUsage || rule.preferences.has(use)),
    );
    const deciding = [...groupBy(applying, ({ crawlers }) => String(crawlers)).values()].flatMap(longest);
    return deciding.flatMap(({ preferences, crawlers, line }) => {
      const says = preferences.get(use);
      if (!says) return [];
      const toldOtherwise = deciding.filter((other) => (other.preferences.get(use) ?? says) !== says);
      const whom = crawlers ? { crawlers } : exempting(toldOtherwise.flatMap((other) => other.crawlers ?? []));
      return citeLine(robots, line).map((evidence) => ({ use, says, evidence, ...whom }));
    });
  }

  const inHeaders = byPage(pages, (page) => {
    const list = page.exchange.headers[format.channel] ?? "";
    const evidence = signal(page, `${format.field}: ${list}`);
    return [...readPreferences(format, list)].map(([use, says]) => ({ use, says, evidence }));
  });

  return {
    channel: format.channel,
    uses,
    patterns: rules.flatMap((rule) => (carries(rule, samplePath(rule.pattern)) ? rule.pattern : [])),
    at(path): Saying[] {
      const sayings = [...uses.flatMap((use) => inFile(path, use)), ...inHeaders(path)];
      return isUsage ? strictest(sayings) : sayings;
    },
    gaps: [...site.robotsGaps, ...site.pageGaps, ...lines.gaps],
  };
}

import { groupBy } from "../collections.ts";
import type { Agent, Report } from "./schema.ts";
import { CRAWLER_PURPOSES, type CrawlerPurpose, type Verdict } from "./vocabulary.ts";

/** What a report says of any crawler, one of the four or another. */
export type CrawlerAnswer = Omit<Agent, "purpose" | "operator" | "trigger">;

/** By name, the four first. A report of an earlier release has those alone. */
export function answersIn({ crawlers, agents }: Pick<Report, "crawlers" | "agents">): Map<string, CrawlerAnswer> {
  return new Map<string, CrawlerAnswer>([...Object.entries(crawlers), ...Object.entries(agents ?? {})]);
}

export function isReading(verdict: Verdict | undefined): boolean {
  return verdict === "reads" || verdict === "partial";
}

export function isVerdictOnUse(verdict: Verdict, trigger?: string): verdict is "reads" | "partial" | "blocked" {
  return trigger === "control-token" && (isReading(verdict) || verdict === "blocked");
}

export type PurposeTally = { refused: number; partly: number; unknown: number; total: number };
export type PurposeGroup = { purpose: CrawlerPurpose; agents: [string, Agent][]; tally: PurposeTally };

/** The other crawlers by their main purpose. One that this release does not know counts as `other`. */
export function agentsByPurpose({ agents = {} }: Pick<Report, "agents">): PurposeGroup[] {
  const groups = groupBy(
    Object.entries(agents),
    ([, agent]) => CRAWLER_PURPOSES.find((known) => known === agent.purpose) ?? "other",
  );
  return CRAWLER_PURPOSES.flatMap((purpose) => {
    const members = groups.get(purpose) ?? [];
    const count = (...verdicts: Verdict[]): number =>
      members.filter(([, { verdict }]) => verdicts.includes(verdict)).length;
    const tally = {
      refused: count("blocked"),
      partly: count("partial"),
      unknown: count("unknown", "deferred"),
      total: members.length,
    };
    return members.length > 0 ? { purpose, agents: members, tally } : [];
  });
}

type TallyKey = "agents_refused" | "agents_partly" | "agents_unknown" | "agents_all_unknown";

/** The keys and values of a tally's words. The popup fills them itself, to stay clear of the English catalogue. */
export function tallyParts({
  refused,
  partly,
  unknown,
  total,
}: PurposeTally): [TallyKey, Record<"refused" | "total" | "count", number>][] {
  if (unknown === total) return [["agents_all_unknown", { refused, total, count: unknown }]];
  const counts = [
    ["agents_refused", refused],
    ["agents_partly", partly],
    ["agents_unknown", unknown],
  ] as const;
  return counts
    .filter(([, count], index) => index === 0 || count > 0)
    .map(([key, count]) => [key, { refused, total, count }]);
}

import type { VNode } from "preact";
import { sum } from "../../../core/base/collections.ts";
import { breachCount, type CrawlerLog, type LogReport, visitorsOf } from "../../../core/tools/logs/log-report.ts";
import { formatNumber } from "../../i18n/format.ts";
import { type LabelKey, t } from "../../i18n/translate.ts";
import { Icon, type Looks } from "../../ui/icon.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { breachTitle } from "./breaches.tsx";
import { type Outcome, outcomeOf } from "./outcome.ts";

const LOOKS: Record<Outcome, Looks & { title: LabelKey }> = {
  breaches: { icon: "warning", tone: "bad", title: "proof_broken" },
  nobody: { icon: "empty", tone: "neutral", title: "proof_nobody" },
  elsewhere: { icon: "question", tone: "warn", title: "proof_elsewhere" },
  "only-others": { icon: "info", tone: "neutral", title: "proof_only_others" },
  unjudged: { icon: "question", tone: "warn", title: "proof_unjudged" },
  "partly-clean": { icon: "info", tone: "neutral", title: "proof_partly_clean" },
  clean: { icon: "reads", tone: "good", title: "traffic_kept" },
};

/** Who came, and who broke what. */
export function Headline({ report, hasWarnings }: { report: LogReport; hasWarnings: boolean }): VNode {
  const outcome = outcomeOf(report, hasWarnings);
  const { icon, tone, title } = LOOKS[outcome];
  const visitors = visitorsOf(report);
  const logs = visitors.map(([, log]) => log);
  const offenders = visitors
    .filter(([, log]) => breachCount(log) > 0)
    .sort(([, first], [, second]) => breachCount(second) - breachCount(first));
  const counts = [
    ["proof_count_crawlers", logs.filter(({ requests }) => requests > 0).length],
    ["proof_count_requests", sum(logs.map(({ requests }) => requests))],
    ["proof_count_unjudged", sum(logs.map(({ unjudged }) => unjudged))],
    ["proof_count_exempt", sum(logs.map(({ exempt }) => exempt))],
    ["proof_count_impostors", sum(logs.map(({ impostors }) => impostors?.count ?? 0))],
    ["proof_count_bots", report.bots.length],
    ["proof_count_disallowed", sum(report.bots.map(({ disallowed }) => disallowed))],
  ] as const;
  return (
    <div class="stack tight" data-outcome={outcome}>
      <p class="headline" data-tone={tone} role="status">
        <Icon name={icon} /> {t(title)}
      </p>
      <ShortList class="logs-offenders" items={offenders} first={5}>
        {([name, log]) => (
          <>
            <strong>{name}</strong> {breachesOf(log)}
          </>
        )}
      </ShortList>
      <p>{counts.flatMap(([key, count]) => (count > 0 ? t(key, { count }) : [])).join(" ")}</p>
    </div>
  );
}

function breachesOf({ violationCounts, violations }: CrawlerLog): string {
  const counts = new Map<string, number>();
  for (const [rule, count] of Object.entries(violationCounts)) {
    const title = breachTitle(violations.find((violation) => violation.rule === rule));
    counts.set(title, (counts.get(title) ?? 0) + count);
  }
  return [...counts].map(([title, count]) => `${title}: ${formatNumber(count)}`).join(" · ");
}

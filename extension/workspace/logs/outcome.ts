import { breachCount, type LogReport, visitorsOf } from "../../../core/tools/logs/log-report.ts";

/** `partly-clean`: no breach, but something was not read, was not judged, or was fetched though refused. */
export type Outcome = "breaches" | "nobody" | "elsewhere" | "only-others" | "unjudged" | "partly-clean" | "clean";

/** What the headline may claim. */
export function outcomeOf(report: LogReport, hasWarnings: boolean): Outcome {
  const logs = visitorsOf(report).map(([, log]) => log);
  if (logs.some((log) => breachCount(log) > 0)) return "breaches";
  if (logs.length + report.bots.length === 0)
    return report.notes.some(({ key }) => key === "logs_note_other_hosts") ? "elsewhere" : "nobody";
  if (logs.every(({ requests }) => requests === 0)) return "only-others";
  if (!report.judged || logs.every(({ requests, unjudged }) => unjudged === requests)) return "unjudged";
  const hasDoubts =
    hasWarnings ||
    report.unreadable.count > 0 ||
    report.bots.some(({ disallowed }) => disallowed > 0) ||
    logs.some(({ exempt, unjudged, impostors }) => exempt + unjudged + (impostors?.count ?? 0) > 0);
  return hasDoubts ? "partly-clean" : "clean";
}

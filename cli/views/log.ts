import { say } from "../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { CRAWLER_NAMES, type CrawlerName } from "../../core/base/report/vocabulary.ts";
import type { CrawlerLog, LogReport, Violation } from "../../core/tools/logs/log-report.ts";
import { counted, heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { basisSpan } from "./evidence.ts";

const SHOWN = 5;
const PATHS_SHOWN = 3;

function when(time: string): string {
  return time.slice(0, 19).replace("T", " ");
}

function summary({ requests, violationCounts }: CrawlerLog): Span {
  if (requests === 0) return styled("no requests", "dim");
  const breaches = Object.values(violationCounts).reduce((sum, count) => sum + count, 0);
  const done = counted(requests, "request");
  return breaches === 0
    ? styled(`✓ ${done}, no breach of its policy found`, "bold", "green")
    : styled(`✕ ${done}, ${counted(breaches, "breach", "breaches")} of its policy`, "bold", "red");
}

function ruleLines(rule: string, count: number, violations: Violation[]): Line[] {
  const shown = violations.filter((violation) => violation.rule === rule).slice(0, SHOWN);
  return [
    ["  ", styled(rule, "red"), `: ${counted(count, "request")}`],
    ...shown.flatMap((breach) =>
      paragraph(
        "    - ",
        styled(`Line ${breach.line}, ${when(breach.at)}: `, "dim"),
        readable(breach).message,
        basisSpan(breach.basis),
      ),
    ),
    ...(count > shown.length ? [styled(`    and ${(count - shown.length).toLocaleString("en")} more`, "dim")] : []),
  ];
}

function crawlerLines(name: CrawlerName, log: CrawlerLog): Line[] {
  const jobs = log.jobs.map(({ job, requests, paths }) => [
    say(`logs_job_${job}`).message,
    requests.toLocaleString("en"),
    styled(
      paths.slice(0, PATHS_SHOWN).map(readableAddress).join("  ") + (paths.length > PATHS_SHOWN ? "  …" : ""),
      "dim",
    ),
  ]);
  const impostors = [...new Set(log.impostors?.samples.map(({ address }) => address))].slice(0, SHOWN);
  return [
    ...heading(name, summary(log)),
    ...table("  ", jobs),
    ...Object.entries(log.violationCounts).flatMap(([rule, count]) => ruleLines(rule, count, log.violations)),
    ...(log.requests > 0 || impostors.length > 0 ? paragraph("  ", styled(log.identity.message, "dim")) : []),
    ...(impostors.length > 0 ? paragraph("  ", `Among the impostors: ${impostors.join(", ")}`) : []),
  ];
}

function unreadableLines({ unreadable: { count, samples } }: LogReport): Line[] {
  if (count === 0) return [];
  return [
    ...heading("Unreadable", styled(counted(count, "line"), "yellow")),
    ...samples
      .slice(0, SHOWN)
      .flatMap(({ line, message, text }) => [
        ...paragraph("  ", `Line ${line}: ${message}`),
        styled(`  │ ${text}`, "dim"),
      ]),
  ];
}

export function logLines(report: LogReport): Line[] {
  const { lines, period, crawlers, notes } = report;
  return [
    `${counted(lines, "line")}, from ${when(period.from)} to ${when(period.to)} UTC`,
    ...CRAWLER_NAMES.flatMap((name) => crawlerLines(name, crawlers[name])),
    ...unreadableLines(report),
    ...heading("Bear in mind"),
    ...notes.flatMap(({ message }) => paragraph("  - ", message)),
  ];
}

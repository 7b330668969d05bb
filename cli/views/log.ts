import { say } from "../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { isOneOfFour } from "../../core/base/report/vocabulary.ts";
import { shortList, shortText } from "../../core/base/shorten.ts";
import { purposeLabel } from "../../core/crawlers/policy/describe.ts";
import { chartOf } from "../../core/tools/logs/chart.ts";
import {
  headlineOf,
  placeLabel,
  sizeLabel,
  standingOf,
  statusesLabel,
  utc,
  withUtc,
} from "../../core/tools/logs/labels.ts";
import {
  breachCount,
  type CrawlerLog,
  type LogReport,
  type Violation,
  type Volume,
  visitorsOf,
} from "../../core/tools/logs/log-report.ts";
import { counted, heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { basisSpan } from "./evidence.ts";
import { chartLines } from "./log-chart.ts";

const SHOWN = 5;
const PATHS_SHOWN = 3;
const BOTS_SHOWN = 15;

const LOOKS = { broke: ["✕", "red"], kept: ["✓", "green"], unknown: ["?", "yellow"] } as const;

function standing(log: CrawlerLog): Span {
  const { is, said } = standingOf(log);
  const [sign, colour] = LOOKS[is];
  return styled(`${sign} ${said.message}`, colour);
}

function volume({ requests, bytes }: Volume): string[] {
  return [counted(requests, "request"), sizeLabel(bytes)];
}

function more(count: number, hint = ""): Line[] {
  return count > 0 ? [styled(`    and ${count.toLocaleString("en")} more${hint}`, "dim")] : [];
}

function ruleLines(rule: string, count: number, violations: Violation[]): Line[] {
  const shown = violations.filter((violation) => violation.rule === rule).slice(0, SHOWN);
  return [
    ["  ", styled(rule, "red"), `: ${counted(count, "request")}`],
    ...shown.flatMap((breach) =>
      paragraph(
        "    - ",
        styled(`${placeLabel(breach).message}, ${utc(breach.at)}: `, "dim"),
        readable(breach).message,
        basisSpan(breach.basis),
      ),
    ),
    ...more(count - shown.length),
  ];
}

function jobLines({ jobs }: CrawlerLog): Line[] {
  const rows = jobs.map(({ job, requests, paths }) => [
    say(`logs_job_${job}`).message,
    requests.toLocaleString("en"),
    styled(
      paths.slice(0, PATHS_SHOWN).map(readableAddress).join("  ") + (paths.length > PATHS_SHOWN ? "  …" : ""),
      "dim",
    ),
  ]);
  return table("  ", rows);
}

function crawlerLines([name, log]: [string, CrawlerLog]): Line[] {
  const paths = log.topPaths
    .slice(0, SHOWN)
    .map(({ path, requests }) => `${shortText(readableAddress(path))} ${log.topPathsExact ? "×" : "≥"} ${requests}`);
  const impostors = [...new Set(log.impostors?.samples.map(({ address }) => address))];
  return [
    ...heading(name, standing(log)),
    ...(isOneOfFour(name) ? jobLines(log) : []),
    ...(log.requests > 0 ? paragraph("  Top paths: ", paths.join(", ")) : []),
    ...(log.requests > 0 ? paragraph("  Statuses: ", statusesLabel(log)) : []),
    ...Object.entries(log.violationCounts).flatMap(([rule, count]) => ruleLines(rule, count, log.violations)),
    ...paragraph("  ", styled(log.identity.message, "dim")),
    ...(impostors.length > 0
      ? paragraph("  ", say("traffic_impostors", { addresses: shortList(impostors) }).message)
      : []),
  ];
}

function botLines({ bots }: LogReport, full: boolean): Line[] {
  if (bots.length === 0) return [];
  const shown = full ? bots : bots.filter(({ disallowed, isNamed }, at) => at < BOTS_SHOWN || (isNamed && disallowed));
  const rows = shown.map((bot) => [
    bot.name,
    ...volume(bot),
    styled(bot.disallowed > 0 ? `${bot.disallowed.toLocaleString("en")} refused by robots.txt` : "", "yellow"),
  ]);
  return [
    ...heading(say("traffic_no_policy").message),
    ...table("  ", rows),
    ...more(bots.length - shown.length, ", which --full lists"),
  ];
}

function unreadableLines({ unreadable: { count, samples } }: LogReport): Line[] {
  if (count === 0) return [];
  return [
    ...heading("Unreadable", styled(counted(count, "line"), "yellow")),
    ...samples
      .slice(0, SHOWN)
      .flatMap((line) => [
        ...paragraph("  ", `${placeLabel(line).message}: ${line.message}`),
        styled(`  │ ${line.text}`, "dim"),
      ]),
  ];
}

/** Without `full`, only the four and the crawlers that need a look get details. */
export function logLines(report: LogReport, full: boolean): Line[] {
  const { lines, files, period, notes } = report;
  const visitors = visitorsOf(report);
  const rows = visitors.map(([name, log]) => [name, purposeLabel(log.purpose).message, ...volume(log), standing(log)]);
  const detailed = visitors.filter(
    ([name, log]) => full || isOneOfFour(name) || breachCount(log) || log.impostors?.count,
  );
  const where = files.length > 1 ? ` in ${files.length} files` : "";
  return [
    `${counted(lines, "line")}${where}, from ${utc(period.from)} to ${utc(period.to)} UTC`,
    styled(headlineOf(report).message, "bold"),
    ...chartLines(chartOf(report)),
    ...(rows.length > 0 ? [...heading("Crawlers"), ...table("  ", rows)] : []),
    ...botLines(report, full),
    ...detailed.flatMap(crawlerLines),
    ...unreadableLines(report),
    ...heading("Bear in mind"),
    ...notes.flatMap((note) => paragraph("  - ", withUtc(note).message)),
  ];
}

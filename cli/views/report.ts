import { say } from "../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { answersIn } from "../../core/base/report/answers.ts";
import { isBan } from "../../core/base/report/bans.ts";
import { intentsOfFix } from "../../core/base/report/intent.ts";
import type { Finding, Report } from "../../core/base/report/schema.ts";
import { CRAWLER_NAMES, isOneOfFour } from "../../core/base/report/vocabulary.ts";
import { auditFacts, documentLabels, inEnglish, stopsLabel } from "../../core/tools/export/labels.ts";
import type { SiteOutcome } from "../../core/tools/export/outcome.ts";
import { heading, paragraph, table } from "../terminal/layout.ts";
import { shellWord } from "../terminal/safe-text.ts";
import { type Line, styled } from "../terminal/style.ts";
import { agentsLines } from "./agents.ts";
import { citationLines, clauseLines, severitySpan, snippetLines, termsSpan } from "./evidence.ts";
import { rightsLines, stanceRows } from "./rights.ts";
import { verdictSpan, visitLines } from "./visit.ts";

const CLAUSES_SHOWN = 5;

function termsLines({ terms }: Report, full: boolean): Line[] {
  const bansFirst = terms.clauses.toSorted((a, b) => Number(isBan(b)) - Number(isBan(a)));
  const shown = full ? bansFirst : bansFirst.slice(0, CLAUSES_SHOWN);
  const more = terms.clauses.length - shown.length;
  return [
    ...heading(say("reports_terms").message, termsSpan(terms)),
    ...paragraph("  ", readable(terms.summary).message),
    ...terms.documents.flatMap((document) =>
      paragraph(
        "  ",
        styled(
          [readableAddress(document.url), ...documentLabels(document, terms.clauses).map(readable).map(inEnglish)].join(
            " · ",
          ),
          "dim",
        ),
      ),
    ),
    ...shown.flatMap((clause) => ["", ...clauseLines(clause, `${stopsLabel(clause).message}.`)]),
    ...(more > 0 ? [styled(`  and ${more} more (--full lists them)`, "dim")] : []),
  ];
}

/** The command that writes a finding's fix. It patches the live file, so a draft gets none. */
function commandLines({ rule, fix }: Finding, { url, robots }: Report): Line[] {
  if (!fix || intentsOfFix(fix).length === 0 || robots.state === "draft") return [];
  return [styled(`    wouldread fix ${shellWord(url)} --finding ${rule}`, "cyan")];
}

function findingLines(finding: Finding, report: Report): Line[] {
  const { severity, rule, evidence, fix } = finding;
  return [
    ...paragraph("  ", severitySpan(severity), ` ${readable(finding).message} `, styled(`[${rule}]`, "dim")),
    ...evidence.flatMap((citation) => citationLines("  ", citation)),
    ...(fix ? paragraph("  ", styled("Fix:", "bold", "green"), ` ${readable(fix).message}`) : []),
    ...commandLines(finding, report),
    ...(fix?.snippets?.flatMap(snippetLines) ?? []),
  ];
}

function findingsLines(report: Report): Line[] {
  const { findings } = report;
  if (findings.length === 0) return [];
  return [
    ...heading(say("reports_findings").message),
    ...findings.flatMap((finding) => ["", ...findingLines(finding, report)]).slice(1),
  ];
}

function missingLines({ missing }: Report): Line[] {
  if (missing.length === 0) return [];
  const gaps = missing.flatMap((gap) =>
    paragraph(
      "  - ",
      readable(gap).message,
      styled(gap.message.includes(gap.url) ? "" : ` ${readableAddress(gap.url)}`, "dim"),
    ),
  );
  return [...heading(say("reports_missing").message), ...gaps];
}

/** The summary comes last, because that is what stays on the screen. */
export function reportLines(report: Report, full: boolean): Line[] {
  const verdicts = [...answersIn(report)].flatMap(([name, { verdict, ownPolicy }]) =>
    isOneOfFour(name) || ownPolicy ? [[name, verdictSpan(verdict)]] : [],
  );
  return [
    styled(readableAddress(report.url), "bold"),
    ...paragraph(
      "",
      styled(
        auditFacts(report)
          .map((fact) => readable(fact).message)
          .join(" "),
        "dim",
      ),
    ),
    ...CRAWLER_NAMES.flatMap((name) => visitLines(name, report, full)),
    ...agentsLines(report, full),
    ...termsLines(report, full),
    ...rightsLines(report, full),
    ...findingsLines(report),
    ...missingLines(report),
    ...heading("In short"),
    ...table("  ", [...verdicts, [say("reports_terms").message, termsSpan(report.terms)], ...stanceRows(report)]),
  ];
}

const COLUMN_WIDTH = "not audited".length;

function columnWidth(name: string): number {
  return Math.max(COLUMN_WIDTH, name.length) + 1;
}

export function siteRowsHeader(): Line {
  return styled(`${CRAWLER_NAMES.map((name) => name.padEnd(columnWidth(name))).join("")}Site`, "bold");
}

/** One line for a site of a list. */
export function siteRow(outcome: SiteOutcome): Line {
  const cells = CRAWLER_NAMES.map((name) => {
    if (!("report" in outcome)) return styled("not audited".padEnd(columnWidth(name)), "dim");
    const { verdict } = outcome.report.crawlers[name];
    return verdictSpan(verdict, verdict.replace("-to-read", "").padEnd(columnWidth(name) - 2));
  });
  return [...cells, readableAddress("report" in outcome ? outcome.report.url : outcome.url)];
}

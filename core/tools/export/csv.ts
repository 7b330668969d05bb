import Papa from "papaparse";
import { groupBy } from "../../base/collections.ts";
import { agentsByPurpose } from "../../base/report/answers.ts";
import { isBan } from "../../base/report/bans.ts";
import type { Report } from "../../base/report/schema.ts";
import { CRAWLER_NAMES, CRAWLER_PURPOSES, VERDICTS } from "../../base/report/vocabulary.ts";
import { NO_TIME } from "../../evidence/exchange.ts";
import { inEnglish, type Translate, tallyLabel } from "./labels.ts";
import type { SiteOutcome } from "./outcome.ts";

export type Cell = string | number | boolean | null;

// Without a byte-order mark, Excel reads Polish and Ukrainian letters in the system's old code page.
const BYTE_ORDER_MARK = "\ufeff";
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]+/gu;
// A spreadsheet set to split on semicolons ignores our quotes, so a formula may also start after one.
const FORMULA_START = /(^|;)([ "]{0,32}[=+\-@＝＋－＠])/g;

function inert(cell: Cell): Cell {
  if (typeof cell !== "string") return cell;
  return cell.replace(CONTROLS, " ").replace(/\s+/g, " ").replace(FORMULA_START, "$1'$2");
}

/** Rows that a spreadsheet shows as text and never runs, one line each. */
export function csvRows(rows: Cell[][]): string {
  return rows.length === 0 ? "" : `${Papa.unparse(rows.map((row) => row.map(inert)))}\r\n`;
}

/** A whole file, such as a matrix of URLs by crawler. More `csvRows` may follow it. */
export function toCsv(header: string[], rows: Cell[][]): string {
  return BYTE_ORDER_MARK + csvRows([header, ...rows]);
}

const SITE_COLUMNS = [
  "url",
  "audited at",
  "platform",
  ...CRAWLER_NAMES,
  "terms",
  "findings",
  ...CRAWLER_NAMES.map((name) => `${name} reason`),
  "terms url",
  "terms clause",
  "error",
];

// No column is a crawler's own, since each new crawler would move those after it.
const REPORT_HEADER = [
  ...SITE_COLUMNS,
  ...CRAWLER_PURPOSES,
  ...VERDICTS.map((verdict) => `other crawlers: ${verdict}`),
];

function agentCells(report: Report): Cell[] {
  const tallies = new Map(agentsByPurpose(report).map(({ purpose, tally }) => [purpose, tallyLabel(tally)]));
  const byVerdict = groupBy(Object.entries(report.agents ?? {}), ([, { verdict }]) => verdict);
  return [
    ...CRAWLER_PURPOSES.map((purpose) => tallies.get(purpose) ?? null),
    ...VERDICTS.map(
      (verdict) =>
        byVerdict
          .get(verdict)
          ?.map(([name]) => name)
          .join(", ") ?? null,
    ),
  ];
}

function reportCells({ url, auditedAt, site, crawlers, terms, findings }: Report, translate: Translate): Cell[] {
  const visits = CRAWLER_NAMES.map((name) => crawlers[name]);
  const clause = terms.clauses.find(isBan) ?? terms.clauses[0];
  return [
    url,
    auditedAt === NO_TIME ? null : auditedAt,
    site.platformName ?? site.platform,
    ...visits.map(({ verdict }) => verdict),
    terms.verdict,
    [...new Set(findings.map(({ rule }) => rule))].join(" "),
    ...visits.map(({ reasons: [deciding] }) => (deciding ? translate(deciding) : null)),
    clause?.url ?? site.termsLink,
    clause ? [clause.leadIn, clause.quote].filter(Boolean).join(" ") : null,
    null,
  ];
}

function outcomeCells(outcome: SiteOutcome, translate: Translate): Cell[] {
  if ("report" in outcome) return [...reportCells(outcome.report, translate), ...agentCells(outcome.report)];
  return REPORT_HEADER.map((column) => (column === "url" ? outcome.url : column === "error" ? outcome.error : null));
}

/** One row a site. Column names and verdicts are the same in every language, so that formulas can rely on them. */
export async function* streamCsv(
  outcomes: AsyncIterable<SiteOutcome> | SiteOutcome[],
  translate: Translate = inEnglish,
): AsyncGenerator<string> {
  yield toCsv(REPORT_HEADER, []);
  for await (const outcome of outcomes) yield csvRows([outcomeCells(outcome, translate)]);
}

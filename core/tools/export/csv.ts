import Papa from "papaparse";
import { groupBy } from "../../base/collections.ts";
import { agentsByPurpose } from "../../base/report/answers.ts";
import { isBan } from "../../base/report/bans.ts";
import type { PlacedClause, Report } from "../../base/report/schema.ts";
import { CRAWLER_NAMES, CRAWLER_PURPOSES, VERDICTS } from "../../base/report/vocabulary.ts";
import { excerpt } from "../../base/shorten.ts";
import { NO_TIME } from "../../evidence/exchange.ts";
import { freeHeader } from "../../read/lists/listed.ts";
import { inEnglish, type Translate, tallyLabel } from "./labels.ts";
import type { Audited, SiteOutcome } from "./outcome.ts";
import { failureOf, redirectOf } from "./reach.ts";
import { clauseWords, REVIEW_COLUMNS, reviewCells } from "./review-cells.ts";
import { RIGHTS_COLUMNS, rightsCells } from "./rights.ts";

export type Cell = string | number | boolean | null;

// Without a byte-order mark, Excel reads Polish and Ukrainian letters in the system's old code page.
const BYTE_ORDER_MARK = "\ufeff";
const CONTROLS = /[\p{Cc}\p{Bidi_Control}]+/gu;
// A spreadsheet set to split on semicolons ignores our quotes, so a formula may also start after one.
const FORMULA_START = /(^|;)([ "]{0,32}[=+\-@＝＋－＠])/g;
// Excel spills what is past 32,767 characters into new rows, where it would be read afresh.
const LONGEST_CELL = 32_000;

function inert(cell: Cell): Cell {
  if (typeof cell !== "string") return cell;
  return excerpt(cell.replace(CONTROLS, " ").replace(/\s+/g, " ").replace(FORMULA_START, "$1'$2"), LONGEST_CELL);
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
  ...RIGHTS_COLUMNS,
  ...REVIEW_COLUMNS,
  "redirected to",
  "bundle",
  "bundle sha256",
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

function quotedClause({ terms }: Report): PlacedClause | undefined {
  return terms.clauses.find(isBan) ?? terms.clauses[0];
}

function siteCells(audited: Audited, translate: Translate): Cell[] {
  const { url, auditedAt, site, crawlers, terms, findings } = audited.report;
  const visits = CRAWLER_NAMES.map((name) => crawlers[name]);
  const clause = quotedClause(audited.report);
  return [
    url,
    auditedAt === NO_TIME ? null : auditedAt,
    site.platformName ?? site.platform,
    ...visits.map(({ verdict }) => verdict),
    terms.verdict,
    [...new Set(findings.map(({ rule }) => rule))].join(" "),
    ...visits.map(({ reasons: [deciding] }) => (deciding ? translate(deciding) : null)),
    clause?.url ?? site.termsLink,
    clause ? clauseWords(clause) : null,
    failureOf(audited).map(translate).join(" "),
  ];
}

function outcomeCells(outcome: SiteOutcome, translate: Translate): Cell[] {
  if ("error" in outcome) {
    return REPORT_HEADER.map((column) => (column === "url" ? outcome.url : column === "error" ? outcome.error : null));
  }
  const { report, reviews = [], saved } = outcome;
  return [
    ...siteCells(outcome, translate),
    ...agentCells(report),
    ...rightsCells(report, translate),
    ...reviewCells(reviews, quotedClause(report)),
    redirectOf(outcome),
    saved?.file ?? null,
    saved?.sha256 ?? null,
  ];
}

function listedCells({ listed }: SiteOutcome, headers: string[]): Cell[] {
  const cells = new Map(listed?.columns);
  return [listed?.name ?? null, ...headers.map((header) => cells.get(header) ?? null)];
}

/**
 * One row a site, which ends with its name and the list's columns of `listHeaders`.
 * Column names and verdicts are the same in every language, so that formulas can rely on them.
 */
export async function* streamCsv(
  outcomes: AsyncIterable<SiteOutcome> | SiteOutcome[],
  translate: Translate = inEnglish,
  listHeaders: string[] = [],
): AsyncGenerator<string> {
  const taken = new Set<string>();
  yield toCsv(
    [...REPORT_HEADER, "name", ...listHeaders].map((header) => freeHeader(header, taken)),
    [],
  );
  for await (const outcome of outcomes) {
    yield csvRows([[...outcomeCells(outcome, translate), ...listedCells(outcome, listHeaders)]]);
  }
}

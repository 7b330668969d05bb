import { say } from "../../core/base/messages/say.ts";
import { readable } from "../../core/base/readable.ts";
import type { PlannedRequest, Reason, Report, Visit } from "../../core/base/report/schema.ts";
import type { CrawlerName, Verdict } from "../../core/base/report/vocabulary.ts";
import {
  offerLabel,
  pageLabel,
  priceOf,
  shortUrl,
  useLabels,
  VERDICT_SIGNS,
  verdictLabel,
} from "../../core/tools/export/labels.ts";
import { heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, type Style, styled } from "../terminal/style.ts";
import { basisSpan, citationLines } from "./evidence.ts";

const VERDICT_STYLES: Record<Verdict, Style> = {
  reads: "green",
  partial: "yellow",
  blocked: "red",
  deferred: "blue",
  "nothing-to-read": "bold",
  unknown: "magenta",
};
const OUTCOME_STYLES: Record<PlannedRequest["outcome"], Style> = { read: "green", skipped: "red", failed: "yellow" };
const PREDICTIONS_SHOWN = 5;

export function verdictSpan(verdict: Verdict, words: string = verdictLabel(verdict).message): Span {
  return styled(`${VERDICT_SIGNS[verdict]} ${words}`, "bold", VERDICT_STYLES[verdict]);
}

export function reasonLines(reason: Reason, margin = "  "): Line[] {
  return [
    ...paragraph(margin, readable(reason).message, basisSpan(reason.basis)),
    ...reason.evidence.flatMap((citation) => citationLines(" ".repeat(margin.length), citation)),
  ];
}

function isPredicted({ observed, outcome }: PlannedRequest): boolean {
  return !observed && outcome === "read";
}

function requestRow(request: PlannedRequest, auditedUrl: string): Span[] {
  const { outcome, purpose, url, status, robotsLine } = request;
  const notes = [
    status !== null && status !== 200 && status,
    robotsLine !== null && `robots.txt line ${robotsLine}`,
    isPredicted(request) && "predicted",
  ].filter(Boolean);
  return [
    styled(outcome, OUTCOME_STYLES[outcome]),
    say(`reports_purpose_${purpose}`).message,
    shortUrl(url, auditedUrl) + (notes.length > 0 ? `  (${notes.join(", ")})` : ""),
  ];
}

/** Everything that was seen or refused, and the first few predictions. */
function requestLines(title: string, requests: PlannedRequest[], auditedUrl: string, full: boolean): Line[] {
  if (requests.length === 0) return [];
  const leftOut = new Set(full ? [] : requests.filter(isPredicted).slice(PREDICTIONS_SHOWN));
  const rows = requests.filter((request) => !leftOut.has(request)).map((request) => requestRow(request, auditedUrl));
  const more = leftOut.size > 0 ? [styled(`    and ${leftOut.size} more predicted (--full lists them)`, "dim")] : [];
  return [styled(`  ${title}:`, "dim"), ...table("    ", rows), ...more];
}

function usesLines({ uses }: Visit): Line[] {
  if (!uses) return [];
  return paragraph(
    "  ",
    useLabels(uses)
      .map(({ use, answer }) => `${use.message}: ${answer.message}.`)
      .join(" "),
  );
}

function beyondLines({ offers = [], conduct }: Visit): Line[] {
  const titled = (title: string, lines: Line[]): Line[] =>
    lines.length > 0 ? [styled(`  ${title}:`, "dim"), ...lines] : [];
  const offerLines = offers.flatMap((offer) =>
    paragraph("    - ", `${offer.name}, ${priceOf(offer)}: ${offerLabel(offer).message}`),
  );
  return [
    ...titled(say("reports_offers").message, offerLines),
    ...titled(
      say("reports_conduct").message,
      conduct.flatMap((rule) => reasonLines(rule, "    - ")),
    ),
  ];
}

export function visitLines(name: CrawlerName, report: Report, full: boolean): Line[] {
  const visit = report.crawlers[name];
  const { verdict, reasons, page, delaySeconds, requests, onDemand } = visit;
  const pace = delaySeconds === null ? "" : ` ${say("reports_pace", { seconds: delaySeconds }).message}`;
  return [
    ...heading(name, verdictSpan(verdict)),
    ...reasons.flatMap((reason, index) => reasonLines(reason, index === 0 ? "  " : "  - ")),
    ...paragraph("  ", pageLabel(page).message + pace),
    ...usesLines(visit),
    ...requestLines(say("reports_requests").message, requests, report.url, full),
    ...(full
      ? [...requestLines(say("reports_on_demand").message, onDemand, report.url, full), ...beyondLines(visit)]
      : []),
    styled(`  ${say("reports_policy").message}: ${reasons[0]?.source}`, "dim"),
  ];
}

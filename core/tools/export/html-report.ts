import { say } from "../../base/messages/say.ts";
import { readable } from "../../base/readable.ts";
import { appendixHtml } from "./html/appendix.ts";
import { CLOSING, opening } from "./html/document.ts";
import { html } from "./html/markup.ts";
import { auditedRow, overviewHtml, type Row, unauditedRow } from "./html/overview.ts";
import { noticeHtml, pageHtml } from "./html/page.ts";
import { siteOf } from "./html/site.ts";
import { inEnglish, type Translate } from "./labels.ts";
import type { SiteOutcome } from "./outcome.ts";

export type HtmlOptions = {
  translate: Translate;
  /** The BCP 47 tag of what `translate` gives. */
  language: string;
  /** A line above the report, such as the service's verification status. */
  notice?: string;
  /** Said in place of the version and the bundle, by one who has neither at hand. */
  origin?: string;
  /** Adds every site in full: request lists, rules, and all that its one page leaves out. */
  appendix?: boolean;
};

/** What one site adds to each part of the report. */
type Parts = { row: Row; page: string; appendix: string };

const ENGLISH: HtmlOptions = { translate: inEnglish, language: "en" };

function optionsFrom(given: Partial<HtmlOptions>): HtmlOptions {
  const options = { ...ENGLISH, ...given };
  return { ...options, translate: (said) => options.translate(readable(said)) };
}

function openingOfList(rows: Row[], options: HtmlOptions): string {
  const { translate: t, notice } = options;
  const overview = html`<section class="overview">${noticeHtml(notice)}${overviewHtml(rows, t)}</section>\n`;
  return opening(t(say("reports_title")), options.language) + overview.source;
}

function partsOf(outcome: SiteOutcome, number: number, options: HtmlOptions, alone: boolean = false): Parts {
  if (!("report" in outcome)) return { row: unauditedRow(outcome, number, options.translate), page: "", appendix: "" };
  const site = siteOf(outcome, number, options.translate);
  return {
    row: auditedRow(site),
    page: pageHtml(site, { ...options, alone }).source,
    appendix: options.appendix ? appendixHtml(site, options.origin).source : "",
  };
}

/** One printable file with no script and nothing to load: a table of the sites where there are several, then a page each. */
export function htmlReport(outcomes: SiteOutcome[], given: Partial<HtmlOptions> = {}): string {
  const options = optionsFrom(given);
  const [first] = outcomes;
  const only = outcomes.length === 1 && first && "report" in first ? first.report : null;
  const parts = outcomes.map((outcome, index) => partsOf(outcome, index + 1, options, only !== null));
  const start = only
    ? opening(options.translate(say("reports_title_of_site", { site: only.site.name })), options.language)
    : openingOfList(
        parts.map(({ row }) => row),
        options,
      );
  return [start, ...parts.map(({ page }) => page), ...parts.map(({ appendix }) => appendix), CLOSING].join("");
}

/** The same for a list of any length. The table comes first and is known last, so the pages wait, compressed. */
export async function* streamHtmlReport(
  outcomes: AsyncIterable<SiteOutcome>,
  given: Partial<HtmlOptions> = {},
): AsyncGenerator<string> {
  const options = optionsFrom(given);
  const rows: Row[] = [];
  const waiting: Record<"page" | "appendix", ArrayBuffer[]> = { page: [], appendix: [] };
  for await (const outcome of outcomes) {
    const parts = partsOf(outcome, rows.length + 1, options);
    rows.push(parts.row);
    for (const part of ["page", "appendix"] as const) {
      if (parts[part]) waiting[part].push(await through(new CompressionStream("gzip"), parts[part]).arrayBuffer());
    }
  }
  yield openingOfList(rows, options);
  for (const packed of [...waiting.page, ...waiting.appendix])
    yield await through(new DecompressionStream("gzip"), packed).text();
  yield CLOSING;
}

function through(transform: CompressionStream | DecompressionStream, body: string | ArrayBuffer): Response {
  return new Response(new Response(body).body?.pipeThrough(transform));
}

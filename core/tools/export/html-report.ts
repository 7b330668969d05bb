import { say } from "../../base/messages/say.ts";
import { CRAWLER_NAMES } from "../../base/report/vocabulary.ts";
import { verdictHtml } from "./html/crawlers.ts";
import { html, Markup } from "./html/markup.ts";
import { siteHtml } from "./html/site.ts";
import { STYLE } from "./html/style.ts";
import { inEnglish, type Translate, termsLabel } from "./labels.ts";
import type { SiteOutcome } from "./outcome.ts";

export type HtmlOptions = {
  translate: Translate;
  /** The BCP 47 tag of what `translate` gives. */
  language: string;
  /** A line above the report, such as the service's verification status. */
  notice?: string;
  /** Adds every site in full: request lists, rules, and all that its one page leaves out. */
  appendix?: boolean;
};

const ENGLISH: HtmlOptions = { translate: inEnglish, language: "en" };

function opening(title: string, { language, notice }: HtmlOptions): string {
  return html`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${new Markup(STYLE)}</style></head>
<body>${notice && html`<header><p class="notice">${notice}</p></header>`}<main>\n`.source;
}

function closing(t: Translate): string {
  return html`</main><footer>${t(say("reports_footer"))}</footer></body></html>\n`.source;
}

function section(outcome: SiteOutcome, index: number, { translate, appendix = false }: HtmlOptions): string {
  return "report" in outcome ? siteHtml(outcome, `site-${index + 1}`, appendix, translate).source : "";
}

function overviewRow(outcome: SiteOutcome, index: number, t: Translate): Markup {
  if (!("report" in outcome)) {
    const reason = t(say("reports_not_audited", { reason: outcome.error }));
    return html`<tr><td>${outcome.url}</td><td colspan="${CRAWLER_NAMES.length + 1}">${reason}</td></tr>\n`;
  }
  const { url, crawlers, terms } = outcome.report;
  return html`<tr><td><a href="#site-${index + 1}">${url.replace(/^https:\/\/|\/$/g, "")}</a></td>
${CRAWLER_NAMES.map((name) => html`<td>${verdictHtml(crawlers[name].verdict, t)}</td>`)}
<td>${t(termsLabel(terms))}</td></tr>\n`;
}

function overview(rows: Markup[], t: Translate): string {
  const columns = [t(say("reports_site")), ...CRAWLER_NAMES, t(say("reports_terms"))];
  return html`<section class="overview"><p class="kicker">${t(say("reports_title"))}</p>
<h1>${t(say("reports_overview"))}</h1>
<table><thead><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></section>\n`.source;
}

/** One printable file with no script and nothing to load. Several sites get an overview first. */
export function htmlReport(outcomes: SiteOutcome[], given: Partial<HtmlOptions> = {}): string {
  const options = { ...ENGLISH, ...given };
  const t = options.translate;
  const [first] = outcomes;
  const only = outcomes.length === 1 && first && "report" in first ? first.report : null;
  const title = only ? say("reports_title_of_site", { site: only.site.name }) : say("reports_title");
  const rows = outcomes.map((outcome, index) => overviewRow(outcome, index, t));
  const sections = outcomes.map((outcome, index) => section(outcome, index, options));
  return opening(t(title), options) + (only ? "" : overview(rows, t)) + sections.join("") + closing(t);
}

/** The same, a site at a time. The overview is known only at the end, and the style sheet moves it to the top. */
export async function* streamHtmlReport(
  outcomes: AsyncIterable<SiteOutcome>,
  given: Partial<HtmlOptions> = {},
): AsyncGenerator<string> {
  const options = { ...ENGLISH, ...given };
  const t = options.translate;
  const rows: Markup[] = [];
  yield opening(t(say("reports_title")), options);
  for await (const outcome of outcomes) {
    yield section(outcome, rows.length, options);
    rows.push(overviewRow(outcome, rows.length, t));
  }
  yield overview(rows, t) + closing(t);
}

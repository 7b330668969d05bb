// The report's opening: one table of all sites.

import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import { CRAWLER_NAMES, VERDICTS } from "../../../base/report/vocabulary.ts";
import { NO_TIME } from "../../../evidence/exchange.ts";
import { type Translate, termsLabel, VERDICT_SIGNS, verdictLabel } from "../labels.ts";
import type { NotAudited, SiteOutcome } from "../outcome.ts";
import { verdictHtml } from "./crawlers.ts";
import { banReviewLabels } from "./entries.ts";
import { type Content, html, joined, type Markup } from "./markup.ts";
import { clip } from "./measure.ts";
import { engineOf, spanOf } from "./provenance.ts";
import { bareAddress, caveatsOf, columnsOf, type Site, whyUnreached } from "./site.ts";

/** All that the opening keeps of a site. */
export type Row = { markup: Markup; state: "audited" | "unreached" | "unaudited"; engine?: string; time?: string };

const ANSWER_COLUMNS = CRAWLER_NAMES.length + 2;

/** The words are there for a screen reader, and for a narrow screen. */
function signCell(column: string, tone: string, sign: string, words: string): Markup {
  return html`<td class="sign ${tone}" data-column="${column}" title="${words}"><b aria-hidden="true">${sign}</b> <span>${words}</span></td>`;
}

function rowHtml(number: number, name: Content, details: Content[], cells: Content): Markup {
  const lines = details.filter(Boolean).map((detail) => html`<p class="quiet">${detail}</p>`);
  return html`<tr><td class="number">${number}</td><th scope="row"><p>${name}</p>${lines}</th>${cells}</tr>\n`;
}

function detailsOf(outcome: SiteOutcome, address: string): string {
  return [outcome.listed?.name && address, columnsOf(outcome)].filter(Boolean).join(" · ");
}

function gapCell(words: Content): Markup {
  return html`<td class="gap" colspan="${ANSWER_COLUMNS}">${words}</td>`;
}

function answerCells(site: Site): Content {
  const { report, entries, t } = site;
  const reviewed = banReviewLabels(entries).map((label) => html`<p class="quiet">${t(label)}</p>`);
  return [
    html`<td data-column="${t(say("reports_terms"))}"><p>${t(termsLabel(report.terms))}</p>${reviewed}</td>`,
    CRAWLER_NAMES.map((name) => {
      const { verdict } = report.crawlers[name];
      return signCell(name, verdict, VERDICT_SIGNS[verdict], t(verdictLabel(verdict)));
    }),
    html`<td class="count" data-column="${t(say("reports_findings"))}">${report.findings.length}</td>`,
  ];
}

export function auditedRow(site: Site): Row {
  const { report, listed, number, t } = site;
  const [address, unreached] = [bareAddress(report.url), whyUnreached(site)];
  const name = html`<a href="#site-${number}">${clip(listed?.name || address, 0.9, t)}</a>`;
  const caveats = !unreached && caveatsOf(site).map(t).join(" ");
  const details = [detailsOf(site, address), caveats].map((detail) => detail && clip(detail, 1.8, t));
  const cells = unreached
    ? gapCell(html`<b>${t(say("reports_unreached"))}.</b> ${clip(t(unreached), 2, t)}`)
    : answerCells(site);
  return {
    markup: rowHtml(number, name, details, cells),
    state: unreached ? "unreached" : "audited",
    engine: engineOf(site),
    time: report.auditedAt === NO_TIME ? undefined : report.auditedAt.slice(0, 16).replace("T", " "),
  };
}

/** It has no page and no appendix, so nothing is cut. */
export function unauditedRow(outcome: NotAudited, number: number, t: Translate): Row {
  const { url, listed, error } = outcome;
  const cell = gapCell(html`<b>${t(say("reports_not_audited", { reason: "" }))}</b>${error}`);
  return {
    markup: rowHtml(number, listed?.name || url, [detailsOf(outcome, url)], cell),
    state: "unaudited",
  };
}

function summaryHtml(rows: Row[], t: Translate): Markup {
  const byState = groupBy(rows, ({ state }) => state);
  const count = (state: Row["state"]): number => byState.get(state)?.length ?? 0;
  const counts = {
    total: rows.length,
    audited: count("audited"),
    unreached: count("unreached"),
    unaudited: count("unaudited"),
  };
  const times = rows.flatMap(({ time }) => time ?? []);
  const versions = [...new Set(rows.flatMap(({ engine }) => engine ?? []))];
  return html`<p>${t(say("reports_counts", counts))}</p><p class="quiet">${times.length > 0 && t(say("reports_times", { times: spanOf(times) }))}
${versions.length > 0 && t(say("reports_made_by", { version: versions.join(", ") }))}</p>`;
}

export function overviewHtml(rows: Row[], t: Translate): Markup {
  const upright = (words: string): Markup => html`<th scope="col" class="upright"><span>${words}</span></th>`;
  return html`<p class="kicker">${t(say("reports_overview"))}</p><h1>${t(say("reports_title"))}</h1>${summaryHtml(rows, t)}
<div class="item"><p><b>${t(say("reports_verdicts"))}:</b> ${joined(
    VERDICTS.map((verdict) => verdictHtml(verdict, t)),
    " · ",
  )}</p></div>
<table class="sites"><thead><tr><th scope="col" class="number">${t(say("reports_number"))}</th><th scope="col">${t(say("reports_site"))}</th>
<th scope="col" class="terms">${t(say("reports_terms"))}</th>${CRAWLER_NAMES.map(upright)}${upright(t(say("reports_findings")))}</tr></thead>
<tbody>${rows.map(({ markup }) => markup)}</tbody></table>
<div class="provenance"><p>${t(say("reports_guide"))}</p><p>${t(say("reports_footer"))}</p></div>`;
}

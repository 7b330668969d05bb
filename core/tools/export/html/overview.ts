// The report's opening: one table of all sites.

import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import { readableAddress } from "../../../base/readable.ts";
import { CRAWLER_NAMES, STANCES, USES, VERDICTS } from "../../../base/report/vocabulary.ts";
import { NO_TIME } from "../../../evidence/exchange.ts";
import { type Translate, termsLabel, VERDICT_SIGNS, verdictLabel } from "../labels.ts";
import type { NotAudited, SiteOutcome } from "../outcome.ts";
import { STANCE_SIGNS, stanceLabel, useLabel } from "../rights.ts";
import { verdictHtml } from "./crawlers.ts";
import { banReviewLabels } from "./entries.ts";
import { type Content, html, joined, type Markup } from "./markup.ts";
import { clip } from "./measure.ts";
import { engineOf, spanOf } from "./provenance.ts";
import { stanceHtml } from "./rights.ts";
import { bareAddress, caveatsOf, columnsOf, type Site, whyUnreached } from "./site.ts";

/** All that the opening keeps of a site. */
export type Row = { markup: Markup; state: "audited" | "unreached" | "unaudited"; engine?: string; time?: string };

const ANSWER_COLUMNS = CRAWLER_NAMES.length + USES.length + 2;

/** The words are there for a screen reader, and for a narrow screen. */
function signCell(column: string, tone: string, sign: string, words: string): Markup {
  return html`<td class="sign ${tone}" data-column="${column}" title="${words}"><b aria-hidden="true">${sign}</b> <span>${words}</span></td>`;
}

function rowHtml(number: number, name: Content, details: Content[], cells: Content): Markup {
  const lines = details.filter(Boolean).map((detail) => html`<p class="quiet">${detail}</p>`);
  return html`<tr><td>${number}</td><th scope="row"><p>${name}</p>${lines}</th>${cells}</tr>\n`;
}

function detailsOf(outcome: SiteOutcome, address: string): string {
  return [outcome.listed?.name && address, columnsOf(outcome)].filter(Boolean).join(" · ");
}

function gapCell(words: Content): Markup {
  return html`<td class="gap" colspan="${ANSWER_COLUMNS}">${words}</td>`;
}

function stanceCells({ report: { rights }, t }: Site): Content {
  if (!rights)
    return html`<td class="count quiet" colspan="${USES.length}" data-column="${t(say("reports_stances"))}">${t(say("reports_not_checked"))}</td>`;
  return USES.map((use) => {
    const { stance } = rights[use];
    return signCell(t(useLabel(use)), `stance-${stance}`, STANCE_SIGNS[stance], t(stanceLabel(stance)));
  });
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
    stanceCells(site),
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
  const { listed, error } = outcome;
  const url = readableAddress(outcome.url);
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

function legendHtml(t: Translate): Markup {
  const [verdicts, stances] = [
    VERDICTS.map((verdict) => verdictHtml(verdict, t)),
    STANCES.map((stance) => stanceHtml(stance, t)),
  ];
  return html`<div class="item legend"><p>${t(say("reports_verdicts"))}: ${joined(verdicts, " · ")}</p>
<p>${t(say("reports_stances"))}: ${joined(stances, " · ")}</p></div>`;
}

function headHtml(t: Translate): Markup {
  const upright = (words: string, rows: number = 1): Markup =>
    html`<th scope="col" rowspan="${rows}" class="upright"><span>${words}</span></th>`;
  const plain = (["number", "site", "terms"] as const).map(
    (column) => html`<th scope="col" rowspan="2">${t(say(`reports_${column}`))}</th>`,
  );
  const group = (key: "reports_verdicts" | "reports_stances", span: number): Markup =>
    html`<th scope="colgroup" colspan="${span}">${t(say(key))}</th>`;
  return html`<colgroup><col class="number"><col><col class="terms"></colgroup>${[CRAWLER_NAMES.length, USES.length, 1].map((span) => html`<colgroup class="signs"><col span="${span}"></colgroup>`)}
<thead><tr>${plain}${group("reports_verdicts", CRAWLER_NAMES.length)}${group("reports_stances", USES.length)}${upright(t(say("reports_findings")), 2)}</tr>
<tr>${[...CRAWLER_NAMES, ...USES.map(useLabel).map(t)].map((words) => upright(words))}</tr></thead>`;
}

export function overviewHtml(rows: Row[], t: Translate): Markup {
  return html`<p class="kicker">${t(say("reports_overview"))}</p><h1>${t(say("reports_title"))}</h1>${summaryHtml(rows, t)}${legendHtml(t)}
<table class="sites">${headHtml(t)}<tbody>${rows.map(({ markup }) => markup)}</tbody></table>
<div class="provenance"><p>${t(say("reports_guide"))}</p><p>${t(say("reports_footer"))}</p></div>`;
}

import { say } from "../../../base/messages/say.ts";
import { readable, readableAddress } from "../../../base/readable.ts";
import type { Message } from "../../../base/report/schema.ts";
import { shortList } from "../../../base/shorten.ts";
import { purposeLabel } from "../../../crawlers/policy/describe.ts";
import { chartOf } from "../../logs/chart.ts";
import { headlineOf, placeLabel, sizeLabel, standingOf, statusesLabel, utc, withUtc } from "../../logs/labels.ts";
import { breachCount, type CrawlerLog, type LogReport, type Volume, visitorsOf } from "../../logs/log-report.ts";
import { inEnglish, type Translate } from "../labels.ts";
import { CLOSING, opening } from "./document.ts";
import { chartHtml } from "./log-chart.ts";
import { LOG_EXTRAS } from "./log-style.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** `robots` names the file that the log was judged by. */
type LogPageOptions = { translate: Translate; language: string; robots: string };

const BREACHES_SHOWN = 20;

const VOLUME_COLUMNS = [say("traffic_requests"), say("traffic_bytes"), say("traffic_last")];

function figure(order: number, shown: Content = order): Markup {
  return html`<td class="figure" data-order="${order}">${shown}</td>`;
}

function volumeCells({ requests, bytes, last }: Volume): Markup[] {
  return [figure(requests), figure(bytes ?? 0, sizeLabel(bytes)), figure(last ? Date.parse(last) : 0, utc(last ?? ""))];
}

function tableHtml(columns: Message[], rows: Content[], t: Translate): Markup {
  const heads = columns.map(
    (column) =>
      html`<th scope="col" class="${VOLUME_COLUMNS.includes(column) && "figure"}"><button>${t(column)}</button></th>`,
  );
  return html`<div class="wide" tabindex="0"><table><thead><tr>${heads}</tr></thead><tbody>${rows.map((row) => html`<tr>${row}</tr>\n`)}</tbody></table></div>`;
}

function crawlerRow([name, log]: [string, CrawlerLog], number: number, t: Translate): Markup {
  const { is, said } = standingOf(log);
  return html`<th scope="row"><a href="#crawler-${number}">${name}</a></th><td>${t(purposeLabel(log.purpose))}</td>${volumeCells(log)}<td class="toned ${is}" data-order="${breachCount(log)}">${t(said)}</td>`;
}

function crawlerHtml([name, log]: [string, CrawlerLog], number: number, report: LogReport, t: Translate): Markup {
  const { is, said } = standingOf(log);
  const shown = log.violations.slice(0, BREACHES_SHOWN);
  const count = breachCount(log) - shown.length;
  const impostors = [...new Set(log.impostors?.samples.map(({ address }) => address))];
  const breaches = shown.map(
    (breach) =>
      html`<li><span class="quiet">${t(placeLabel(breach))}, ${utc(breach.at)}:</span> ${t(breach)} <span class="basis ${breach.basis}">${t(say(`reports_basis_${breach.basis}`))}</span></li>`,
  );
  const paths = log.topPaths.map(
    ({ path, requests }) =>
      html`<li><code>${readableAddress(path)}</code> ${!log.topPathsExact && "≥ "}${requests}</li>`,
  );
  return html`<section id="crawler-${number}" class="visit"><h3>${name} <span class="verdict ${is}">${t(said)}</span></h3>
<p class="quiet">${log.operator}. ${t(log.identity)} ${impostors.length > 0 && t(say("traffic_impostors", { addresses: shortList(impostors) }))}</p>
${is === "broke" && chartHtml(chartOf(report, name), t)}
${shown.length > 0 && html`<h4>${t(say("traffic_breaches"))}</h4><ul>${breaches}${count > 0 && html`<li class="cut">${t(say("traffic_more", { count }))}</li>`}</ul>`}
${log.requests > 0 && html`<h4>${t(say("traffic_top_paths"))}</h4><ul>${paths}</ul><h4>${t(say("traffic_statuses"))}</h4><p>${statusesLabel(log)}</p>`}</section>\n`;
}

function botsHtml({ bots, judged }: LogReport, t: Translate): Content {
  const rows = bots.map(
    (bot) =>
      html`<th scope="row" title="${bot.userAgent}">${bot.name}</th>${volumeCells(bot)}<td data-order="${bot.disallowed}">${judged ? bot.disallowed : "–"}</td>`,
  );
  const columns = [say("traffic_name"), ...VOLUME_COLUMNS, say("traffic_disallowed")];
  return (
    bots.length > 0 &&
    html`<h2>${t(say("traffic_no_policy"))}</h2><p class="quiet">${t(say("traffic_bots_means"))}</p>${tableHtml(columns, rows, t)}`
  );
}

function unreadableHtml({ unreadable: { count, samples } }: LogReport, t: Translate): Content {
  const lines = samples.map((line) => html`<li>${t(placeLabel(line))}: ${t(line)}<pre>${line.text}</pre></li>`);
  return count > 0 && html`<h2>${t(say("traffic_unreadable", { count }))}</h2><ul>${lines}</ul>`;
}

/** One file that loads nothing. Its only script sorts the tables. */
export function logReportHtml(
  report: LogReport,
  { translate = inEnglish, language = "en", robots }: Partial<LogPageOptions> = {},
): string {
  const t: Translate = (said) => translate(readable(withUtc(said)));
  const { files, lines, period, notes } = report;
  const [visitors, chart] = [visitorsOf(report), chartOf(report)];
  const columns = [say("traffic_name"), say("reports_purpose"), ...VOLUME_COLUMNS, say("traffic_standing")];
  const rows = visitors.map((visitor, index) => crawlerRow(visitor, index + 1, t));
  const body = html`<header><h1>${t(say("traffic_title"))}</h1>
<p class="quiet">${shortList(files.map(({ name }) => name))} · ${t(say("traffic_period", { lines, from: utc(period.from), to: utc(period.to) }))} ${report.judged && robots && t(say("traffic_judged_by", { robots }))}</p>
<p class="notice">${t(headlineOf(report))}</p></header>
${chart.bands.length > 0 && html`<section><h2>${t(say("traffic_over_time"))}</h2>${chartHtml(chart, t)}</section>`}
${rows.length > 0 && html`<section><h2>${t(say("traffic_crawlers"))}</h2>${tableHtml(columns, rows, t)}</section>`}
<section>${botsHtml(report, t)}
<h2>${t(say("traffic_notes"))}</h2><ul>${notes.map((note) => html`<li>${t(note)}</li>`)}</ul>${unreadableHtml(report, t)}
${rows.length > 0 && html`<h2>${t(say("traffic_each"))}</h2>`}
${visitors.map((visitor, index) => crawlerHtml(visitor, index + 1, report, t))}</section>`;
  return opening(t(say("traffic_title")), language, LOG_EXTRAS) + body.source + CLOSING;
}

import { say } from "../../../base/messages/say.ts";
import type { Message, Offer, PlannedRequest, Report, Uses } from "../../../base/report/schema.ts";
import type { CrawlerName, Verdict } from "../../../base/report/vocabulary.ts";
import {
  offerLabel,
  pageLabel,
  priceOf,
  shortUrl,
  statusLabel,
  type Translate,
  useLabels,
  VERDICT_SIGNS,
  verdictLabel,
} from "../labels.ts";
import { reasonHtml } from "./evidence.ts";
import { type Content, html, link, type Markup } from "./markup.ts";

export function verdictHtml(verdict: Verdict, t: Translate, label: Message = verdictLabel(verdict)): Markup {
  const sign = html`<span aria-hidden="true">${VERDICT_SIGNS[verdict]}</span>`;
  return html`<span class="verdict ${verdict}">${sign} ${t(label)}</span>`;
}

function requestRow(request: PlannedRequest, auditedUrl: string, t: Translate): Markup {
  const notes = [
    request.status !== null && t(statusLabel(request.status)),
    request.robotsLine !== null && t(say("reports_robots_line", { line: request.robotsLine })),
    !request.observed && request.outcome !== "skipped" && t(say("reports_predicted")),
  ];
  return html`<tr><td>${t(say(`reports_purpose_${request.purpose}`))}</td>
<td>${link(request.url, shortUrl(request.url, auditedUrl))}</td>
<td><span class="outcome ${request.outcome}">${t(say(`reports_outcome_${request.outcome}`))}</span>
<span class="quiet">${notes.filter(Boolean).join(", ")}</span></td></tr>`;
}

function requestTable(requests: PlannedRequest[], auditedUrl: string, t: Translate): Content {
  if (requests.length === 0) return null;
  const columns = (["purpose", "address", "outcome"] as const).map((column) => t(say(`reports_${column}`)));
  return html`<table class="requests"><thead><tr>${columns.map((column) => html`<th>${column}</th>`)}</tr></thead>
<tbody>${requests.map((request) => requestRow(request, auditedUrl, t))}</tbody></table>`;
}

function usesHtml(uses: Uses, t: Translate): Markup {
  return html`<p>${useLabels(uses).map(({ use, answer }) => html`<span class="tag">${t(use)}: <b>${t(answer)}</b></span> `)}</p>`;
}

const OFFERS_SHOWN = 10;

function offersHtml(offers: Offer[], t: Translate): Content {
  if (offers.length === 0) return null;
  const items = offers
    .slice(0, OFFERS_SHOWN)
    .map((offer) => html`<li>${link(offer.url, offer.name)}, ${priceOf(offer)}: ${t(offerLabel(offer))}</li>`);
  const count = offers.length - items.length;
  return html`<ul>${items}${count > 0 && html`<li class="quiet">${t(say("reports_more", { count }))}</li>`}</ul>`;
}

export function visitHtml(name: CrawlerName, report: Report, t: Translate): Markup {
  const { verdict, reasons, page, requests, onDemand, delaySeconds, conduct, uses, offers } = report.crawlers[name];
  const part = (heading: Message, content: Content): Content => content && html`<h4>${t(heading)}</h4>${content}`;
  const pace = delaySeconds !== null && t(say("reports_pace", { seconds: delaySeconds }));
  const habits = conduct.length > 0 && html`<ul>${conduct.map((rule) => reasonHtml(rule, t))}</ul>`;
  return html`<section class="visit"><h3>${name} ${verdictHtml(verdict, t)}</h3>
<ul>${reasons.map((reason) => reasonHtml(reason, t))}</ul>
<p class="quiet">${t(pageLabel(page))} ${pace} ${reasons[0] && link(reasons[0].source, t(say("reports_policy")))}</p>
${part(say("reports_uses"), uses && usesHtml(uses, t))}
${part(say("reports_requests"), requestTable(requests, report.url, t))}
${part(say("reports_on_demand"), requestTable(onDemand, report.url, t))}
${part(say("reports_offers"), offersHtml(offers ?? [], t))}
${part(say("reports_conduct"), habits)}</section>`;
}

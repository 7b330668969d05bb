import type { Review } from "../../../audit/bundle.ts";
import { say } from "../../../base/messages/say.ts";
import type { Finding, Message, PlacedClause, Report } from "../../../base/report/schema.ts";
import { CRAWLER_NAMES } from "../../../base/report/vocabulary.ts";
import {
  auditFacts,
  clauseLabels,
  documentLabels,
  kindLabel,
  stopsLabel,
  type Translate,
  termsLabel,
} from "../labels.ts";
import type { Audited } from "../outcome.ts";
import { agentsHtml } from "./agents.ts";
import { cardHtml, visitHtml } from "./crawlers.ts";
import { citationHtml, quotation, reviewHtml } from "./evidence.ts";
import { type Content, html, link, type Markup } from "./markup.ts";

function tags(labels: Message[], t: Translate): Markup[] {
  return labels.map((label) => html`<span class="tag">${t(label)}</span> `);
}

function clauseHtml(clause: PlacedClause, reviews: Review[], t: Translate): Markup {
  const own = reviews.filter(
    ({ target }) => target.kind === "clause" && target.quote === clause.quote && target.leadIn === clause.leadIn,
  );
  return html`<div class="item"><p>${tags(clauseLabels(clause), t)}<span class="quiet">${t(stopsLabel(clause))}</span></p>
<div lang="${clause.language}">${quotation(clause)}</div>
<p class="cited">${clause.heading && html`${clause.heading} · `}${link(clause.url)}</p>
${own.map((review) => reviewHtml(review, t))}</div>`;
}

function missedClauseHtml(review: Review, t: Translate): Content {
  const { target } = review;
  if (target.kind !== "missed-clause") return null;
  return html`<div class="item"><p>${tags([...target.kinds.map(kindLabel), say("reports_missed_clause")], t)}</p>
${quotation(target)}<p class="cited">${link(target.url)}</p>${reviewHtml(review, t)}</div>`;
}

function termsHtml({ terms }: Report, reviews: Review[], t: Translate): Markup {
  const documents = terms.documents.map(
    (document) =>
      html`<li>${link(document.url)}: ${documentLabels(document)
        .map((label) => t(label))
        .join(" · ")}</li>`,
  );
  return html`<h2>${t(say("reports_terms"))}: ${t(termsLabel(terms))}</h2>
<p>${t(terms.summary)}</p>${documents.length > 0 && html`<ul>${documents}</ul>`}
${terms.clauses.map((clause) => clauseHtml(clause, reviews, t))}
${reviews.map((review) => missedClauseHtml(review, t))}`;
}

function findingHtml(finding: Finding, reviews: Review[], t: Translate): Markup {
  const own = reviews.filter(({ target }) => target.kind === "finding" && target.id === finding.id);
  return html`<div class="item">
<p><span class="tag ${finding.severity}">${t(say(`reports_severity_${finding.severity}`))}</span> ${t(finding)}</p>
${finding.evidence.map((citation) => citationHtml(citation, t))}
${finding.fix && html`<p class="written"><b>${t(say("reports_fix"))}:</b> ${t(finding.fix)}</p>`}
${own.map((review) => reviewHtml(review, t))}</div>`;
}

function findingsHtml({ findings }: Report, reviews: Review[], t: Translate): Markup {
  return html`<h2>${t(say("reports_findings"))}</h2>
${findings.length === 0 && html`<p class="quiet">${t(say("reports_no_findings"))}</p>`}
${findings.map((finding) => findingHtml(finding, reviews, t))}`;
}

function missingHtml({ missing }: Report, t: Translate): Content {
  if (missing.length === 0) return null;
  const items = missing.map((gap) => html`<li><p>${t(gap)}</p><p class="cited">${link(gap.url)}</p></li>`);
  return html`<h2>${t(say("reports_missing"))}</h2><ul>${items}</ul>`;
}

export function siteHtml({ report, reviews = [] }: Audited, id: string, appendix: boolean, t: Translate): Markup {
  return html`<article id="${id}"><header><p class="kicker">${t(say("reports_title"))}</p><h1>${report.site.name}</h1>
<p>${link(report.url)}</p><p class="quiet">${auditFacts(report).map((fact) => `${t(fact)} `)}</p></header>
<div class="cards">${CRAWLER_NAMES.map((name) => cardHtml(name, report, t))}</div>
${findingsHtml(report, reviews, t)}
${termsHtml(report, reviews, t)}
${missingHtml(report, t)}
${agentsHtml(report, t)}
${
  appendix &&
  html`<h2>${t(say("reports_crawlers"))}</h2>
${CRAWLER_NAMES.map((name) => visitHtml(name, report, t))}`
}</article>\n`;
}

// A site in full: all that its page cuts, and each crawler's rules and requests.

import { say } from "../../../base/messages/say.ts";
import { CRAWLER_NAMES } from "../../../base/report/vocabulary.ts";
import { auditFacts } from "../labels.ts";
import { agentsHtml } from "./agents.ts";
import { visitHtml } from "./crawlers.ts";
import { clausesIn, findingsIn } from "./entries.ts";
import { entryHtml } from "./entry.ts";
import { type Content, html, link, type Markup } from "./markup.ts";
import { provenanceHtml } from "./provenance.ts";
import { rightsInFull } from "./rights.ts";
import { caveatsOf, columnsOf, type Site } from "./site.ts";
import { termsHtml } from "./terms.ts";

function missingHtml({ report: { missing }, t }: Site): Content {
  if (missing.length === 0) return null;
  const items = missing.map((gap) => html`<li><p>${t(gap)}</p><p class="cited">${link(gap.url)}</p></li>`);
  return html`<h2>${t(say("reports_missing"))}</h2><ul>${items}</ul>`;
}

export function appendixHtml(site: Site, origin: string | undefined): Markup {
  const { report, listed, entries, number, t } = site;
  const facts = new Set([...auditFacts(report), ...caveatsOf(site)].map(t));
  const findings = findingsIn(entries).map((entry) => entryHtml(entry, "whole", site));
  return html`<section id="appendix-${number}" class="appendix"><header>
<p class="kicker"><a href="#site-${number}">${t(say("reports_appendix", { number }))}</a></p><h1>${listed?.name || report.site.name}</h1>
<p>${link(report.url)} <span class="quiet">· ${[...facts].join(" ")}</span></p><p class="quiet">${columnsOf(site)}</p></header>
${termsHtml(site, Infinity)}
${clausesIn(entries).map((entry) => entryHtml(entry, "whole", site))}
${findings.length > 0 && html`<h2>${t(say("reports_findings"))}</h2>${findings}`}
${rightsInFull(site)}
${missingHtml(site)}
${agentsHtml(report, t)}
<h2>${t(say("reports_crawlers"))}</h2>
${CRAWLER_NAMES.map((name) => visitHtml(name, report, t))}
<div class="provenance">${provenanceHtml(site, origin, Infinity)}</div></section>\n`;
}

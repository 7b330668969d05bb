// A site's one printed page.

import { say } from "../../../base/messages/say.ts";
import { auditFacts } from "../labels.ts";
import { clausesIn, type Entry, findingsIn, isBanEntry, isMinor } from "./entries.ts";
import { entryHtml, type Length } from "./entry.ts";
import { type Content, html, link, type Markup } from "./markup.ts";
import { clip, cutMark, linesOf, type Measured, PAGE_LINES } from "./measure.ts";
import { provenanceHtml } from "./provenance.ts";
import { bareAddress, caveatsOf, columnsOf, type Site, whyUnreached } from "./site.ts";
import { termsHtml } from "./terms.ts";
import { verdictsHtml } from "./verdicts.ts";

export type PageOptions = {
  appendix?: boolean;
  origin?: string;
  notice?: string;
  /** No overview stands before it, so the page also has the report's notice and its last word. */
  alone: boolean;
};

const MOST_DOCUMENTS = 2;

function headHtml(site: Site, alone: boolean): Markup {
  const { report, listed, number, t } = site;
  const [unreached, caveats, columns] = [whyUnreached(site), caveatsOf(site), columnsOf(site)];
  const facts = auditFacts(report).filter((fact) => !caveats.some(({ key }) => key === fact.key));
  const caveat = clip(caveats.map(t).join(" "), 3, t);
  return html`<header><p class="kicker">${t(alone ? say("reports_title") : say("reports_site_number", { number }))}</p>
<h1>${clip(listed?.name || report.site.name, 0.9, t)}</h1>
<p>${link(report.url, clip(bareAddress(report.url), 1, t))} <span class="quiet">· ${clip(facts.map(t).join(" "), 2, t)}</span></p>
${columns && html`<p class="quiet">${clip(columns, 1.8, t)}</p>`}
${caveats.length > 0 && html`<p class="notice">${unreached && html`<b>${t(say("reports_unreached"))}.</b>`} ${caveat} ${unreached && t(say("reports_unreached_means"))}</p>`}</header>`;
}

function footHtml(site: Site, { appendix, origin, alone }: PageOptions): Markup {
  const { number, t } = site;
  const pointer = appendix
    ? html`<a href="#appendix-${number}">${t(say("reports_see_appendix", { number }))}</a>`
    : t(say("reports_no_appendix"));
  return html`<div class="provenance"><p>${pointer}</p>${provenanceHtml(site, origin, 1)}${alone && html`<p>${t(say("reports_footer"))}</p>`}</div>`;
}

function cutHtml(key: "reports_cut_clauses" | "reports_cut_findings", cut: Entry[], { t }: Site): Content {
  const counts = {
    count: cut.length,
    bans: cut.filter(isBanEntry).length,
    grave: findingsIn(cut).filter(({ finding }) => finding.severity !== "note").length,
  };
  const count = cut.filter(({ reviews }) => reviews.length > 0).length;
  const said = [say(key, counts), ...(count > 0 ? [say("reports_cut_reviewed", { count })] : [])];
  return cut.length > 0 && html`<p class="item">${cutMark(said.map(t).join(" "))}</p>`;
}

/** The terms and the findings, around the first `count` entries. `draw` gives each of those. */
function entriesHtml(site: Site, count: number, draw: (entry: Entry) => Content): Markup {
  const { report, entries, t } = site;
  const [shown, cut] = [entries.slice(0, count), entries.slice(count)];
  const unfetched = report.missing.length;
  return html`${termsHtml(site, MOST_DOCUMENTS)}
${clausesIn(shown).map(draw)}
${cutHtml("reports_cut_clauses", clausesIn(cut), site)}
<h2>${t(say("reports_findings"))}</h2>
${report.findings.length === 0 && html`<p class="quiet">${t(say("reports_none_made"))}</p>`}
${findingsIn(shown).map(draw)}
${cutHtml("reports_cut_findings", findingsIn(cut), site)}
${unfetched > 0 && html`<p class="item">${cutMark(t(say("reports_cut_missing", { count: unfetched })))}</p>`}`;
}

/** As many entries as fit, in their order. Those that matter get their length before a minor one gets a place. */
function fillRoom(site: Site, room: number): Markup {
  const placed = new Map<Entry, Measured>();
  const around = (count: number): number => linesOf(entriesHtml(site, count, () => null));
  let left = room - around(0);
  const place = (entry: Entry, length: Length): boolean => {
    const markup = entryHtml(entry, length, site);
    const lines = linesOf(markup);
    // A new entry may do away with the line that counts what is cut.
    const freed = placed.get(entry)?.lines ?? around(placed.size) - around(placed.size + 1);
    if (lines - freed > left) return false;
    left -= lines - freed;
    placed.set(entry, { markup, lines });
    return true;
  };
  for (const tier of [site.entries.filter((entry) => !isMinor(entry)), site.entries.filter(isMinor)]) {
    const allFit = tier.every((entry) => place(entry, "short"));
    const shown = tier.filter((entry) => placed.has(entry));
    for (const length of ["medium", "long"] as const) for (const entry of shown) place(entry, length);
    if (!allFit) break;
  }
  return entriesHtml(site, placed.size, (entry) => placed.get(entry)?.markup);
}

export function noticeHtml(notice: string | undefined): Content {
  return notice && html`<p class="notice">${notice}</p>`;
}

export function pageHtml(site: Site, options: PageOptions): Markup {
  const head = [options.alone && noticeHtml(options.notice), headHtml(site, options.alone)];
  const [verdicts, foot] = [verdictsHtml(site), footHtml(site, options)];
  const room = PAGE_LINES - linesOf([head, foot]) - verdicts.lines;
  return html`<article id="site-${site.number}" class="page">${head}${verdicts.markup}${fillRoom(site, room)}${foot}</article>\n`;
}

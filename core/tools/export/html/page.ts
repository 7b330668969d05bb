// A site's one printed page.

import { say } from "../../../base/messages/say.ts";
import { auditFacts } from "../labels.ts";
import { clausesIn, type Entry, findingsIn, isBanEntry, isMinor } from "./entries.ts";
import { entryHtml, type Length } from "./entry.ts";
import { type Content, html, link, type Markup } from "./markup.ts";
import { clip, cutMark, linesOf, type Measured, measured, PAGE_LINES } from "./measure.ts";
import { provenanceHtml } from "./provenance.ts";
import { rightsHtml } from "./rights.ts";
import { bareAddress, caveatsOf, columnsOf, type Site, whyUnreached } from "./site.ts";
import { termsHtml } from "./terms.ts";
import { verdictsHtml } from "./verdicts.ts";

export type PageOptions = {
  appendix?: boolean;
  origin?: string;
  notice?: string | string[];
  /** No overview stands before it, so the page also has the report's notice and its last word. */
  alone: boolean;
};

const MOST_DOCUMENTS = 2;

function headHtml(site: Site, alone: boolean, tight: boolean): Markup {
  const { report, listed, number, t } = site;
  const [unreached, caveats, columns] = [whyUnreached(site), caveatsOf(site), columnsOf(site)];
  const facts = auditFacts(report).filter((fact) => !caveats.some(({ key }) => key === fact.key));
  const caveat = clip(caveats.map(t).join(" "), tight ? 1.7 : 3, t);
  return html`<header><p class="kicker">${t(alone ? say("reports_title") : say("reports_site_number", { number }))}</p>
<h1>${clip(listed?.name || report.site.name, tight ? 0.5 : 0.9, t)}</h1>
<p>${link(report.url, clip(bareAddress(report.url), 1, t))} <span class="quiet">· ${clip(facts.map(t).join(" "), 2, t)}</span></p>
${columns && html`<p class="quiet">${clip(columns, tight ? 0.9 : 1.8, t)}</p>`}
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
function fillRoom(site: Site, room: number): { markup: Markup; isCrowded: boolean } {
  const placed = new Map<Entry, Measured>();
  const around = (count: number): number => linesOf(entriesHtml(site, count, () => null));
  let left = room - around(0);
  const place = (entry: Entry, length: Length): boolean => {
    const { markup, lines } = measured(entryHtml(entry, length, site));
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
  return {
    markup: entriesHtml(site, placed.size, (entry) => placed.get(entry)?.markup),
    isCrowded: left < 0 || site.entries.slice(placed.size).some((entry) => !isMinor(entry)),
  };
}

export function noticeHtml(notice: PageOptions["notice"]): Content {
  return [notice].flat().map((text) => text && html`<p class="notice">${text}</p>`);
}

/** Where an entry that matters finds no room, the page is made again `tight`, with fewer words above the entries. */
export function pageHtml(site: Site, options: PageOptions, tight: boolean = false): Markup {
  const head = [options.alone && noticeHtml(options.notice), headHtml(site, options.alone, tight)];
  const [verdicts, rights, foot] = [verdictsHtml(site, tight), rightsHtml(site, tight), footHtml(site, options)];
  const entries = fillRoom(site, PAGE_LINES - linesOf([head, foot]) - verdicts.lines - rights.lines);
  if (entries.isCrowded && !tight) return pageHtml(site, options, true);
  return html`<article id="site-${site.number}" class="page">${head}${verdicts.markup}${rights.markup}${entries.markup}${foot}</article>\n`;
}

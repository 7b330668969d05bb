import type { Review } from "../../../audit/bundle.ts";
import { say } from "../../../base/messages/say.ts";
import type { Finding, Message } from "../../../base/report/schema.ts";
import { clauseLabels, kindLabel, shortUrl, stopsLabel, type Translate } from "../labels.ts";
import { channelLabel } from "../rights.ts";
import { type ClauseEntry, clausesIn, type Entry, type FindingEntry } from "./entries.ts";
import { briefCitations, citationHtml } from "./evidence.ts";
import { type Content, html, joined, link, type Markup } from "./markup.ts";
import { clip, cutMark } from "./measure.ts";
import type { Site } from "./site.ts";

/** On the page an entry is as long as there is room for. The appendix has it `whole`. */
export type Length = "short" | "medium" | "long" | "whole";

/** The most lines for a quote or a sentence, for a note and for a label, and the most reviews. */
const ROOM: Record<Length, { text: number; note: number; label: number; reviews: number }> = {
  short: { text: 3, note: 2, label: 0.7, reviews: 2 },
  medium: { text: 14, note: 2, label: 1.5, reviews: 2 },
  long: { text: 14, note: 10, label: 1.5, reviews: 8 },
  whole: { text: Infinity, note: Infinity, label: Infinity, reviews: Infinity },
};

/** A long clause may come to its point only in its last words. */
const QUOTE_END_SHARE = 0.45;
const MOST_SNIPPET_LINES = 6;

function reviewHtml({ decision, reviewer, at, note }: Review, length: Length, t: Translate): Markup {
  const room = ROOM[length];
  const signature = [reviewer === "" ? t(say("reports_unnamed")) : reviewer, at.slice(0, 10)]
    .filter(Boolean)
    .join(", ");
  return html`<p class="review ${decision}"><b>${t(say(`reports_${decision}`))}</b>
<span class="quiet">(${clip(signature, room.label, t)})</span> <span class="written">${clip(note, room.note, t)}</span></p>`;
}

function reviewsHtml(reviews: Review[], length: Length, t: Translate): Content {
  const shown = reviews.slice(0, ROOM[length].reviews);
  const rest = reviews.slice(shown.length);
  const rejected = rest.filter(({ decision }) => decision === "rejected").length;
  return [
    shown.map((review) => reviewHtml(review, length, t)),
    rest.length > 0 && html`<p>${cutMark(t(say("reports_cut_reviews", { count: rest.length, rejected })))}</p>`,
  ];
}

function labelsOf(clause: ClauseEntry["clause"]): Message[] {
  if ("stops" in clause) return clauseLabels(clause);
  if (clause.statement) return [channelLabel(clause.statement.channel)];
  return [...clause.kinds.map(kindLabel), say("reports_missed_clause")];
}

function factsOf(clause: ClauseEntry["clause"], length: Length, { report, t }: Site): Markup {
  const { label } = ROOM[length];
  const found = "stops" in clause ? clause : null;
  const facts = [
    found?.heading && clip(found.heading, label, t),
    link(clause.url, clip(shortUrl(clause.url, report.url), label, t)),
    found && t(stopsLabel(found)),
  ];
  return html`${joined(facts.filter(Boolean), " · ")}`;
}

function clauseHtml({ clause, number, reviews }: ClauseEntry, length: Length, site: Site): Markup {
  const [{ text }, { t }] = [ROOM[length], site];
  const before = length === "whole" ? undefined : clausesIn(site.entries)[number - 2]?.clause;
  const isAsBefore =
    before && "stops" in before && factsOf(before, "whole", site).source === factsOf(clause, "whole", site).source;
  const facts = isAsBefore ? t(say("reports_as_above")) : factsOf(clause, length, site);
  const leadIn =
    clause.leadIn && html`<span class="quiet">${clip(clause.leadIn, text / 2, t, QUOTE_END_SHARE)} …</span> `;
  return html`<div class="item"><p><b>${t(say("reports_clause", { number }))}: ${clip(labelsOf(clause).map(t).join(", "), text, t)}</b><span class="quiet"> · ${facts}</span></p>
<blockquote lang="${"language" in clause ? clause.language : ""}">${leadIn}${clip(clause.quote, text, t, QUOTE_END_SHARE)}</blockquote>${reviewsHtml(reviews, length, t)}</div>`;
}

function fixHtml({ fix }: Finding, length: Length, t: Translate): Content {
  if (!fix || length === "short") return null;
  const snippets = (fix.snippets ?? []).map(({ where, text }) => ({ where, lines: text.split("\n") }));
  const isShort = snippets.flatMap(({ lines }) => lines).length <= MOST_SNIPPET_LINES;
  const shown = length === "whole" || (length === "long" && isShort) ? snippets : [];
  const count = snippets.length - shown.length;
  return html`<p class="written"><b>${t(say("reports_fix"))}:</b> ${clip(t(fix), ROOM[length].text, t)}${count > 0 && html` ${cutMark(t(say("reports_cut_snippets", { count })))}`}</p>
${shown.map(({ where, lines }) => html`<p class="quiet">${t(where)}</p><pre>${joined(lines, html`<br>`)}</pre>`)}`;
}

function findingHtml({ finding, reviews }: FindingEntry, length: Length, site: Site): Markup {
  const { t } = site;
  const { severity, evidence, fix } = finding;
  const whole = length === "whole";
  return html`<div class="item"><p><b class="toned ${severity}">${t(say(`reports_severity_${severity}`))}:</b>
${clip(t(finding), ROOM[length].text, t)} ${!whole && briefCitations(evidence, length === "short" ? 2 : 4, site)}
${fix && length === "short" && cutMark(t(say("reports_cut_fix")))}</p>
${whole && evidence.map((citation) => citationHtml(citation, t))}${fixHtml(finding, length, t)}${reviewsHtml(reviews, length, t)}</div>`;
}

export function entryHtml(entry: Entry, length: Length, site: Site): Markup {
  return "clause" in entry ? clauseHtml(entry, length, site) : findingHtml(entry, length, site);
}

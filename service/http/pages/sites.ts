// The front page of someone who is signed in.

import { say } from "../../../core/base/messages/say.ts";
import { CRAWLER_NAMES, USES } from "../../../core/base/report/vocabulary.ts";
import { excerpt } from "../../../core/base/shorten.ts";
import { dateOf, minuteOf } from "../../../core/base/time.ts";
import { joinDifferences } from "../../../core/tools/diff/schema.ts";
import { verdictHtml } from "../../../core/tools/export/html/crawlers.ts";
import { type Content, html, type Markup } from "../../../core/tools/export/html/markup.ts";
import { stanceHtml } from "../../../core/tools/export/html/rights.ts";
import { bareAddress } from "../../../core/tools/export/html/site.ts";
import { useLabel } from "../../../core/tools/export/rights.ts";
import type { AuditStatus, SiteChange, Watch } from "../../../core/tools/sync/schema.ts";
import type { Link } from "../../../core/tools/sync/site-schema.ts";
import type { OutlinedAudit } from "../../store/outlines.ts";
import type { SitePage, TeamSite } from "../../store/sites.ts";
import type { Caller } from "../../store/tokens.ts";
import { differenceText, firstOf, t } from "../../words.ts";
import { barHtml, type Page } from "./frame.ts";

const TONES: Record<AuditStatus, string> = {
  pending: "deferred",
  verified: "confirmed",
  differs: "error",
  unreachable: "warning",
};
const MOST_DIFFERENCES_SHOWN = 2;

function partHtml(heading: string, content: Content): Markup {
  return html`<div><h3>${heading}</h3>${content}</div>`;
}

function pairsHtml(pairs: [string, Content][]): Markup {
  return html`<dl class="pairs">${pairs.map(([name, value]) => html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`;
}

function listHtml(items: Content[], otherwise: string): Markup {
  if (items.length === 0) return html`<p class="quiet">${otherwise}</p>`;
  return html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

function statusHtml({ status, url, auditedAt, uploadedBy, problem, outline }: OutlinedAudit): Markup {
  const facts = [
    say("pages_audited", { address: bareAddress(url), time: minuteOf(auditedAt) }),
    uploadedBy === null ? say("pages_by_watch") : say("pages_sent_by", { name: uploadedBy }),
  ];
  const caveats = [...outline.caveats, ...(problem ? [problem] : [])];
  return html`<p><b class="toned ${TONES[status]}">${t(say(`pages_status_${status}`))}.</b> <span class="quiet">${facts.map(t).join(" ")}</span></p>
${caveats.length > 0 && html`<p class="notice">${caveats.map(t).join(" ")}</p>`}`;
}

function answersHtml({ verdicts, outline: { terms, stances } }: OutlinedAudit): Content {
  const crawlers = CRAWLER_NAMES.map((name): [string, Content] => [name, verdictHtml(verdicts[name], t)]);
  const rights = stances
    ? pairsHtml(USES.map((use) => [t(useLabel(use)), stanceHtml(stances[use], t)]))
    : html`<p class="quiet">${t(say("rights_not_in_report"))}</p>`;
  return [
    partHtml(t(say("reports_verdicts")), pairsHtml([...crawlers, [t(say("reports_terms")), t(terms)]])),
    partHtml(t(say("reports_stances")), rights),
  ];
}

function changeHtml(change: SiteChange): Markup {
  const wishes = (change.brokenWishes ?? []).map((wish) => [wish, wish.reason ?? []].flat().map(t).join(" "));
  const sentences = [...wishes, ...joinDifferences(change).map(differenceText)];
  const shown = firstOf(sentences, MOST_DIFFERENCES_SHOWN).map((sentence) => excerpt(sentence));
  return html`<p><b>${minuteOf(change.at)}.</b> ${shown.join(" ")}</p>`;
}

function watchHtml({ url, everyHours: hours, checkedAt, problem }: Watch, isOneOfSeveral: boolean): Markup {
  const state = checkedAt
    ? say("pages_watch_ran", { hours, time: minuteOf(checkedAt) })
    : say("pages_watch_waits", { hours });
  return html`<p>${isOneOfSeveral && `${bareAddress(url)}: `}${t(state)} ${problem && html`<span class="toned warning">${t(problem)}</span>`}</p>`;
}

function linkHtml({ auditId, createdBy, createdAt, expiresAt, creatorRevoked }: Link, newestId?: string): Markup {
  const facts = [
    createdBy && createdAt
      ? say("pages_link_made", { name: createdBy, date: dateOf(createdAt) })
      : say("pages_link_unsigned"),
    expiresAt ? say("pages_link_expires", { time: minuteOf(expiresAt) }) : say("pages_link_lasts"),
  ];
  return html`<p>${facts.map(t).join(" ")} ${creatorRevoked && html`<span class="toned warning">${t(say("pages_link_orphaned"))}</span>`}
${auditId !== newestId && html`<a href="audits/${auditId}">${t(say("pages_link_older"))}</a>`}</p>`;
}

function siteHtml({ id, audit, lastChange, watches, links }: TeamSite): Markup {
  const lists = [
    ["pages_last_change", lastChange ? [changeHtml(lastChange)] : [], "pages_no_change"],
    ["pages_watch", watches.map((watch) => watchHtml(watch, watches.length > 1)), "pages_not_watched"],
    ["pages_links", links.map((link) => linkHtml(link, audit?.id)), "pages_no_links"],
  ] as const;
  const parts = lists.map(([heading, items, none]) => partHtml(t(say(heading)), listHtml(items, t(say(none)))));
  return html`<article class="card"><h2>${audit ? html`<a href="audits/${audit.id}">${id}</a>` : id}</h2>
${audit ? statusHtml(audit) : html`<p class="quiet">${t(say("pages_no_audit"))}</p>`}
<div class="columns">${audit && answersHtml(audit)}<div>${parts}</div></div></article>\n`;
}

export function sitesPage(caller: Caller, { sites, next }: SitePage, isFirst: boolean): Page {
  const title = t(say("pages_sites"));
  const intro = sites.length > 0 ? t(say("pages_guide")) : isFirst && t(say("pages_no_sites"));
  const body = html`<section><p class="kicker">${caller.workspace.name}</p><h1>${title}</h1><p class="quiet">${intro}</p>
${sites.map(siteHtml)}
<p class="item">${!isFirst && html`<a href="./">${t(say("pages_first"))}</a>`}${!isFirst && next && " · "}${next && html`<a href="?after=${encodeURIComponent(next)}" rel="next">${t(say("pages_next"))}</a>`}</p></section>`;
  return { title: `${title} · wouldread`, body: [barHtml("./", caller), body], hasForm: true };
}

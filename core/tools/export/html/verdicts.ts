import { say } from "../../../base/messages/say.ts";
import { agentsByPurpose, type CrawlerAnswer, type PurposeTally } from "../../../base/report/answers.ts";
import type { Report } from "../../../base/report/schema.ts";
import { purposeLabel } from "../../../crawlers/policy/describe.ts";
import { agentLabel, pageLabel, tallyLabel } from "../labels.ts";
import { verdictHtml } from "./crawlers.ts";
import { briefCitations } from "./evidence.ts";
import { type Content, html } from "./markup.ts";
import { clip, cutMark, linesOf, type Measured, tableLines } from "./measure.ts";
import type { Site } from "./site.ts";

const MOST_OTHER_ROWS = 2;
const SHARES = [0.2, 0.17, 0.63];

/** The four, and those that the site singles out or the user added, where they are few. The tally counts them all. */
function withRows({ crawlers, agents = {} }: Report, tight: boolean): [string, CrawlerAnswer][] {
  const singled = Object.entries(agents).filter(([, { ownPolicy, verdict }]) => ownPolicy || verdict === "blocked");
  return [...Object.entries(crawlers), ...(!tight && singled.length <= MOST_OTHER_ROWS ? singled : [])];
}

function cellsOf(name: string, answer: CrawlerAnswer, site: Site, tight: boolean): Content[] {
  const { report, t } = site;
  const isHomepage = URL.parse("/", report.url)?.href === report.url;
  const why = answer.reasons.slice(0, 1).map((reason) => {
    // The sentence itself names any answer that matters.
    const evidence = reason.evidence.filter(({ kind }) => kind !== "response");
    const basis = t(say(`reports_basis_${reason.basis}`));
    const isLeftOut = tight && answer.verdict === "reads";
    return html`${isLeftOut ? cutMark(t(say("reports_cut_reason"))) : [clip(t(reason), 2, t), " ", briefCitations(evidence, 1, site)]} <i class="quiet">${basis}.</i>`;
  });
  return [
    clip(name, 0.5, t),
    verdictHtml(answer.verdict, t, agentLabel(answer)),
    html`${why} ${!isHomepage && clip(t(pageLabel(answer.page)), 1, t)}`,
  ];
}

/** All the other crawlers in one count, and the purposes that have refusals. */
function othersHtml({ report, t }: Site, tight: boolean): Content {
  const groups = agentsByPurpose(report);
  const sum = (part: keyof PurposeTally): number => groups.reduce((count, { tally }) => count + tally[part], 0);
  const all = { refused: sum("refused"), partly: sum("partly"), unknown: sum("unknown"), total: sum("total") };
  if (all.total === 0) return null;
  const apart =
    tight || all.refused === all.total ? [] : groups.filter(({ tally }) => tally.refused + tally.partly > 0);
  const tallies = apart.map(({ purpose, tally }) => ` · ${t(purposeLabel(purpose))}: ${tallyLabel(tally, t)}`);
  return html`<p class="item"><b>${t(say("agents_title"))}:</b> ${tallyLabel(all, t)}<span class="quiet">${tallies}</span></p>`;
}

/** Each crawler's verdict with the one reason that decides it. */
export function verdictsHtml(site: Site, tight: boolean): Measured {
  const { report, t } = site;
  const rows = withRows(report, tight).map(([name, answer]) => ({
    name,
    answer,
    cells: cellsOf(name, answer, site, tight),
  }));
  const heading = html`<h2>${t(say("reports_verdicts"))}</h2>`;
  const others = othersHtml(site, tight);
  const body = rows.map(
    ({ name, answer, cells: [crawler, verdict, why] }) =>
      html`<tr data-crawler="${name}" data-verdict="${answer.verdict}"><th scope="row">${crawler}</th><td>${verdict}</td><td>${why}</td></tr>\n`,
  );
  return {
    markup: html`${heading}<table class="verdicts"><tbody>${body}</tbody></table>${others}`,
    lines:
      linesOf([heading, others]) +
      tableLines(
        rows.map(({ cells }) => cells),
        SHARES,
      ),
  };
}

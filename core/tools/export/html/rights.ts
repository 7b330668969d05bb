// What a site says of each use. Only a channel that says something gets a row, and a line names the others.

import { groupBy } from "../../../base/collections.ts";
import { say } from "../../../base/messages/say.ts";
import type { Rights } from "../../../base/report/schema.ts";
import { CHANNELS, type Channel, isProse, type Stance, USES, type Use } from "../../../base/report/vocabulary.ts";
import { shortText } from "../../../base/shorten.ts";
import { clauseKey } from "../../diff/clauses.ts";
import type { Translate } from "../labels.ts";
import {
  answerLabel,
  cellOf,
  channelLabel,
  type RightsCell,
  STANCE_SIGNS,
  stanceLabel,
  statementLabels,
  useLabel,
} from "../rights.ts";
import { banReviewLabels } from "./entries.ts";
import { citationHtml } from "./evidence.ts";
import { type Content, html, joined, type Markup } from "./markup.ts";
import { clip, linesOf, type Measured, measured, tableLines } from "./measure.ts";
import type { Site } from "./site.ts";

/** A channel's evidence, once for all the uses of which it says the same. */
type Evidence = { uses: Use[]; cell: RightsCell; isCut: boolean };

const MOST_ROWS_WITH_HINTS = 3;
const SHARES = [0.27, ...USES.map(() => 0.146)];

export function stanceHtml(stance: Stance, t: Translate): Markup {
  return html`<span class="toned stance-${stance}"><span aria-hidden="true">${STANCE_SIGNS[stance]}</span> ${t(stanceLabel(stance))}</span>`;
}

function speaking(rights: Rights): Channel[] {
  return CHANNELS.filter((channel) =>
    USES.some((use) => rights[use].statements.some((said) => said.channel === channel)),
  );
}

function evidenceOf(rights: Rights): Evidence[] {
  return speaking(rights).flatMap((channel) => {
    const cells = USES.flatMap((use) => {
      const cell = cellOf(rights[use], channel);
      return cell ? { use, cell, isCut: rights[use].isCut === true } : [];
    });
    const alike = groupBy(cells, ({ cell, isCut }) => JSON.stringify([cell, isCut]));
    return [...alike.values()].flatMap((same) => (same[0] ? { ...same[0], uses: same.map(({ use }) => use) } : []));
  });
}

function evidenceHtml({ uses, cell: { channel, statements, problem }, isCut }: Evidence, t: Translate): Markup {
  const items = statements.map(
    (said) => html`<p>${statementLabels(said).map(t).join(" · ")}</p>${citationHtml(said.evidence, t)}`,
  );
  return html`<p><b>${t(channelLabel(channel))} · ${uses.map(useLabel).map(t).join(", ")}</b></p>${items}
${problem && html`<p>${t(problem)}</p>`}${isCut && html`<p class="quiet">${t(say("rights_cut"))}</p>`}`;
}

/** The channels that have no row, and those that may say more. Their reasons are cut to `lines`. */
function restHtml(rights: Rights, lines: number, t: Translate): Markup {
  const namesOf = (channels: Channel[]): string => [...new Set(channels)].map(channelLabel).map(t).join(", ");
  const gaps = USES.flatMap((use) => rights[use].unread ?? []);
  const heard = speaking(rights);
  const hasTable = heard.length > 0 && lines !== Infinity;
  const silent = CHANNELS.filter((channel) => !heard.includes(channel) && !gaps.some((gap) => gap.channel === channel));
  const unread = t(say("reports_channels_unread", { channels: namesOf(gaps.map(({ channel }) => channel)) }));
  return html`${gaps.length > 0 && html`<p><b>${unread}</b> ${clip([...new Set(gaps.map(t))].join(" "), lines, t)}</p>`}
<p class="quiet">${silent.length > 0 && t(say("reports_channels_silent", { channels: namesOf(silent) }))} ${hasTable && t(say("rights_caveat"))}</p>`;
}

/** For paper, where a cell does not open: whom it addresses, or else the first clause or line of robots.txt behind it. */
function hintOf({ statements }: RightsCell, { clauseNumbers, t }: Site): string | undefined {
  const [named, ...others] = new Set(statements.flatMap(({ crawlers }) => crawlers ?? []));
  if (named && statements.every(({ crawlers }) => crawlers))
    return shortText(named) + (others.length > 0 ? ` +${others.length}` : "");
  const cited = statements.map(({ evidence }) => evidence);
  const clauses = cited.flatMap((place) => (place.kind === "clause" && clauseNumbers.get(clauseKey(place))) || []);
  if (clauses.length > 0) return t(say("reports_clause", { number: Math.min(...clauses) }));
  const line = cited.find((place) => place.kind === "robots-line")?.line;
  return line === undefined ? undefined : t(say("reports_line", { number: line }));
}

function tableHtml(rights: Rights, site: Site, isBare: boolean): Measured {
  const { t } = site;
  const evidence = evidenceOf(rights);
  const idOf = (shown: Evidence): string => `site-${site.number}-said-${evidence.indexOf(shown) + 1}`;
  const cellHtml = (use: Use, channel: Channel): Content => {
    const shown = evidence.find(({ uses, cell }) => cell.channel === channel && uses.includes(use));
    if (!shown) return "–";
    const { answer } = shown.cell;
    const hint = !isBare && hintOf(shown.cell, site);
    return html`<a class="toned says-${answer}" href="#${idOf(shown)}">${t(answerLabel(answer))}</a>${hint && html` <span class="quiet">(${hint})</span>`}`;
  };
  const head = [say("reports_channel"), ...USES.map(useLabel)].map(t);
  const rows = [
    [t(say("rights_stance")), ...USES.map((use) => stanceHtml(rights[use].stance, t))],
    ...speaking(rights).map((channel) => [
      html`${t(channelLabel(channel))} <span class="quiet">(${t(say(isProse(channel) ? "reports_in_words" : "reports_for_machines"))})</span>`,
      ...USES.map((use) => cellHtml(use, channel)),
    ]),
  ];
  const body = rows.map(
    ([name, ...cells]) =>
      html`<tr><th scope="row">${name}</th>${cells.map((cell, index) => html`<td data-column="${head[index + 1]}">${cell}</td>`)}</tr>\n`,
  );
  return {
    markup: html`<div class="rights" tabindex="0" role="group" aria-label="${t(say("rights_title"))}"><table>
<thead><tr>${head.map((words) => html`<th scope="col">${words}</th>`)}</tr></thead><tbody>${body}</tbody></table></div>
${evidence.map((shown) => html`<div class="opened" id="${idOf(shown)}">${evidenceHtml(shown, t)}</div>\n`)}`,
    lines: tableLines([head, ...rows], SHARES),
  };
}

/** The table of uses by channels. A cell is a link that opens its evidence, which needs no script. */
export function rightsHtml(site: Site, tight: boolean): Measured {
  const {
    report: { rights },
    t,
  } = site;
  const heading = html`<h2>${t(say("rights_title"))}</h2>`;
  if (!rights) return measured(html`${heading}<p class="quiet">${t(say("rights_not_in_report"))}</p>`);
  const isOverruled = banReviewLabels(site.entries).some(({ key }) => key !== "reports_bans_confirmed");
  const rest = [
    isOverruled && html`<p><b>${t(say("reports_before_review"))}</b></p>`,
    restHtml(rights, tight ? 0.8 : 2, t),
  ];
  if (speaking(rights).length === 0) {
    const stances = [...groupBy(USES, (use) => rights[use].stance)].map(
      ([stance, uses]) => html`${stanceHtml(stance, t)}: ${uses.map(useLabel).map(t).join(", ")}.`,
    );
    return measured(html`${heading}<p>${joined(stances, " ")}</p>${rest}`);
  }
  const { markup, lines } = tableHtml(rights, site, tight && speaking(rights).length > MOST_ROWS_WITH_HINTS);
  return { markup: html`${heading}${markup}${rest}`, lines: linesOf([heading, rest]) + lines };
}

/** Every cell's evidence, open. */
export function rightsInFull({ report: { rights }, t }: Site): Content {
  if (!rights) return null;
  return html`<h2>${t(say("rights_title"))}</h2>${restHtml(rights, Infinity, t)}
${evidenceOf(rights).map((evidence) => html`<div class="item">${evidenceHtml(evidence, t)}</div>`)}`;
}

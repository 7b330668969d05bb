import { say } from "../../../base/messages/say.ts";
import type { Report, Right } from "../../../base/report/schema.ts";
import { CHANNELS, PROSE_CHANNELS, type Stance, USES, type Use } from "../../../base/report/vocabulary.ts";
import type { Translate } from "../labels.ts";
import {
  answerLabel,
  cellOf,
  cellsOf,
  channelLabel,
  type RightsCell,
  STANCE_SIGNS,
  stanceLabel,
  statementLabels,
  useLabel,
} from "../rights.ts";
import { citationHtml } from "./evidence.ts";
import { html, type Markup } from "./markup.ts";

export const RIGHTS_STYLE: string = `
.rights { overflow-x: auto; }
.rights table { overflow-wrap: normal; font-size: .8rem; }
.rights th { font-size: .72rem; }
.rights a { color: var(--tone); font-weight: 600; }
.stance { color: var(--tone); font-weight: 600; white-space: nowrap; }
.stance-refused, .says-no { --tone: var(--red); }
.stance-allowed, .says-yes { --tone: var(--green); }
.stance-partly, .stance-conflict, .says-some, .says-both { --tone: var(--amber); }
.stance-silent, .stance-unknown, .says-unread { --tone: var(--quiet); }
.rights-cell { display: none; margin: .5rem 0; padding: .4rem .8rem; border: 1px solid var(--rule); border-radius: 8px;
  scroll-margin-top: 18rem; }
.rights-cell:target { display: block; }
@media print { .rights-cell:target { display: none; } }
`;

export function stanceHtml(stance: Stance, t: Translate): Markup {
  return html`<span class="stance stance-${stance}">${STANCE_SIGNS[stance]} ${t(stanceLabel(stance))}</span>`;
}

/** The table of uses by channels. A cell is a link that opens its evidence, which needs no script. */
export function rightsHtml({ rights }: Report, id: string, t: Translate): Markup {
  if (!rights) return html`<p class="quiet">${t(say("rights_not_in_report"))}</p>`;
  const anchor = (use: Use, { channel }: RightsCell): string => `${id}-${use}-${channel}`;
  const row = (use: Use): Markup => {
    const cells = CHANNELS.map((channel) => {
      const cell = cellOf(rights[use], channel);
      if (!cell) return html`<td class="quiet">–</td>`;
      return html`<td><a class="says-${cell.answer}" href="#${anchor(use, cell)}">${t(answerLabel(cell.answer))}</a></td>`;
    });
    return html`<tr><th scope="row">${t(useLabel(use))}</th><td>${stanceHtml(rights[use].stance, t)}</td>${cells}</tr>\n`;
  };
  const evidence = USES.flatMap((use) =>
    cellsOf(rights[use]).map(
      (cell) => html`<div class="rights-cell" id="${anchor(use, cell)}">${cellHtml(use, rights[use], cell, t)}</div>\n`,
    ),
  );
  return html`<div class="rights" tabindex="0" role="region" aria-label="${t(say("rights_title"))}"><table><thead>
<tr><th rowspan="2">${t(say("rights_use"))}</th><th rowspan="2">${t(say("rights_stance"))}</th>
<th colspan="${PROSE_CHANNELS.length}">${t(say("rights_in_prose"))}</th>
<th colspan="${CHANNELS.length - PROSE_CHANNELS.length}">${t(say("rights_for_machines"))}</th></tr>
<tr>${CHANNELS.map((channel) => html`<th>${t(channelLabel(channel))}</th>`)}</tr></thead>
<tbody>${USES.map(row)}</tbody></table></div>
${evidence}<p class="cited">${t(say("rights_caveat"))}</p>`;
}

export function cellHtml(use: Use, right: Right, { channel, statements, problem }: RightsCell, t: Translate): Markup {
  const items = statements.map(
    (statement) =>
      html`<p>${statementLabels(statement)
        .map((label) => t(label))
        .join(" · ")}</p>${citationHtml(statement.evidence, t)}`,
  );
  return html`<p><b>${t(useLabel(use))} · ${t(channelLabel(channel))}</b></p>${items}
${problem && html`<p>${t(problem)}</p>`}${right.isCut && html`<p class="quiet">${t(say("rights_cut"))}</p>`}`;
}

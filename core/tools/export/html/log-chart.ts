import { say } from "../../../base/messages/say.ts";
import { BAND_COLOURS, type Bar, type Chart } from "../../logs/chart.ts";
import { bandLabel, changeLabel, utc } from "../../logs/labels.ts";
import type { Translate } from "../labels.ts";
import { html, type Markup } from "./markup.ts";

const percent = (value: number): string => `${value.toFixed(2)}%`;

function barHtml({ from, x, width, parts }: Bar, t: Translate): Markup[] {
  return parts.map(
    ({ band, requests, y, height }) =>
      html`<rect x="${percent(x + width / 10)}" y="${percent(y)}" width="${percent(width * 0.8)}" height="${percent(height)}" fill="${BAND_COLOURS[band]}"><title>${utc(from)}, ${t(bandLabel(band))}: ${requests}</title></rect>`,
  );
}

export function chartHtml({ most, bands, bars, changes }: Chart, t: Translate): Markup {
  const rules = [0, 50].map((y) => html`<line class="rule" x2="100%" y1="${y}%" y2="${y}%"/>`);
  const marks = changes.map(
    ({ x, width }) => html`<rect class="change" x="${percent(x)}" width="${percent(width || 0.01)}" height="100%"/>`,
  );
  const key = bands.map(
    ({ band, requests }) =>
      html`<li><svg aria-hidden="true"><rect width="100%" height="100%" fill="${BAND_COLOURS[band]}"/></svg> ${t(bandLabel(band))}: ${requests}</li>`,
  );
  return html`<div class="plot"><div class="scale"><span>${most}</span><span>${most / 2}</span><span>0</span></div>
<svg role="img" aria-label="${t(say("traffic_over_time"))}">${rules}${bars.map((bar) => barHtml(bar, t))}${marks}</svg>
<div class="times"><span>${utc(bars[0]?.from ?? "")}</span><span>${utc(bars.at(-1)?.to ?? "")}</span></div></div>
<ul class="key">${key}</ul>
${changes.map((change) => html`<p>┆ ${t(changeLabel(change))}</p>`)}`;
}

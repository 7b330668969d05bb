import type { Ref, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { BAND_COLOURS, type Band, type Bar, type Chart, chartOf } from "../../../core/tools/logs/chart.ts";
import { type LogReport, type RobotsChange, visitorsOf } from "../../../core/tools/logs/log-report.ts";
import { formatDateTime, formatDuration, formatNumber } from "../../i18n/format.ts";
import { purposeLabel } from "../../i18n/labels.ts";
import { t } from "../../i18n/translate.ts";
import "./picture.css";

/** Of a bar's place, the part that stays empty on each side. */
const GAP = 0.08;

const bandLabel = (band: Band): string => (band === "no-policy" ? t("traffic_no_policy") : purposeLabel(band));
const spanOf = ({ from, to }: Bar): string => `${formatDateTime(from)} – ${formatDateTime(to)}`;
const partsOf = ({ parts }: Bar): string =>
  parts.map(({ band, requests }) => `${bandLabel(band)}: ${formatNumber(requests)}`).join(", ");

function changeText({ at, notBefore }: RobotsChange): string {
  const time = formatDateTime(at);
  return notBefore
    ? t("proof_changed_between", { from: formatDateTime(notBefore), time })
    : t("proof_changed", { time });
}

type Props = { report: LogReport; only: string; onOnly: (name: string) => void; picker: Ref<HTMLSelectElement> };

/** Requests over time, of everyone or of `only`. */
export function Picture({ report, only, onOnly, picker }: Props): VNode {
  const chart = useMemo(() => chartOf(report, only || undefined), [report, only]);
  const crawlers = visitorsOf(report).flatMap(([name, { requests }]) => (requests > 0 ? name : []));
  const names = new Set([...crawlers, ...report.bots.map(({ name }) => name)]);
  const zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  return (
    <section class="card stack" aria-label={t("traffic_over_time")}>
      <div class="row spread">
        <h3>{t("traffic_over_time")}</h3>
        <select
          ref={picker}
          aria-label={t("proof_whose")}
          value={only}
          onChange={(event) => onOnly(event.currentTarget.value)}
        >
          <option value="">{t("proof_everyone")}</option>
          {[...names].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <Plot chart={chart} />
      <ul class="plain-list logs-legend small">
        {chart.bands.map(({ band, requests }) => (
          <li key={band}>
            <i style={{ background: BAND_COLOURS[band] }} /> {bandLabel(band)}: {formatNumber(requests)}
          </li>
        ))}
        {chart.changes.map((change) => (
          <li key={change.at}>
            <i class="logs-change-key" /> {changeText(change)}
          </li>
        ))}
      </ul>
      <p class="muted small">{t("proof_scale", { step: formatDuration(report.timeline.stepSeconds), zone })}</p>
      <Figures bars={chart.bars.filter(({ requests }) => requests > 0)} />
    </section>
  );
}

function Plot({ chart: { most, bars, changes } }: { chart: Chart }): VNode {
  const [from = "", to = ""] = [bars[0]?.from, bars.at(-1)?.to].map((time) => time && formatDateTime(time));
  const peak = Math.max(0, ...bars.map(({ requests }) => requests));
  return (
    <div class="logs-plot small" role="img" aria-label={t("proof_picture_text", { from, to, peak })}>
      <div class="logs-scale muted">
        <span>{formatNumber(most)}</span>
        <span>{formatNumber(most / 2)}</span>
        <span>{formatNumber(0)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="logs-grid" d="M0 0H100M0 50H100M0 100H100" />
        {changes.map(({ at, x, width }) => (
          <rect key={at} class="logs-change-span" x={x} width={width} height={100} />
        ))}
        {bars.map((bar) => (
          <g key={bar.from} transform={`translate(${bar.x + bar.width * GAP})`}>
            <title>{`${spanOf(bar)}\n${partsOf(bar)}`}</title>
            {bar.parts.map(({ band, y, height }) => (
              <rect key={band} y={y} width={bar.width * (1 - 2 * GAP)} height={height} fill={BAND_COLOURS[band]} />
            ))}
          </g>
        ))}
        {changes.map(({ at, x, width }) => (
          <path key={at} class="logs-change" d={`M${x + width} 0V100`} />
        ))}
      </svg>
      <div class="logs-times muted">
        <span>{from}</span>
        <span>{to}</span>
      </div>
    </div>
  );
}

function Figures({ bars }: { bars: Bar[] }): VNode {
  return (
    <details class="small">
      <summary>{t("proof_figures")}</summary>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("proof_column_time")}</th>
            <th scope="col">{t("traffic_requests")}</th>
          </tr>
        </thead>
        <tbody>
          {bars.map((bar) => (
            <tr key={bar.from}>
              <td>{spanOf(bar)}</td>
              <td>{partsOf(bar)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

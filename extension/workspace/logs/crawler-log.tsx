import type { VNode } from "preact";
import { readableAddress } from "../../../core/base/readable.ts";
import type { CrawlerName } from "../../../core/base/report/vocabulary.ts";
import type { CrawlerLog } from "../../../core/tools/logs/log-report.ts";
import { formatNumber } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Icon, type IconName, type Tone } from "../../ui/icon.tsx";
import { Breaches } from "./breaches.tsx";

const PATHS_AT_FIRST = 3;

export function LogVerdict({ log }: { log: CrawlerLog }): VNode {
  const { icon, tone, text } = verdictOn(log);
  return (
    <span class="headline" data-tone={tone}>
      <Icon name={icon} /> {text}
    </span>
  );
}

function verdictOn({ requests, violationCounts }: CrawlerLog): { icon: IconName; tone: Tone; text: string } {
  if (requests === 0) return { icon: "empty", tone: "neutral", text: t("proof_absent") };
  const breaches = Object.values(violationCounts).reduce((sum, count) => sum + count, 0);
  if (breaches === 0) return { icon: "reads", tone: "good", text: t("proof_clean") };
  return { icon: "warning", tone: "bad", text: t("proof_breaches", { count: formatNumber(breaches) }) };
}

/** What one crawler fetched, where it broke its policy, and how sure we are that it was that crawler. */
export function CrawlerLogCard({ name, log }: { name: CrawlerName; log: CrawlerLog }): VNode {
  const impostors = [...new Set(log.impostors?.samples.map(({ address }) => address))];
  return (
    <section class="card stack" aria-label={name}>
      <div class="stack tight">
        <div class="row spread">
          <h3>{name}</h3>
          <LogVerdict log={log} />
        </div>
        <p class="muted">{translate(log.identity)}</p>
        {impostors.length > 0 && <p>{t("proof_impostors", { addresses: impostors.join(", ") })}</p>}
      </div>
      {Object.entries(log.violationCounts).map(([rule, count]) => (
        <Breaches key={rule} rule={rule} count={count} samples={log.violations.filter((each) => each.rule === rule)} />
      ))}
      {log.requests > 0 && <Jobs log={log} />}
    </section>
  );
}

function Jobs({ log }: { log: CrawlerLog }): VNode {
  return (
    <table class="logs-jobs">
      <thead>
        <tr>
          <th scope="col">{t("proof_job")}</th>
          <th scope="col">{t("proof_job_requests")}</th>
          <th scope="col">{t("proof_job_paths")}</th>
        </tr>
      </thead>
      <tbody>
        {log.jobs.map(({ job, requests, paths }) => (
          <tr key={job}>
            <th scope="row">{t(`logs_job_${job}`)}</th>
            <td>
              <span class="logs-share" style={{ "--share": requests / log.requests }}>
                {formatNumber(requests)}
              </span>
            </td>
            <td>
              <Paths paths={paths.slice(0, PATHS_AT_FIRST)} />
              {paths.length > PATHS_AT_FIRST && (
                <details>
                  <summary class="muted small">{t("proof_more_paths")}</summary>
                  <Paths paths={paths.slice(PATHS_AT_FIRST)} />
                </details>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Paths({ paths }: { paths: string[] }): VNode {
  return (
    <ul class="plain-list logs-paths">
      {paths.map((path) => (
        <li key={path}>
          <code>{readableAddress(path)}</code>
        </li>
      ))}
    </ul>
  );
}

import type { VNode } from "preact";
import { readableAddress } from "../../../core/base/readable.ts";
import type { CrawlerLog } from "../../../core/tools/logs/log-report.ts";
import { formatNumber } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Breaches } from "./breaches.tsx";

const PATHS_AT_FIRST = 3;

/** What one crawler fetched, where it broke its policy, and how sure we are that it was that crawler. */
export function CrawlerDetails({ log }: { log: CrawlerLog }): VNode {
  const impostors = [...new Set(log.impostors?.samples.map(({ address }) => address))];
  const statuses = Object.entries(log.statuses).map(([status, count]) => `${status}: ${formatNumber(count)}`);
  return (
    <>
      <div class="stack tight">
        <p class="muted">
          {t("proof_operator", { operator: log.operator })} {translate(log.identity)}
        </p>
        {impostors.length > 0 && <p>{t("proof_impostors", { addresses: impostors.join(", ") })}</p>}
        {log.unjudged > 0 && <p>{t("proof_count_unjudged", { count: log.unjudged })}</p>}
        {log.exempt > 0 && <p>{t("proof_count_exempt", { count: log.exempt })}</p>}
      </div>
      {Object.entries(log.violationCounts).map(([rule, count]) => (
        <Breaches key={rule} rule={rule} count={count} samples={log.violations.filter((each) => each.rule === rule)} />
      ))}
      {log.requests > 0 && (
        <>
          <p>
            <strong>{t("proof_statuses")}</strong> {statuses.join(" · ")}
          </p>
          <TopPaths log={log} />
          <Jobs log={log} />
        </>
      )}
    </>
  );
}

function TopPaths({ log }: { log: CrawlerLog }): VNode {
  return (
    <table class="logs-top-paths">
      <thead>
        <tr>
          <th scope="col">{t("traffic_top_paths")}</th>
          <th scope="col">{t(log.topPathsExact ? "traffic_requests" : "proof_at_least")}</th>
        </tr>
      </thead>
      <tbody>
        {log.topPaths.map(({ path, requests }) => (
          <tr key={path}>
            <td>
              <code>{readableAddress(path)}</code>
            </td>
            <td>
              <Share requests={requests} of={log.requests} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ requests, of }: { requests: number; of: number }): VNode {
  return (
    <span class="logs-share" style={{ "--share": requests / of }}>
      {formatNumber(requests)}
    </span>
  );
}

function Jobs({ log }: { log: CrawlerLog }): VNode {
  return (
    <table class="logs-jobs">
      <thead>
        <tr>
          <th scope="col">{t("proof_job")}</th>
          <th scope="col">{t("traffic_requests")}</th>
          <th scope="col">{t("proof_job_paths")}</th>
        </tr>
      </thead>
      <tbody>
        {log.jobs.map(({ job, requests, paths }) => (
          <tr key={job}>
            <th scope="row">{t(`logs_job_${job}`)}</th>
            <td>
              <Share requests={requests} of={log.requests} />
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

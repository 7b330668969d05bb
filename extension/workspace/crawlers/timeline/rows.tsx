import type { VNode } from "preact";
import type { PlannedRequest, Report } from "../../../../core/base/report/schema.ts";
import { t } from "../../../i18n/translate.ts";
import { Address } from "../../../ui/address.tsx";
import { OUTCOME_LOOKS } from "../../../ui/request-list.tsx";
import { isRefusedByRobots } from "../refused-by-robots.ts";
import { formatOffset } from "./format-offset.ts";
import { Mark, markOf } from "./marks.tsx";
import { RequestFacts } from "./request-facts.tsx";
import type { Placed, Run } from "./scale.ts";

type Shared = { report: Report; open: boolean; timed: boolean };

export function RequestRow({ placed, report, open, timed }: Shared & { placed: Placed }): VNode {
  const { request } = placed;
  return (
    <li>
      <details open={open}>
        <summary class="timeline-row">
          <span class="timeline-label">
            <code>
              <Address url={request.url} base={report.url} />
            </code>
            <Caption request={request} time={timed && timeOf([placed])} />
          </span>
          <Track run={[placed]} />
        </summary>
        <RequestFacts request={request} robots={report.robots} />
      </details>
    </li>
  );
}

/** Many like requests as one row, which opens into theirs. */
export function RunRow({ run, ...shared }: Shared & { run: Run }): VNode {
  const [{ request }] = run;
  return (
    <li>
      <details open={shared.open}>
        <summary class="timeline-row">
          <span class="timeline-label">
            <strong>{t("timeline_run", { count: run.length })}</strong>
            <Caption request={request} time={shared.timed && timeOf(run)} />
          </span>
          <Track run={run} />
        </summary>
        <ol class="plain-list timeline-run">
          {run.map((placed, index) => (
            <RequestRow key={index} placed={placed} {...shared} />
          ))}
        </ol>
      </details>
    </li>
  );
}

function timeOf(run: Run): string {
  const from = formatOffset(run[0].request.atSeconds);
  const to = formatOffset((run.at(-1) ?? run[0]).request.atSeconds);
  return from === to ? t("timeline_at", { time: from }) : t("timeline_between", { from, to });
}

function Caption({ request, time }: { request: PlannedRequest; time: string | false }): VNode {
  const { purpose, status, robotsLine } = request;
  const mark = markOf(request);
  const facts = [
    t(`reports_purpose_${purpose}`),
    mark !== "skipped" && time,
    isRefusedByRobots(request) && robotsLine !== null && t("reports_robots_line", { line: robotsLine }),
    status !== null && status !== 200 && `HTTP ${status}`,
    mark === "failed" && status === null && t("reports_no_answer"),
  ];
  return (
    <span class="muted small">
      <span class="timeline-outcome" data-tone={OUTCOME_LOOKS[request.outcome].tone}>
        {t(mark === "predicted" ? "reports_predicted" : `reports_outcome_${mark}`)}
      </span>{" "}
      · {facts.filter(Boolean).join(" · ")}
    </span>
  );
}

/** The wait before a request and its mark. A run has a mark at each end, and a band between them. */
function Track({ run }: { run: Run }): VNode {
  const [{ request, from, at }] = run;
  const until = run.at(-1)?.at ?? at;
  return (
    <span class="timeline-track" aria-hidden="true" data-tone={OUTCOME_LOOKS[request.outcome].tone}>
      <span class="timeline-wait" style={{ "--from": from, "--at": at }} />
      {until > at && <span class="timeline-band" style={{ "--from": at, "--at": until, "--gaps": run.length - 1 }} />}
      {[...new Set([at, until])].map((place) => (
        <span key={place} class="timeline-point" style={{ "--at": place }}>
          <Mark kind={markOf(request)} />
        </span>
      ))}
    </span>
  );
}

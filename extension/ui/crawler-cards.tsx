import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PartialReport, Visit } from "../../core/base/report/schema.ts";
import { CRAWLER_NAMES, type Verdict } from "../../core/base/report/vocabulary.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import { CrawlerVerdict, FirewallDate, useVerdictLooks } from "./crawler-verdict.tsx";
import { PageAnswer } from "./page-answer.tsx";
import { ReasonView } from "./reason.tsx";
import { RequestList } from "./request-list.tsx";
import { Badge } from "./verdict.tsx";
import "./crawler-cards.css";

type Props = { report: PartialReport | null | undefined; earlier?: PartialReport };

/** One card a crawler. One that `report` has not settled shows as being checked, with its `earlier` answer. */
export function CrawlerCards({ report, earlier }: Props): VNode {
  const url = (report ?? earlier)?.url ?? "";
  const looksOf = useVerdictLooks();
  const settled = Object.keys(report?.crawlers ?? {}).length;
  // For the benchmark, which can attach to a popup only after it has opened.
  useLayoutEffect(() => void performance.mark("verdicts", { detail: settled }), [settled]);
  return (
    <div class="crawler-cards">
      {CRAWLER_NAMES.map((name) => {
        const verdict = report?.crawlers[name]?.verdict;
        const visit = report?.crawlers[name] ?? earlier?.crawlers[name];
        return (
          <section
            key={name}
            class="card crawler-card"
            aria-label={name}
            data-crawler={name}
            data-verdict={verdict}
            data-tone={verdict && looksOf({ name, verdict }).tone}
          >
            <div class="row spread" aria-live="polite" aria-atomic="true">
              <h2>{name}</h2>
              {verdict ? <CrawlerVerdict name={name} verdict={verdict} /> : <Checking earlier={visit?.verdict} />}
            </div>
            {visit ? <VisitSummary name={name} visit={visit} url={url} /> : <div class="skeleton" />}
          </section>
        );
      })}
    </div>
  );
}

function Checking({ earlier }: { earlier: Verdict | undefined }): VNode {
  const label = earlier ? t("run_last_time", { verdict: verdictLabel(earlier) }) : t("run_checking");
  return <Badge icon="spinner" tone="neutral" label={label} />;
}

function VisitSummary({ name, visit, url }: { name: string; visit: Visit; url: string }): VNode {
  const [deciding] = visit.reasons;
  const telling =
    deciding?.evidence.filter((citation) => citation.kind !== "response" || citation.status !== 200).slice(0, 1) ?? [];
  return (
    <>
      {deciding && <ReasonView reason={deciding} evidence={telling} />}
      <FirewallDate name={name} reasons={visit.reasons} />
      <PageAnswer name={name} shown={telling} />
      <details>
        <summary class="small muted">{t("ui_requests", { count: visit.requests.length })}</summary>
        <RequestList requests={visit.requests} base={url} />
      </details>
    </>
  );
}

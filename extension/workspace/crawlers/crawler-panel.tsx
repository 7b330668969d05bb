import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Visit } from "../../../core/base/report/schema.ts";
import type { CrawlerName } from "../../../core/base/report/vocabulary.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { formatAddress, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { CrawlerVerdict, FirewallDate } from "../../ui/crawler-verdict.tsx";
import { PageAnswer } from "../../ui/page-answer.tsx";
import { ReasonView } from "../../ui/reason.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { Tag } from "../../ui/tag.tsx";
import type { CurrentAudit } from "../view.ts";
import { ConductList } from "./conduct.tsx";
import { OfferPreview } from "./offer-preview.tsx";
import { hasUses, PageUses } from "./page-uses.tsx";
import { PolicyDetails } from "./policy-details.tsx";
import { Timeline } from "./timeline/timeline.tsx";

/** All that the report says about one crawler. */
export function CrawlerPanel({ name, audit: { input, report } }: { name: CrawlerName; audit: CurrentAudit }): VNode {
  const visit = report.crawlers[name];
  const address = formatAddress(report.url);
  const roster = useMemo(() => rosterWith(input.policies), [input]);
  return (
    <>
      <section class="card stack">
        <div class="row spread">
          <div class="row">
            <h2>{name}</h2>
            <CrawlerVerdict name={name} verdict={visit.verdict} />
            {visit.ownPolicy && <Tag tone="info">{t("own_tag")}</Tag>}
          </div>
          <PageAnswer name={name} shown={visit.reasons.flatMap(({ evidence }) => evidence)} />
        </div>
        <ShortList class="crawler-reasons" items={visit.reasons} first={6}>
          {(reason) => <ReasonView reason={reason} />}
        </ShortList>
        <FirewallDate name={name} reasons={visit.reasons} />
        <PolicyDetails crawler={roster.four[name]} judgedBy={visit.policyId} />
      </section>
      {hasUses(visit) && <PageUses uses={visit.uses} address={address} />}
      <Timeline title={t("crawlers_visit")} note={paceOf(visit)} requests={visit.requests} report={report} />
      {visit.onDemand.length > 0 && (
        <Timeline
          title={t("reports_on_demand")}
          note={t("crawlers_on_demand", { address })}
          requests={visit.onDemand}
          report={report}
        />
      )}
      {visit.offers && <OfferPreview offers={visit.offers} />}
      <ConductList name={name} visit={visit} />
    </>
  );
}

function paceOf({ delaySeconds }: Visit): string {
  return delaySeconds === null ? t("crawlers_no_pace") : t("crawlers_pace", { gap: formatDuration(delaySeconds) });
}

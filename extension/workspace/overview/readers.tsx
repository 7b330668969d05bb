import type { VNode } from "preact";
import { agentsByPurpose } from "../../../core/base/report/answers.ts";
import type { Report } from "../../../core/base/report/schema.ts";
import { CRAWLER_NAMES } from "../../../core/base/report/vocabulary.ts";
import { formatDateTime, formatList } from "../../i18n/format.ts";
import { purposeLabel, tallyLabel, verdictLabel } from "../../i18n/labels.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { SiteState } from "../../site/state.ts";
import { CrawlerVerdict, FirewallDate } from "../../ui/crawler-verdict.tsx";
import { PageAnswer } from "../../ui/page-answer.tsx";
import { viewHref } from "../route.ts";
import { LastKnown } from "./last-known.tsx";

/** `site` is null under a past audit. */
export function Readers({ report, site }: { report: Report; site: SiteState | null }): VNode {
  const earlier = site?.lastKnown.verdicts;
  return (
    <section class="card stack" aria-label={t("overview_readers")}>
      <h3>{t("overview_readers")}</h3>
      <ul class="plain-list overview-rows">
        {CRAWLER_NAMES.map((name) => {
          const { verdict, reasons } = report.crawlers[name];
          return (
            <li key={name} class="stack tight" data-crawler={name} data-verdict={verdict}>
              <div class="row spread">
                <a href={viewHref("crawlers", { crawler: name })}>
                  <strong>{name}</strong>
                </a>
                <CrawlerVerdict name={name} verdict={verdict} />
              </div>
              <p class="muted small">
                {reasons[0] && translate(reasons[0])} <FirewallDate name={name} reasons={reasons} />
              </p>
              <PageAnswer name={name} shown={[]} />
            </li>
          );
        })}
      </ul>
      {earlier && (
        <LastKnown audit={earlier} view="overview">
          {Object.entries(earlier.verdicts)
            .map(([name, verdict]) => `${name}: ${verdictLabel(verdict)}`)
            .join(" · ")}
        </LastKnown>
      )}
      {report.agents && <h4>{t("agents_title")}</h4>}
      <ul class="plain-list small overview-tallies">
        {agentsByPurpose(report).map(({ purpose, tally }) => (
          <li key={purpose}>
            <a href={viewHref("crawlers", { purpose })}>{purposeLabel(purpose)}</a> <span>{tallyLabel(tally)}</span>
          </li>
        ))}
      </ul>
      {site && <Firewall checks={site.firewall} />}
    </section>
  );
}

function Firewall({ checks }: { checks: SiteState["firewall"] }): VNode {
  const [newest] = checks;
  const named = (result: string): string =>
    formatList(checks.flatMap((check) => (check.result === result ? check.name : [])));
  const [refused, served] = [named("refused"), named("served")];
  return (
    <p class="small">
      <a href={viewHref("crawlers")}>{t("firewall_title")}</a>
      {": "}
      {newest ? t("overview_firewall_on", { time: formatDateTime(newest.checkedAt) }) : t("overview_no_firewall")}{" "}
      {refused && t("overview_firewall_refused", { names: refused })}{" "}
      {served && t("overview_firewall_served", { names: served })}
    </p>
  );
}

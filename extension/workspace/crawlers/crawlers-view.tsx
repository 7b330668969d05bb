import type { VNode } from "preact";
import { CRAWLER_NAMES } from "../../../core/base/report/vocabulary.ts";
import { t } from "../../i18n/translate.ts";
import { viewHref } from "../route.ts";
import type { AuditViewProps } from "../view.ts";
import { CrawlerPanel } from "./crawler-panel.tsx";
import { FirewallCheck } from "./firewall-check.tsx";
import { OtherCrawlers } from "./others/other-crawlers.tsx";
import { OwnPolicies } from "./own-policies.tsx";
import { PageCapForm } from "./page-cap-form.tsx";
import { PANEL_ID, tabId, VerdictTabs } from "./verdict-tabs.tsx";
import "./crawlers.css";

export default function CrawlersView({ site, audit, controls, params }: AuditViewProps): VNode {
  const showsOthers = params.has("purpose");
  const address = new URL(audit.report.url).host;
  return (
    <>
      <div class="row spread">
        <h2 class="view-title">{t(showsOthers ? "others_title" : "crawlers_title", { address })}</h2>
        <p class="crawlers-switch">
          <a href={viewHref("crawlers")} aria-current={!showsOthers}>
            {t("crawlers_four")}
          </a>
          <a href={viewHref("crawlers", { purpose: "" })} aria-current={showsOthers}>
            {t("agents_title")}
          </a>
        </p>
      </div>
      {showsOthers ? <OtherCrawlers audit={audit} params={params} /> : <TheFour audit={audit} params={params} />}
      <h2 class="view-title crawlers-tools-title">{t("crawlers_tools")}</h2>
      <div class="crawlers-tools">
        <FirewallCheck site={site} controls={controls} />
        <div class="stack">
          <OwnPolicies audit={audit} controls={controls} />
          {!showsOthers && <PageCapForm used={audit.input.pageCap} controls={controls} />}
        </div>
      </div>
    </>
  );
}

function TheFour({ audit, params }: Pick<AuditViewProps, "audit" | "params">): VNode {
  const chosen = CRAWLER_NAMES.find((name) => name === params.get("crawler")) ?? CRAWLER_NAMES[0];
  return (
    <>
      <VerdictTabs
        crawlers={audit.report.crawlers}
        chosen={chosen}
        onChoose={(crawler) => location.replace(viewHref("crawlers", { crawler }))}
      />
      <div id={PANEL_ID} role="tabpanel" aria-labelledby={tabId(chosen)} class="stack">
        <CrawlerPanel key={`${audit.key} ${chosen}`} name={chosen} audit={audit} />
      </div>
    </>
  );
}

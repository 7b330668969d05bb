import type { VNode } from "preact";
import type { Report } from "../../../core/base/report/schema.ts";
import { USES } from "../../../core/base/report/vocabulary.ts";
import { stanceLabel, useLabel } from "../../../core/tools/export/rights.ts";
import { termsLabel } from "../../i18n/labels.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { SiteState } from "../../site/state.ts";
import { TermsTag } from "../../ui/tag.tsx";
import { viewHref } from "../route.ts";
import { LastKnown } from "./last-known.tsx";

/** What the site says, in its robots.txt, its terms and its signals. `site` is null under a past audit. */
export function Statements({ report, site }: { report: Report; site: SiteState | null }): VNode {
  const { robots, terms, rights } = report;
  const earlier = site?.lastKnown.terms;
  return (
    <section class="card stack" aria-label={t("overview_says")}>
      <h3>{t("overview_says")}</h3>
      <ul class="plain-list overview-rows">
        <li class="stack tight">
          <a href={viewHref("robots")}>{t("workspace_view_robots")}</a>
          <p class="muted small">{t(`reports_robots_${robots.state}`)}</p>
        </li>
        <li class="stack tight">
          <p class="row spread">
            <a href={viewHref("terms")}>{t("reports_terms")}</a>
            <TermsTag verdict={terms.verdict} clauses={terms.clauses} isWished={site?.wanted.statements.terms} />
          </p>
          <p class="muted small">{translate(terms.summary)}</p>
          {earlier && (
            <LastKnown audit={earlier} view="terms">
              {termsLabel({ verdict: earlier.terms })}
            </LastKnown>
          )}
        </li>
        {rights && (
          <li class="stack tight">
            <a href={viewHref("rights")}>{t("rights_title")}</a>
            <ul class="plain-list small overview-tallies">
              {USES.map((use) => (
                <li key={use}>
                  {translate(useLabel(use))} <span>{translate(stanceLabel(rights[use].stance))}</span>
                </li>
              ))}
            </ul>
          </li>
        )}
      </ul>
    </section>
  );
}

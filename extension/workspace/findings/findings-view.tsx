import type { VNode } from "preact";
import { SEVERITIES } from "../../../core/base/report/vocabulary.ts";
import { t } from "../../i18n/translate.ts";
import { EmptyState } from "../../ui/states.tsx";
import { viewHref } from "../route.ts";
import type { AuditViewProps } from "../view.ts";
import { FindingCard } from "./finding-card.tsx";
import { NotFetched } from "./not-fetched.tsx";

export default function FindingsView({ audit, controls }: AuditViewProps): VNode {
  const { findings, missing } = audit.report;
  const gravestFirst = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  return (
    <>
      {findings.length === 0 ? (
        <EmptyState
          icon="check"
          title={t("findingsView_none_title")}
          text={t(missing.length > 0 ? "findingsView_none_so_far" : "reports_no_findings")}
        >
          <a href={viewHref("fix")}>{t("findingsView_change_anyway")}</a>
        </EmptyState>
      ) : (
        <section class="stack">
          <h2>{t("findingsView_title", { count: findings.length })}</h2>
          {gravestFirst.map((finding) => (
            <FindingCard key={finding.id} finding={finding} audit={audit} />
          ))}
        </section>
      )}
      {missing.length > 0 && <NotFetched missing={missing} controls={controls} />}
    </>
  );
}

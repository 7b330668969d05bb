import type { VNode } from "preact";
import { intentsOfFix } from "../../../core/base/report/intent.ts";
import type { Citation, Finding } from "../../../core/base/report/schema.ts";
import { formatList } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Evidence } from "../../ui/evidence.tsx";
import { ReviewControls } from "../reviews/review-controls.tsx";
import { fixHref } from "../route.ts";
import type { CurrentAudit } from "../view.ts";
import { SeverityTag } from "./severity-tag.tsx";
import { FixSnippets, headlineOf } from "./wording.tsx";
import "./findings.css";

const EVIDENCE_IN_VIEW = 3;

export function FindingCard({ finding, audit }: { finding: Finding; audit: CurrentAudit }): VNode {
  const { id, rule, severity, crawlers, evidence, fix } = finding;
  const folded = evidence.slice(EVIDENCE_IN_VIEW);
  const intents = fix ? intentsOfFix(fix) : [];
  const { headline, readers } = headlineOf(finding);
  return (
    <article class="card finding stack" data-rule={rule} data-severity={severity}>
      <div class="stack tight">
        <p class="row small">
          <SeverityTag severity={severity} />
          <span>{formatList(crawlers)}</span>
          <code class="muted">{rule}</code>
        </p>
        <h3>{headline}</h3>
        {readers && <p>{readers}</p>}
        <Citations citations={evidence.slice(0, EVIDENCE_IN_VIEW)} />
        {folded.length > 0 && (
          <details>
            <summary class="small muted">{t("findingsView_more_evidence", { count: folded.length })}</summary>
            <Citations citations={folded} />
          </details>
        )}
      </div>
      {fix && (
        <div class="finding-fix row">
          <div>
            <h4>{t("findingsView_what_to_do")}</h4>
            <p>{translate(fix)}</p>
          </div>
          {intents.length > 0 && (
            <a class="button primary" href={fixHref(intents, audit.id)}>
              {t("findingsView_write_fix")}
            </a>
          )}
        </div>
      )}
      <FixSnippets fix={fix} />
      <ReviewControls site={audit.report.site.name} target={{ kind: "finding", id }} />
    </article>
  );
}

function Citations({ citations }: { citations: Citation[] }): VNode {
  return (
    <div class="stack tight">
      {citations.map((citation, index) => (
        <Evidence key={index} citation={citation} />
      ))}
    </div>
  );
}

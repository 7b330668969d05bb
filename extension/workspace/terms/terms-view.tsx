import type { VNode } from "preact";
import { webUrl } from "../../../core/base/web-url.ts";
import { t } from "../../i18n/translate.ts";
import { savedCopies } from "../../terms/copy.ts";
import { Notice } from "../../ui/notice.tsx";
import { LoadingState } from "../../ui/states.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { NoAudit } from "../no-audit.tsx";
import { navigate } from "../route.ts";
import type { CurrentAudit, ViewProps } from "../view.ts";
import { AuditedTerms } from "./audited-terms.tsx";
import { MissedClauses } from "./missed-clauses.tsx";
import { OtherTerms } from "./other-terms.tsx";
import { TermsScope } from "./scope.ts";
import "./terms.css";

export default function TermsView({ site: state, audit, controls, params }: ViewProps): VNode {
  const [asked, site] = [params.get("audit"), controls.access?.site];
  const saved = useAsync(async () => (audit ? savedCopies(await audit.loadBundle()) : []), [audit?.id]);

  const scope = {
    site: audit?.report.site.name ?? site ?? "",
    report: audit?.report ?? null,
    saved: saved.status === "failed" ? [] : saved.value,
    pin: () => audit && !asked && !params.has("url") && pin(audit),
  };
  return (
    <TermsScope.Provider value={scope}>
      <div class="stack terms-view">
        {audit ? (
          <AuditedTerms report={audit.report} />
        ) : state === undefined ? (
          <LoadingState />
        ) : (
          <NoAudit
            controls={controls}
            gone={asked !== null}
            hasAddress={webUrl(params.get("url") ?? "") !== null}
            text={t("terms_view_no_audit")}
            whileRunning={<LoadingState text={t("run_checking")} />}
          />
        )}
        {saved.status === "failed" && <Notice tone="bad">{saved.error}</Notice>}
        <OtherTerms controls={controls} named={audit?.input.termsUrls ?? []} />
        <MissedClauses />
      </div>
    </TermsScope.Provider>
  );
}

function pin({ id, input, saved }: Pick<CurrentAudit, "id" | "input" | "saved">): void {
  navigate("terms", saved ? { audit: id } : { url: input.url });
}

import type { VNode } from "preact";
import { placeLabel } from "../../../core/tools/logs/labels.ts";
import type { Violation } from "../../../core/tools/logs/log-report.ts";
import { formatDateTime, formatNumber } from "../../i18n/format.ts";
import { ruleText } from "../../i18n/labels.ts";
import { type LabelKey, t, translate } from "../../i18n/translate.ts";
import { ShortList } from "../../ui/short-list.tsx";
import { BasisTag } from "../../ui/tag.tsx";

/** By a violation's sentence, which is the same for every crawler, while the rules' ids are not. */
const TITLES: Record<string, LabelKey> = {
  logs_disallowed: "proof_kind_disallowed",
  logs_too_fast: "proof_kind_too_fast",
  logs_no_backoff: "proof_kind_no_backoff",
  logs_robots_not_first: "proof_kind_robots_not_first",
};

export function breachTitle(violation: Violation | undefined): string {
  return t(TITLES[violation?.key ?? ""] ?? "proof_kind_other");
}

type Props = { rule: string; count: number; samples: Violation[] };

/** The requests that broke one rule. */
export function Breaches({ rule, count, samples }: Props): VNode {
  return (
    <div class="logs-breaches stack tight">
      <div class="row spread">
        <h4>{breachTitle(samples[0])}</h4>
        <span class="small">{t("proof_requests", { count })}</span>
      </div>
      <ShortList class="stack tight" items={samples} first={3}>
        {(violation) => (
          <>
            <p class="muted small">
              {translate(placeLabel(violation))} · {formatDateTime(violation.at)}
            </p>
            <p>
              {translate(violation)} <BasisTag basis={violation.basis} />
            </p>
          </>
        )}
      </ShortList>
      {count > samples.length && (
        <p class="muted small">{t("reports_more", { count: formatNumber(count - samples.length) })}</p>
      )}
      <details class="muted small">
        <summary>
          {t("timeline_rule")} <code>{rule}</code>
        </summary>
        {ruleText(rule)}
      </details>
    </div>
  );
}

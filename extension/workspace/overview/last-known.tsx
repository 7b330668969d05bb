import type { ComponentChildren, VNode } from "preact";
import { formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { AuditSummary } from "../../storage/summary.ts";
import { viewHref } from "../route.ts";

type Props = { audit: AuditSummary; view: string; children: ComponentChildren };

/** A fact that the newest audit could not see, as an earlier one saw it. */
export function LastKnown({ audit, view, children }: Props): VNode {
  return (
    <p class="muted small">
      <a href={viewHref(view, { audit: audit.id })}>
        {t("overview_last_known", { time: formatDateTime(audit.auditedAt) })}
      </a>{" "}
      {children}
    </p>
  );
}

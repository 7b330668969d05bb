import type { VNode } from "preact";
import { formatDateTime } from "../i18n/format.ts";
import { t } from "../i18n/translate.ts";
import { Notice } from "../ui/notice.tsx";
import { viewHref } from "./route.ts";
import type { Subject } from "./use-subject.ts";

/** Says that the audit on show is not how the site stands now, and leads there. */
export function PastNotice({ view, subject: { audit, site } }: { view: string; subject: Subject }): VNode | null {
  if (!audit?.isPast) return null;
  const time = formatDateTime(audit.report.auditedAt);
  const now = site?.audit && (
    <a class="button" href={viewHref(view, { url: site.audit.input.url })}>
      {t("workspace_show_now")}
    </a>
  );
  return (
    <Notice tone="warn" action={now}>
      <strong>{t(audit.input.robotsTxt === undefined ? "workspace_past" : "workspace_of_draft", { time })}</strong>{" "}
      {site?.audit && t("workspace_newest_is", { time: formatDateTime(site.audit.report.auditedAt) })}
    </Notice>
  );
}

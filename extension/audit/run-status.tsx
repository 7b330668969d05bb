import type { VNode } from "preact";
import type { Report } from "../../core/base/report/schema.ts";
import { formatAddress, formatDateTime } from "../i18n/format.ts";
import { type LabelKey, t } from "../i18n/translate.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { EmptyState } from "../ui/states.tsx";
import type { Run } from "./run.ts";
import type { SiteAccess } from "./site-access.ts";
import type { AuditControls } from "./use-audit.ts";

/** One line: what the audit is fetching, or when the one on show was made, and where if not on this page. */
export function runStatus(url: string, run: Run | undefined, report: Report | undefined): string {
  if (run?.status !== "running") {
    if (!report) return "";
    const [time, address] = [formatDateTime(report.auditedAt), formatAddress(report.url)];
    return report.url === url ? t("run_audited_at", { time }) : t("run_audited_elsewhere", { time, address });
  }
  if (run.fetching) return t("run_fetching", { count: run.requests, address: formatAddress(run.fetching, url) });
  return t(run.requests === 0 ? "run_waiting" : "run_judging");
}

/** Audit again, or cancel. It stays one button, so that it keeps the focus. */
export function RunButton({ controls, label = "run_again" }: { controls: AuditControls; label?: LabelKey }): VNode {
  const { run, start, cancel } = controls;
  const running = run?.status === "running";
  return (
    <Button icon={running ? "spinner" : "refresh"} onClick={() => (running ? cancel() : start())}>
      {t(running ? "ui_cancel" : label)}
    </Button>
  );
}

/** Why the audit did not run, end or get saved, and the other sites that it needs. */
export function RunNotices({ controls: { run, refused, start } }: { controls: AuditControls }): VNode {
  const done = run?.status === "done" ? run : undefined;
  return (
    <>
      {refused && <Notice tone="warn">{t("run_refused", { site: refused })}</Notice>}
      {run?.status === "failed" && <Notice tone="bad">{run.error}</Notice>}
      {run?.status === "cancelled" && <Notice tone="neutral">{t("run_cancelled")}</Notice>}
      {done?.unsaved && <Notice tone="warn">{done.unsaved.why}</Notice>}
      {done && done.wanted.length > 0 && <OtherSites wanted={done.wanted} onAllow={(other) => start({}, other)} />}
    </>
  );
}

function OtherSites({ wanted, onAllow }: { wanted: SiteAccess[]; onAllow: (other: SiteAccess) => void }): VNode {
  const buttons = wanted.map((other) => (
    <Button key={other.site} onClick={() => onAllow(other)}>
      {t("run_allow_host", { site: other.site })}
    </Button>
  ));
  return <Notice action={buttons}>{t("run_other_sites")}</Notice>;
}

export function QueryNotice({ onAuditExact }: { onAuditExact: () => void }): VNode {
  return <Notice action={<Button onClick={onAuditExact}>{t("run_query_exact")}</Button>}>{t("run_query")}</Notice>;
}

/** Says why an audit needs access to the site, before the browser asks. */
export function AskForAccess({ site, onAllow }: { site: string; onAllow: () => void }): VNode {
  return (
    <EmptyState icon="globe" title={t("run_ask_title", { site })} text={t("run_ask_why")}>
      <Button kind="primary" onClick={() => onAllow()}>
        {t("run_ask_allow")}
      </Button>
      <p class="muted small">{t("run_ask_privacy")}</p>
    </EmptyState>
  );
}

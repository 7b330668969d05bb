import type { VNode } from "preact";
import browser from "webextension-polyfill";
import { t } from "../i18n/translate.ts";
import { send } from "../messaging/send.ts";
import type { SiteState } from "../site/state.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import { AttentionMark } from "../ui/attention-mark.tsx";
import { Button } from "../ui/button.tsx";
import { Tag, TermsTag } from "../ui/tag.tsx";
import { useAsync } from "../ui/use-async.ts";
import { viewHref } from "../workspace/route.ts";

/** Chromium's own API, which the polyfill does not know. */
declare const chrome: { sidePanel?: { open(options: { windowId: number }): Promise<void> } };

type Props = { windowId: number; url?: string; site?: SiteState | null };

/** What else the audit found, and the ways to the workspace, which shows it. */
export function Footer({ windowId, url, site }: Props): VNode {
  const report = site?.audit?.report;
  const unmet = site?.wishes.filter(({ met }) => met === false).length ?? 0;
  const reasons = useAsync(() => send("badge.reasons", {}), []).value ?? [];
  const needsSync = reasons.length > 0;
  const openTab = (view: string = ""): Promise<unknown> =>
    browser.tabs.create({ url: `/workspace.html${viewHref(view, url ? { url } : {})}` });
  const openPanel = async (): Promise<unknown> => (chrome.sidePanel ?? firefoxSidebar).open({ windowId });
  return (
    <footer class="row">
      {report && (
        <p class="row small">
          <span class="muted">{t("popup_terms")} </span>
          <TermsTag
            verdict={report.terms.verdict}
            clauses={report.terms.clauses}
            isWished={site?.wanted.statements.terms}
          />
          {report.findings.length > 0 && (
            <Tag tone="info">{t("popup_findings", { count: report.findings.length })}</Tag>
          )}
          {unmet > 0 && <Tag tone="bad">{t("ui_wishes_unmet", { count: unmet })}</Tag>}
        </p>
      )}
      {/* Chromium would open the tab in an ordinary window, which saves audits. */}
      {!inPrivateWindow() && (
        <Button kind="quiet" icon="external" onClick={() => openTab(needsSync ? "sync" : "").then(closePopup)}>
          {t(needsSync ? "workspace_view_sync" : "popup_open_tab")}
          <AttentionMark reasons={reasons} />
        </Button>
      )}
      {/* Some browsers that are built on Chromium have no side panel. */}
      <Button
        icon="panel"
        onClick={() =>
          openPanel()
            .catch(() => openTab())
            .then(closePopup)
        }
      >
        {t("popup_open_panel")}
      </Button>
    </footer>
  );
}

const firefoxSidebar = { open: (): Promise<void> => browser.sidebarAction.open() };

function closePopup(): void {
  window.close();
}

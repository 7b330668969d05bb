import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import browser from "webextension-polyfill";
import { readableAddress } from "../../core/base/readable.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { QueryNotice, RunButton, RunNotices, runStatus } from "../audit/run-status.tsx";
import { siteAccess } from "../audit/site-access.ts";
import { askAndAudit } from "../audit/use-audit.ts";
import { errorText, t } from "../i18n/translate.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import { Button } from "../ui/button.tsx";
import { Notice } from "../ui/notice.tsx";
import { useTyped } from "../ui/use-typed.ts";
import { navigate, type Route, viewHref } from "./route.ts";
import type { Subject } from "./use-subject.ts";
import type { Place } from "./workspace.tsx";

type Props = { place: Place; route: Route; subject: Subject };

/** The current address, which the user can type over, and its audit's progress. */
export function Header({ place, route, subject }: Props): VNode {
  const { url, auditedUrl, audit, controls } = subject;
  const shown = readableAddress(url ?? "");
  const [typed, setTyped] = useTyped(`address ${shown}`, shown);
  const [problem, setProblem] = useState<string | null>(null);
  const running = controls.run?.status === "running";
  const status = url && runStatus(url, controls.run, audit?.report);
  useEffect(() => setProblem(null), [running, url]);

  async function auditAddress(text: string): Promise<void> {
    try {
      const address = siteUrl(text);
      const access = siteAccess(address);
      const granted = askAndAudit(address, access);
      setProblem(null);
      setTyped(shown);
      if (address !== url || route.params.has("audit")) navigate(route.view, { url: address });
      if (!(await granted)) setProblem(t("run_refused", { site: access.site }));
    } catch (error) {
      setProblem(errorText(error));
    }
  }

  return (
    <header class="stack tight">
      <form
        class="workspace-address"
        onSubmit={(event) => {
          event.preventDefault();
          void auditAddress(typed);
        }}
      >
        <h1 class={place === "panel" ? "visually-hidden" : "row"}>
          <img src="/logo.svg" alt="" width="24" height="24" />
          wouldread
        </h1>
        <input
          type="text"
          required
          inputMode="url"
          spellcheck={false}
          aria-label={t("workspace_address")}
          placeholder={t("workspace_address_example")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {typed === shown && (audit || running) ? (
          <RunButton
            controls={controls}
            label={audit?.input.url === auditedUrl || auditedUrl !== url ? "run_again" : "run_this_page"}
          />
        ) : (
          <Button kind="primary" type="submit">
            {t("workspace_audit")}
          </Button>
        )}
      </form>
      <div class="workspace-status small">
        <p class="muted truncate">{status}</p>
        {place === "panel" && <PanelLinks route={route} url={url} />}
      </div>
      {problem && <Notice tone="warn">{problem}</Notice>}
      {url && auditedUrl !== url && !running && <QueryNotice onAuditExact={() => auditAddress(url)} />}
      <RunNotices controls={controls} />
    </header>
  );
}

function PanelLinks({ route: { view, params }, url }: { route: Route; url: string | null }): VNode {
  const pinned = params.has("url") || params.has("audit");
  const inTab = browser.runtime.getURL(`/workspace.html${viewHref(view, url && !pinned ? { url } : {})}`);
  return (
    <>
      {pinned && <a href={`#/${view}`}>{t("workspace_follow_tab")}</a>}
      {/* Chromium would open the tab in an ordinary window, which saves audits. */}
      {!inPrivateWindow() && (
        <a href={inTab} target="_blank" rel="noreferrer">
          {t("workspace_open_tab")}
        </a>
      )}
    </>
  );
}

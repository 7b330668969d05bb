import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readableAddress } from "../../core/base/readable.ts";
import { isGranted } from "../audit/permissions.ts";
import { STARTING } from "../audit/run.ts";
import { AskForAccess, QueryNotice, RunButton, RunNotices, runStatus } from "../audit/run-status.tsx";
import { useAudit, useRun } from "../audit/use-audit.ts";
import { pageAnswersIn } from "../site/page.ts";
import { forOtherVerdicts, SiteScope, scopeOf } from "../site/scope.ts";
import { FROM_BACKGROUND, usePageAnswers, useSite } from "../site/use-site.ts";
import { Address } from "../ui/address.tsx";
import { CrawlerCards } from "../ui/crawler-cards.tsx";
import { useAsync } from "../ui/use-async.ts";
import { Footer } from "./footer.tsx";
import { NotChecked } from "./not-checked.tsx";
import { Purposes } from "./purposes.tsx";

/** `url` is the tab's. `auditedUrl` is the homepage, where that has a query and the user has not asked for it. */
type Props = { url: string; auditedUrl: string; windowId: number; onAuditExact: () => void };

/** Audits a granted site as soon as it shows. The site's last state stands in wherever there is no new one. */
export function SiteAudit({ url, auditedUrl, windowId, onAuditExact }: Props): VNode | null {
  const controls = useAudit(auditedUrl, useRun(url));
  const { access, run, start } = controls;
  const { site, unsaved } = useSite(url, run, FROM_BACKGROUND);
  // The browser answers sooner than a background that has to wake.
  const granted = useAsync(() => isGranted(auditedUrl), []).value;
  const shown = run ?? STARTING;
  const running = shown.status === "running";
  const asking = access && !access.granted;
  const audit = asking ? undefined : site.value?.audit;
  const settled = usePageAnswers(url, running ? undefined : audit, unsaved);

  // Only on opening: after a grant, the background starts the audit itself.
  useLayoutEffect(() => void controls.startIfGranted(), []);

  if (!granted && !access && !run) return null;
  const report = audit?.report;
  const soFar = running && shown.report?.url === url ? pageAnswersIn(shown.report) : undefined;
  const scope = scopeOf(site.value, { url, isInTab: true, answers: settled ?? soFar });
  const hasCards = !asking && (running || report !== undefined);
  return (
    <div class={hasCards ? "popup wide" : "popup"}>
      <header>
        <img src="/logo.svg" alt="wouldread" width="28" height="28" />
        <div>
          <h1 title={readableAddress(url)}>
            <Address url={url} />
          </h1>
          {!asking && <p class="muted small truncate">{runStatus(url, shown, report)}</p>}
        </div>
        {!asking && <RunButton controls={{ ...controls, run: shown }} />}
      </header>
      <main class="stack">
        <RunNotices controls={controls} />
        {auditedUrl !== url && !asking && <QueryNotice onAuditExact={onAuditExact} />}
        {asking && <AskForAccess site={access.site} onAllow={start} />}
        {!running && report && !(run?.status === "done" && run.wanted.length > 0) && <NotChecked report={report} />}
        {hasCards && (
          <SiteScope.Provider value={running ? forOtherVerdicts(scope) : scope}>
            <CrawlerCards report={running ? shown.report : report} earlier={report} />
          </SiteScope.Provider>
        )}
        {!running && report && <Purposes url={url} report={report} />}
      </main>
      <Footer windowId={windowId} url={url} site={running || asking ? undefined : site.value} />
    </div>
  );
}

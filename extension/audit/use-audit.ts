import { useEffect, useState } from "preact/hooks";
import browser, { type Runtime } from "webextension-polyfill";
import { siteIdOf } from "../../core/base/site-id.ts";
import { VERSION } from "../../core/base/version.ts";
import { errorText, t } from "../i18n/translate.ts";
import { isOwnPage } from "../messaging/own-page.ts";
import { send } from "../messaging/send.ts";
import { inPrivateWindow } from "../storage/private-window.ts";
import { useAsync, useSource } from "../ui/use-async.ts";
import { requestAccess } from "./permissions.ts";
import type { AuditOptions, Run, RunEvent } from "./run.ts";
import type { SiteAccess } from "./site-access.ts";

export type AuditControls = {
  /** Undefined until the background has answered. */
  access: (SiteAccess & { granted: boolean; refused: boolean }) | undefined;
  /** The site that the user just declined to grant. */
  refused: string | null;
  /** The audit that is running, or that ended while this page watched. */
  run: Run | undefined;
  /** Call it in a click: it asks for the site, or for `other`, where that is not granted yet. */
  start: (options?: AuditOptions, other?: SiteAccess) => void;
  /** Needs no click, and does not wait for `access`. */
  startIfGranted: () => void;
  cancel: () => void;
};

/** The background's audit of an address's site, on whichever page and from whichever view it was started. */
export function useRun(url: string | null): Run | undefined {
  return useSource<Run>((next, fail) => (url ? watchRun(url, next, fail) : undefined), [url && siteIdOf(url)]).value;
}

/** Starts an audit of an address, and cancels the `run` of its site. */
export function useAudit(url: string | null, run: Run | undefined): AuditControls {
  const grants = useGrantCount();
  const access = useAsync(async () => (url ? accessTo(url) : undefined), [url && new URL(url).origin, grants]);
  const [attempt, setAttempt] = useState<{ url: string; refused?: string; error?: string }>();
  const own = attempt?.url === url ? attempt : undefined;
  const error = own?.error ?? (access.status === "failed" ? access.error : undefined);

  const running = run?.status === "running";
  useEffect(() => {
    if (running) setAttempt(undefined);
  }, [running]);

  function start(options: AuditOptions = {}, other?: SiteAccess): void {
    if (!url || !access.value) return;
    const asked = other ?? access.value;
    const started =
      other || !access.value.granted ? askAndAudit(url, asked, options) : send("audit.run", { url, ...options });
    setAttempt(undefined);
    started.then((granted) => granted === false && setAttempt({ url, refused: asked.site }), showFailure);
  }

  function showFailure(thrown: unknown): void {
    if (url) setAttempt({ url, error: errorText(thrown) });
  }

  return {
    access: access.value,
    refused: own?.refused ?? (access.value?.refused ? access.value.site : null),
    run: error ? { status: "failed", error } : run,
    start,
    startIfGranted: () => url && send("audit.runIfGranted", { url }).catch(showFailure),
    cancel: () => url && send("audit.cancel", { url }),
  };
}

/** Asks for a site and audits `url` if it is granted. Call it in a click, before any `await`. */
export async function askAndAudit(url: string, { pattern }: SiteAccess, options: AuditOptions = {}): Promise<boolean> {
  // The prompt can close the popup, so the background is told first and starts on the grant.
  const told = send("audit.startOnGrant", { url, pattern, fromPopup: location.pathname === "/popup.html", ...options });
  const [granted] = await Promise.all([requestAccess([pattern]), told]);
  if (!granted) await send("audit.cancel", { url });
  return granted;
}

/** Chromium keeps the old background of an unpacked extension whose files were replaced, even over a restart. */
async function accessTo(url: string): Promise<AuditControls["access"]> {
  const { engine, ...access } = await send("audit.access", { url });
  if (engine !== VERSION) throw new Error(t("run_old_background"));
  return access;
}

function watchRun(url: string, next: (run: Run) => void, fail: (error: unknown) => void): () => void {
  let heard = false;
  const listener = (message: unknown, sender: Runtime.MessageSender): undefined => {
    if (!isOwnPage(sender) || !isRunEvent(message)) return;
    if (message.siteId !== siteIdOf(url) || message.privateWindow !== inPrivateWindow()) return;
    heard = true;
    next(message.run);
  };
  browser.runtime.onMessage.addListener(listener);
  send("audit.current", { url }).then((run) => run && !heard && next(run), fail);
  return () => browser.runtime.onMessage.removeListener(listener);
}

function isRunEvent(message: unknown): message is RunEvent {
  return typeof message === "object" && message !== null && "event" in message && message.event === "run";
}

/** Goes up whenever a site is granted or taken away. */
function useGrantCount(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const changed = (): void => setCount((before) => before + 1);
    const events = [browser.permissions.onAdded, browser.permissions.onRemoved];
    for (const event of events) event.addListener(changed);
    return () => {
      for (const event of events) event.removeListener(changed);
    };
  }, []);
  return count;
}

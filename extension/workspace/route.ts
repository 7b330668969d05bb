import { useEffect, useState } from "preact/hooks";
import type { Intent } from "../../core/base/report/intent.ts";

/** `#/terms?url=…` shows an address's site as it stands, and `#/terms?audit=ID` one audit. Views may add parameters. */
export type Route = { view: string; params: URLSearchParams };

export function useRoute(): Route {
  const [, setHash] = useState(location.hash);
  useEffect(() => {
    const changed = (): void => setHash(location.hash);
    changed();
    addEventListener("hashchange", changed);
    return () => removeEventListener("hashchange", changed);
  }, []);
  return currentRoute();
}

/** A link to a view. It keeps the current site or audit, unless `params` names a `url` or an `audit`. */
export function viewHref(view: string, params: Record<string, string> = {}): string {
  const current = "url" in params || "audit" in params ? [] : [...currentRoute().params];
  const kept = current.filter(([name]) => name === "url" || name === "audit");
  const query = new URLSearchParams([...kept, ...Object.entries(params)]).toString();
  return `#/${view}${query && `?${query}`}`;
}

export function navigate(view: string, params?: Record<string, string>): void {
  location.hash = viewHref(view, params);
}

function currentRoute(): Route {
  const [, view = "", query = ""] = /^#\/([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  // Bookmarks from when the other crawlers had a view of their own.
  if (view === "bots") return { view: "crawlers", params: new URLSearchParams(`${query}&purpose=`) };
  return { view, params: new URLSearchParams(query) };
}

/** A link to the fix view with these intents filled in. Intents that name a line need the audit that counted it. */
export function fixHref(intents: Intent[], auditId?: string): string {
  return viewHref("fix", { intents: JSON.stringify(intents), ...(auditId && { from: auditId }) });
}

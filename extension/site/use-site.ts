import { useMemo } from "preact/hooks";
import { siteIdOf } from "../../core/base/site-id.ts";
import type { Run, RunResult } from "../audit/run.ts";
import { send } from "../messaging/send.ts";
import type { StoredReport } from "../storage/summary.ts";
import { type Loaded, useAsync, useSource } from "../ui/use-async.ts";
import { type PageAnswers, pageAnswersIn } from "./page.ts";
import type { SiteState, Unsaved } from "./state.ts";

export type SiteSource = {
  load: (url: string, unsaved: Unsaved | undefined) => Promise<SiteState>;
  /** Calls `load` now, and whenever the site's rows change. Gives the function that stops it. */
  follow: (siteId: string, load: () => void) => (() => void) | undefined;
};

/** For the popup, which loads no database code. */
export const FROM_BACKGROUND: SiteSource = {
  load: (url, unsaved) => send("site.state", { url, unsaved }),
  follow: (_, load) => void load(),
};

export type WatchedSite = { site: Loaded<SiteState | null>; unsaved: Unsaved | undefined };

/** The state of an address's site. An audit that ends brings the new state along, so the old one never shows as new. */
export function useSite(url: string | null, run: Run | undefined, source: SiteSource): WatchedSite {
  const id = url && siteIdOf(url);
  const last = useMemo<{ done?: RunResult & { status: "done" } }>(() => ({}), [id]);
  if (run?.status === "done") last.done = run;
  const { done } = last;
  const unsaved = useMemo(() => (done?.unsaved ? { id: done.audit.id, ...done.unsaved.bundle } : undefined), [done]);

  const asked = useSource<SiteState | null>(
    (next, fail) => {
      if (!url || !id) return void next(null);
      let loads = 0;
      return source.follow(id, () => {
        const load = ++loads;
        source.load(url, unsaved).then((state) => load === loads && next(state), fail);
      });
    },
    [id, done],
  );
  return { site: asked.status === "loading" && done ? { status: "ready", value: done.site } : asked, unsaved };
}

/** What the site's audit says of one page, which need not be the page that it audited. */
export function usePageAnswers(
  url: string | null,
  audit: StoredReport | null | undefined,
  unsaved: Unsaved | undefined,
): PageAnswers | undefined {
  const isAudited = audit?.report.url === url;
  const other = useAsync(
    async () => (url && audit && !isAudited ? send("site.page", { url, unsaved }) : null),
    [url, audit],
  );
  return isAudited ? pageAnswersIn(audit.report) : (other.value ?? undefined);
}

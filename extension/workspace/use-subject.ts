import { liveQuery } from "dexie";
import { useMemo } from "preact/hooks";
import type { Bundle } from "../../core/audit/bundle.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { withoutAsking } from "../audit/tab.ts";
import { type AuditControls, useAudit, useRun } from "../audit/use-audit.ts";
import { t } from "../i18n/translate.ts";
import { type Probed, withRefusals } from "../site/firewall.ts";
import { type Scope, scopeOf } from "../site/scope.ts";
import { refusalsIn, type SiteState, savedState } from "../site/state.ts";
import { FROM_BACKGROUND, type SiteSource, usePageAnswers, useSite } from "../site/use-site.ts";
import { loadBundle } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import type { StoredReport } from "../storage/summary.ts";
import { useLiveQuery } from "../storage/use-live-query.ts";
import type { Loaded } from "../ui/use-async.ts";
import { navigate, type Route } from "./route.ts";
import { useTabUrl } from "./use-tab-url.ts";
import type { CurrentAudit } from "./view.ts";

/** What the workspace is looking at. */
export type Subject = {
  /** The page: the tab's, the route's, or that of the route's audit. */
  url: string | null;
  /** What `controls` audits: the homepage, where the page's query keeps us from fetching it unasked. */
  auditedUrl: string | null;
  loaded: Loaded<unknown>;
  site: SiteState | null | undefined;
  /** The site's newest audit, or the one that the route names. */
  audit: CurrentAudit | null;
  scope: Scope;
  controls: AuditControls;
};

const FROM_DATABASE: SiteSource = {
  async load(url, unsaved): Promise<SiteState> {
    const saved = await savedState(url, unsaved);
    return refusalsIn(saved).length > 0 ? FROM_BACKGROUND.load(url, unsaved) : saved;
  },
  follow(siteId, load): () => void {
    const rows = liveQuery(() => Promise.all([db.sites.get(siteId), db.audits.where({ siteId }).primaryKeys()]));
    const subscription = rows.subscribe({ next: load, error: load });
    return () => subscription.unsubscribe();
  },
};

/** The site of the route's stored audit, else of its address, else of the tab where the workspace is beside one. */
export function useSubject({ view, params }: Route, followsTab: boolean): Subject {
  const id = params.get("audit");
  const tabUrl = useTabUrl(followsTab && !id && !params.has("url"));
  const named = useLiveQuery(async () => (id ? db.reports.get(id) : undefined), [id]);
  const url = id ? (named.value?.input.url ?? null) : (tabUrl ?? webUrl(params.get("url") ?? ""));
  const run = useRun(url);
  const { site: loadedSite, unsaved } = useSite(url, run, FROM_DATABASE);
  const site = named.status === "loading" ? undefined : loadedSite.value;

  const isPast = id !== null && site?.audit?.id !== id;
  const shown = isPast ? site && named.value : site?.audit;
  const refusals = site && !isPast ? refusalsIn(site) : [];
  const audit = useCurrentAudit(shown, { isPast, refusals, unsaved: unsaved?.id === shown?.id ? unsaved : undefined });
  const answers = usePageAnswers(url, audit, unsaved);

  const auditedUrl = url && (audit?.input.url === url ? url : withoutAsking(url));
  const controls = useAudit(auditedUrl, run);
  // A stored audit stays on show until the user audits its address again.
  const start: AuditControls["start"] = (...args) => {
    controls.start(...args);
    if (id && url) navigate(view, { url });
  };

  return {
    url,
    auditedUrl,
    loaded: named.status === "ready" ? loadedSite : named,
    site,
    audit,
    scope: scopeOf(isPast ? null : site, url ? { url, isInTab: tabUrl !== null, answers } : null),
    controls: { ...controls, start },
  };
}

type Setting = { isPast: boolean; refusals: Probed[]; unsaved: Bundle | undefined };

function useCurrentAudit(stored: StoredReport | null | undefined, setting: Setting): CurrentAudit | null {
  const { isPast, refusals, unsaved } = setting;
  const key = stored && [stored.id, isPast, ...refusals.map(({ name, auditId }) => name + auditId)].join();
  return useMemo(() => {
    if (!stored || !key) return null;
    const load = async (): Promise<Bundle> => {
      const bundle = unsaved ?? (await loadBundle(stored.id));
      if (!bundle) throw new Error(t("workspace_gone_title"));
      return bundle;
    };
    const loadEvidence: CurrentAudit["loadEvidence"] = async () => withRefusals(await load(), refusals);
    return { ...stored, key, isPast, refusals, saved: !unsaved, loadBundle: load, loadEvidence };
  }, [key]);
}

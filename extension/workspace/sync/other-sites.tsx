import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { usePages } from "../../ui/use-pages.tsx";
import { LinkList } from "./links.tsx";
import { Part } from "./part.tsx";
import { SiteChanges } from "./site-changes.tsx";
import { SyncedList } from "./synced-item.tsx";
import { hasNews, type TeamSite } from "./team-sites.ts";
import { UnsentReviews } from "./unsent-reviews.tsx";
import { WatchItem } from "./watch-item.tsx";

/** Sites with news come first, and stay there while the view is open. */
export function OtherSites({ settings, sites }: { settings: SyncSettings; sites: TeamSite[] }): VNode {
  const first = useRef(new Set<string>()).current;
  for (const { id } of sites.filter(hasNews)) first.add(id);
  const { page, pager } = usePages(sites.toSorted((one, other) => +first.has(other.id) - +first.has(one.id)));
  return (
    <section class="card stack" aria-label={t("syncing_team")} tabIndex={-1}>
      <h2>{t("syncing_team")}</h2>
      {sites.length === 0 && <p class="muted">{t("syncing_team_empty")}</p>}
      {page.map((site) => (
        <Part key={site.id} title={site.id}>
          <SyncedList settings={settings} audits={site.audits} first={1} />
          {site.unsent && <UnsentReviews settings={settings} unsent={site.unsent} />}
          {site.links.length > 0 && <h4>{t("syncing_links")}</h4>}
          <LinkList settings={settings} site={site} />
          {site.watches.length + site.changes.length > 0 && <h4>{t("syncing_watching")}</h4>}
          {site.watches.map((watch) => (
            <WatchItem key={watch.id} settings={settings} watch={watch} />
          ))}
          <SiteChanges changes={site.changes} first={1} />
        </Part>
      ))}
      {pager}
    </section>
  );
}

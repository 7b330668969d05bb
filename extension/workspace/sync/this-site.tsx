import type { VNode } from "preact";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { t } from "../../i18n/translate.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { LinkList, NewLink } from "./links.tsx";
import { Part } from "./part.tsx";
import { SiteChanges } from "./site-changes.tsx";
import { SyncedList } from "./synced-item.tsx";
import type { TeamSite } from "./team-sites.ts";
import { type ShownAudit, ThisAudit } from "./this-audit.tsx";
import { UnsentReviews } from "./unsent-reviews.tsx";
import { WatchItem } from "./watch-item.tsx";
import { NewWatch, WatchWishes } from "./watch-wishes.tsx";

type Props = {
  settings: SyncSettings;
  site: TeamSite | null;
  shown: ShownAudit | null;
  /** The address of the open audit, where the database does not hold that. */
  unsavedUrl: string | undefined;
  wishes: Wish[];
};

export function ThisSite({ site, ...props }: Props): VNode {
  const { settings, shown, unsavedUrl } = props;
  return (
    <section class="card stack" aria-label={t("workspace_this_site")} tabIndex={-1}>
      <h2>{site ? t("syncing_this_site", { site: site.id }) : t("workspace_this_site")}</h2>
      {shown ? (
        <ThisAudit settings={settings} shown={shown} />
      ) : (
        <p class="muted">{t(unsavedUrl ? "syncing_not_saved" : "syncing_no_audit")}</p>
      )}
      {site && <OnServer {...props} site={site} />}
    </section>
  );
}

function OnServer({ settings, site, shown, unsavedUrl, wishes }: Props & { site: TeamSite }): VNode {
  const { audits, links, watches, changes, unsent } = site;
  const others = audits.filter(({ id }) => id !== shown?.synced?.id);
  const url = shown?.audit.url ?? unsavedUrl ?? audits[0]?.url;
  return (
    <>
      {unsent && (
        <Part title={t("syncing_reviews")}>
          <UnsentReviews settings={settings} unsent={shown?.synced ? { ...unsent, auditId: shown.audit.id } : unsent} />
        </Part>
      )}
      {audits.length > 0 && (
        <Part title={t("syncing_links")}>
          {links.length === 0 && <p class="muted">{t("syncing_links_none")}</p>}
          <LinkList settings={settings} site={site} />
          {shown?.synced ? (
            <NewLink settings={settings} audit={shown.synced} />
          ) : (
            <p class="muted small">{t("syncing_links_send_first")}</p>
          )}
        </Part>
      )}
      {(url || watches.length + changes.length > 0) && (
        <Part title={t("syncing_watching")}>
          {watches.length === 0 && url && <NewWatch settings={settings} url={url} wishes={wishes} />}
          {watches.map((watch) => (
            <WatchItem key={watch.id} settings={settings} watch={watch}>
              <WatchWishes settings={settings} watch={watch} wishes={wishes} />
            </WatchItem>
          ))}
          <SiteChanges changes={changes} first={3} />
        </Part>
      )}
      {others.length > 0 && (
        <Part title={t("syncing_other_audits")}>
          <SyncedList settings={settings} audits={others} first={3} />
        </Part>
      )}
    </>
  );
}

import type { VNode } from "preact";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { t } from "../../i18n/translate.ts";
import { db } from "../../storage/database.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { viewHref } from "../route.ts";

/** The way to what this browser keeps of the site. Reviews hold for its whole `domain`. */
export function SavedWork({ siteId, domain }: { siteId: string; domain: string }): VNode | null {
  const counts = useLiveQuery(async () => {
    const [audits, files, reviews] = await Promise.all([
      db.audits.where({ siteId }).count(),
      db.drafts.orderBy("robotsUrl").keys(),
      db.reviews.where({ site: domain }).count(),
    ]);
    return { audits, drafts: files.filter((url) => siteIdOf(String(url)) === siteId).length, reviews };
  }, [siteId, domain]).value;
  if (!counts) return null;
  const { audits, drafts, reviews } = counts;
  return (
    <p class="row small overview-saved">
      {audits > 0 && <a href={viewHref("history", { site: siteId })}>{t("overview_audits", { count: audits })}</a>}
      {drafts > 0 && <a href={viewHref("robots")}>{t("overview_drafts", { count: drafts })}</a>}
      {reviews > 0 && <a href={viewHref("terms")}>{t("overview_reviews", { count: reviews })}</a>}
    </p>
  );
}

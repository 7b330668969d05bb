import type { VNode } from "preact";
import { t } from "../../i18n/translate.ts";
import type { Unsent } from "../../sync/marks.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { SendButton } from "./preview.tsx";

export function UnsentReviews({ settings, unsent }: { settings: SyncSettings; unsent: Unsent }): VNode {
  const { auditId, reviews, withdrawn, queued } = unsent;
  const count = reviews.length + withdrawn.length;
  if (queued) return <p class="muted">{t("syncing_reviews_queued", { count })}</p>;
  return (
    <>
      <p>{t("syncing_mark_reviews", { count })}</p>
      <SendButton settings={settings} auditId={auditId} kind="decisions" isMain>
        {t("syncing_preview_reviews")}
      </SendButton>
    </>
  );
}

import type { VNode } from "preact";
import { splitManaged } from "../../../core/read/robots/managed.ts";
import { t } from "../../i18n/translate.ts";
import { Notice } from "../../ui/notice.tsx";
import type { LiveFile } from "./open-draft.ts";
import type { Drafts } from "./use-drafts.ts";

/** Null where the live file is not known. */
type Props = { drafts: Drafts; live: LiveFile | null };

/** What has happened to the open draft, and to the file under it. */
export function DraftNotices({ drafts: { current, unsaved, news }, live }: Props): VNode {
  const { lines } = splitManaged(current?.text ?? live?.text ?? "");
  return (
    <>
      {lines > 0 && <Notice>{t("draft_managed", { lines })}</Notice>}
      {unsaved && current && (
        <Notice tone="warn">
          {unsaved} {t("draft_keep_a_copy")}
        </Notice>
      )}
      {news && <Notice tone="warn">{t(`draft_news_${news}`)}</Notice>}
      {current && live && current.base !== live.text && current.text !== live.text && (
        <Notice tone="warn">
          {t(live.seenAt > (current.baseAt ?? current.savedAt) ? "draft_live_moved" : "draft_other_base")}
        </Notice>
      )}
    </>
  );
}

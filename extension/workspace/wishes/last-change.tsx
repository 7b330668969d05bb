import type { VNode } from "preact";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Change, differences } from "./change.ts";
import { News } from "./news.tsx";

const NAMED = 8;

type Props = { change: Change; onUndo: () => void; onDismiss: () => void };

export function LastChange({ change, onUndo, onDismiss }: Props): VNode {
  const { added, removed } = differences(change);
  const actions = (
    <div class="row">
      {added.length + removed.length > 0 && <Button onClick={onUndo}>{t("want_undo")}</Button>}
      <Button kind="quiet" onClick={onDismiss}>
        {t("want_dismiss")}
      </Button>
    </div>
  );
  return (
    <News about={change}>
      <Notice tone={added.length > 0 && removed.length > 0 ? "warn" : "info"} action={actions}>
        {added.length > 0 && <p>{t("want_added", { wishes: listed(added) })}</p>}
        {removed.length > 0 && (
          <p>{t(added.length > 0 ? "want_replaced" : "want_removed", { wishes: listed(removed) })}</p>
        )}
        {removed.some(isRule) && <p class="small">{t("want_rules_stay")}</p>}
        {added.length + removed.length === 0 && t("want_known")}
      </Notice>
    </News>
  );
}

/** A wish that a fix may have written into robots.txt. */
function isRule(wish: Wish): boolean {
  return "delay" in wish || ("allowed" in wish && !wish.allowed);
}

function listed(wishes: Wish[]): string {
  const named = wishes.slice(0, NAMED).map((wish) => translate(describeWish(wish)));
  return [...named, ...(wishes.length > NAMED ? [t("reports_more", { count: wishes.length - NAMED })] : [])].join("; ");
}

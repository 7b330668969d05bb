import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { type Change, differences } from "./change.ts";

const NAMED = 8;

type Props = { change: Change; onUndo: () => void; onDismiss: () => void };

export function LastChange({ change, onUndo, onDismiss }: Props): VNode {
  const { added, removed } = differences(change);
  const place = useRef<HTMLDivElement>(null);
  // The link or button that made the change is often gone. The focus is never taken from something that has it.
  useEffect(() => {
    if (document.activeElement === document.body) place.current?.focus({ preventScroll: true });
    place.current?.scrollIntoView({ block: "nearest" });
  }, [change]);

  const actions = (
    <div class="row">
      {added.length + removed.length > 0 && <Button onClick={onUndo}>{t("want_undo")}</Button>}
      <Button kind="quiet" onClick={onDismiss}>
        {t("want_dismiss")}
      </Button>
    </div>
  );
  return (
    <div ref={place} class="wish-news" tabIndex={-1}>
      <Notice tone={added.length > 0 && removed.length > 0 ? "warn" : "info"} action={actions}>
        {added.length > 0 && <p>{t("want_added", { wishes: listed(added) })}</p>}
        {removed.length > 0 && (
          <p>{t(added.length > 0 ? "want_replaced" : "want_removed", { wishes: listed(removed) })}</p>
        )}
        {added.length + removed.length === 0 && t("want_known")}
      </Notice>
    </div>
  );
}

function listed(wishes: Wish[]): string {
  const named = wishes.slice(0, NAMED).map((wish) => translate(describeWish(wish)));
  return [...named, ...(wishes.length > NAMED ? [t("reports_more", { count: wishes.length - NAMED })] : [])].join("; ");
}

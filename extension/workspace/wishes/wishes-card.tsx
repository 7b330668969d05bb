import type { ComponentChildren, VNode } from "preact";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import { withWishes } from "../../../core/tools/wishes/edit.ts";
import type { WishResult } from "../../../core/tools/wishes/judge.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { Notice } from "../../ui/notice.tsx";
import { without } from "./change.ts";
import { LastChange } from "./last-change.tsx";
import { Presets } from "./presets.tsx";
import { Transfer } from "./transfer.tsx";
import type { Wishes } from "./use-wishes.ts";
import { WishForm } from "./wish-form.tsx";
import { WishRow } from "./wish-row.tsx";
import "./wishes.css";

/** One result for each wish, and what they were judged on. */
export type Judged = { results: WishResult[]; basis: string };

/** `judged` is undefined while that is worked out. `action` goes beside the heading, and `children` under the list. */
type Props = {
  siteId: string;
  siteUrl: string;
  wishes: Wishes;
  judged?: Judged;
  action: ComponentChildren;
  children: ComponentChildren;
};

export function WishesCard({ siteId, siteUrl, wishes, judged, action, children }: Props): VNode {
  const list = wishes.stated.wishes;
  const edit = (edited: (wishes: Wish[]) => Wish[]): Promise<boolean> =>
    wishes.change((stated) => ({ ...stated, wishes: edited(stated.wishes) }));
  const choosePreset = <Presets onChoice={(preset) => edit(() => preset)} />;
  return (
    <section class="card wishes stack" aria-label={t("overview_wishes")}>
      <div class="stack tight">
        <div class="row spread">
          <h2>{t("overview_wishes")}</h2>
          {action}
        </div>
        <p class="muted">{list.length === 0 ? t("want_intro") : (judged?.basis ?? t("want_judging"))}</p>
      </div>
      {wishes.unsaved && (
        <Notice tone="warn">
          {wishes.unsaved} {t("want_unsaved")}
        </Notice>
      )}
      {wishes.error && <Notice tone="bad">{wishes.error}</Notice>}
      {list.length === 0 ? (
        choosePreset
      ) : (
        <ul class="plain-list">
          {list.map((wish, index) => (
            <WishRow
              key={JSON.stringify(wish)}
              text={translate(describeWish(wish))}
              result={judged?.results[index]}
              onRemove={() => edit((now) => without(now, [wish]))}
            >
              <Icon name="spinner" />
            </WishRow>
          ))}
        </ul>
      )}
      {children}
      {wishes.last && <LastChange change={wishes.last} onUndo={wishes.undo} onDismiss={wishes.dismiss} />}
      <WishForm siteId={siteId} onWish={(wish) => edit((now) => withWishes(now, [wish]))} />
      <div class="wish-sets stack">
        {list.length > 0 && (
          <details>
            <summary>{t("want_presets_instead")}</summary>
            {choosePreset}
          </details>
        )}
        <Transfer siteId={siteId} siteUrl={siteUrl} wishes={wishes} />
      </div>
    </section>
  );
}

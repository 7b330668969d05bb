import type { VNode } from "preact";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import type { WishResult } from "../../../core/tools/wishes/judge.ts";
import { t, translate } from "../../i18n/translate.ts";
import { ShortList } from "../../ui/short-list.tsx";
import { WishStatus } from "../../ui/wish-status.tsx";
import { viewHref } from "../route.ts";

const WORST_FIRST = [false, null, true];

export function WishResults({ results }: { results: WishResult[] }): VNode {
  const sorted = WORST_FIRST.flatMap((met) => results.filter((result) => result.met === met));
  return (
    <section class="card stack" aria-label={t("overview_wishes")}>
      <div class="row spread">
        <h3>{t("overview_wishes")}</h3>
        <a href={viewHref("fix")}>{t(results.length > 0 ? "overview_change" : "overview_add")}</a>
      </div>
      {results.length === 0 ? (
        <p class="muted">{t("overview_no_wishes")}</p>
      ) : (
        <ShortList class="overview-rows" items={sorted} first={6}>
          {(result) => (
            <div class="stack tight" data-met={String(result.met)}>
              <p class="overview-wish">
                <span>{translate(describeWish(result.wish))}</span> <WishStatus met={result.met} />
              </p>
              {!result.met && <p class="muted small">{translate(result)}</p>}
            </div>
          )}
        </ShortList>
      )}
    </section>
  );
}

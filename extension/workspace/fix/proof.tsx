import type { VNode } from "preact";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import type { WishesPlan } from "../../../core/tools/wishes/plan.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";
import { WishRow } from "../wishes/wish-row.tsx";

/** Whether the audit of the new file shows each wish and mend as met. */
export function Outcomes({ outcomes, wishes }: Pick<WishesPlan, "outcomes" | "wishes">): VNode {
  const left = wishes.filter(({ met }) => !met);
  const counts = { met: wishes.length - left.length, count: wishes.length };
  return (
    <div class="stack tight">
      {wishes.length > 0 && (
        <Notice tone={left.length > 0 ? "warn" : "good"}>
          {left.length > 0 ? t("plan_some_met", counts) : t("plan_all_met")}
        </Notice>
      )}
      {left.length > 0 && (
        <ul class="plain-list">
          {left.map((result, index) => (
            <WishRow key={index} text={translate(describeWish(result.wish))} result={result} />
          ))}
        </ul>
      )}
      {outcomes.map((outcome, index) => (
        <Notice key={index} tone={outcome.met ? "good" : "warn"}>
          <p>{translate(outcome)}</p>
          {outcome.reason && <p class="small">{translate(outcome.reason)}</p>}
        </Notice>
      ))}
    </div>
  );
}

/** Every answer that the new file changes. Those that were not asked for come first. */
export function OtherChanges({ changes }: Pick<FixPlan, "changes">): VNode {
  const unasked = changes.filter(({ intended }) => !intended);
  const asked = changes.filter(({ intended }) => intended);
  return (
    <div class="stack tight">
      <h3>{t("plan_other_changes")}</h3>
      {unasked.length === 0 && <p>{t("plan_no_other_changes")}</p>}
      {unasked.map((change, index) => (
        <p key={index}>
          <Tag tone="warn">{t("plan_side_effect")}</Tag> {translate(change)}
        </p>
      ))}
      {asked.length > 0 && (
        <details>
          <summary class="muted">{t("plan_asked_changes", { count: asked.length })}</summary>
          <ul>
            {asked.map((change, index) => (
              <li key={index}>{translate(change)}</li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}

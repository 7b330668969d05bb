import type { VNode } from "preact";
import type { PurposeGroup } from "../../../../core/base/report/answers.ts";
import { VERDICTS } from "../../../../core/base/report/vocabulary.ts";
import { purposeLabel, tallyLabel, verdictLabel } from "../../../i18n/labels.ts";
import { t } from "../../../i18n/translate.ts";
import { useVerdictLooks } from "../../../ui/crawler-verdict.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { VERDICT_LOOKS } from "../../../ui/verdict.tsx";
import { purposeId } from "./purpose-list.tsx";

/** A line for each purpose, with a sign for each of its crawlers. Each leads to its list. */
export function PurposeSummary({ groups }: { groups: PurposeGroup[] }): VNode {
  const looksOf = useVerdictLooks();
  return (
    <section class="card" aria-label={t("others_summary")}>
      {groups.map(({ purpose, agents, tally }) => (
        <button
          key={purpose}
          type="button"
          class="others-purpose"
          onClick={() => document.getElementById(purposeId(purpose))?.focus()}
        >
          <span>{purposeLabel(purpose)}</span>
          <span class="others-cells" aria-hidden="true">
            {agents
              .toSorted(([, one], [, other]) => VERDICTS.indexOf(one.verdict) - VERDICTS.indexOf(other.verdict))
              .map(([name, { verdict, trigger }]) => (
                <span
                  key={name}
                  title={`${name}: ${verdictLabel(verdict, trigger)}`}
                  data-tone={looksOf({ name, verdict }).tone}
                >
                  <Icon name={VERDICT_LOOKS[verdict].icon} />
                </span>
              ))}
          </span>
          <strong>{tallyLabel(tally)}</strong>
        </button>
      ))}
    </section>
  );
}

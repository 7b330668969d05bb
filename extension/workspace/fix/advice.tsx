import type { VNode } from "preact";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Copyable } from "../../ui/copyable.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";

/** What works where robots.txt does not: a tag or header, the operator's opt-out, a request to send. */
export function Advice({ advice }: Pick<FixPlan, "advice">): VNode {
  return (
    <ul class="plan-advice plain-list stack">
      {advice.map((each, index) => (
        <li key={index} class="stack tight">
          <p>
            {translate(each)} {each.link && <SafeLink href={each.link}>{formatAddress(each.link)}</SafeLink>}
          </p>
          {each.snippets.map((snippet) => (
            <Copyable key={snippet} text={snippet} />
          ))}
          {each.request && <Copyable text={translate(each.request)} label={t("plan_copy_request")} />}
        </li>
      ))}
    </ul>
  );
}

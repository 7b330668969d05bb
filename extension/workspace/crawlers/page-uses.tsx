import type { VNode } from "preact";
import type { Uses, Visit } from "../../../core/base/report/schema.ts";
import { t } from "../../i18n/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { fixHref } from "../route.ts";

const USES = ["search", "snippet", "followLinks", "aiAnswers", "training"] as const;
const RULE_ON_USES = "applebot/extended";

/** `uses` is also absent where the evidence cannot tell, so the crawler's rules say whether the question arises. */
export function hasUses({ uses, conduct }: Visit): boolean {
  return uses !== undefined || conduct.some(({ rule }) => rule === RULE_ON_USES);
}

export function PageUses({ uses, address }: { uses: Uses | undefined; address: string }): VNode {
  return (
    <section class="card stack" aria-label={t("reports_uses")}>
      <div class="row spread">
        <h3>{t("crawlers_uses_of", { address })}</h3>
        {uses?.training && <a href={fixHref([{ kind: "no-apple-training" }])}>{t("crawlers_no_training")}</a>}
      </div>
      <dl class="page-uses">
        {USES.map((use) => (
          <Use key={use} label={t(`reports_use_${use}`)} answer={uses?.[use]} />
        ))}
      </dl>
      {!uses && <p class="muted">{t("crawlers_uses_unknown")}</p>}
    </section>
  );
}

const ANSWERS = {
  yes: { icon: "check", tone: "good", label: "reports_yes" },
  no: { icon: "cross", tone: "bad", label: "reports_no" },
  unknown: { icon: "question", tone: "neutral", label: "crawlers_unknown" },
} as const;

function Use({ label, answer }: { label: string; answer: boolean | undefined }): VNode {
  const look = answer === undefined ? ANSWERS.unknown : ANSWERS[answer ? "yes" : "no"];
  return (
    <div data-tone={look.tone}>
      <dt>{label}</dt>
      <dd>
        <Icon name={look.icon} /> {t(look.label)}
      </dd>
    </div>
  );
}

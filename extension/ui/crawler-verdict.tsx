import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Reason } from "../../core/base/report/schema.ts";
import type { Verdict } from "../../core/base/report/vocabulary.ts";
import { formatDateTime } from "../i18n/format.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { type LabelKey, t } from "../i18n/translate.ts";
import { type Agreement, agreementOf } from "../site/agreement.ts";
import { SiteScope } from "../site/scope.ts";
import type { Looks, Tone } from "./icon.tsx";
import { Badge, VERDICT_LOOKS } from "./verdict.tsx";

type Judged = { name: string; verdict: Verdict };

const AGREEMENTS: Record<Agreement, { tone: Tone; label?: LabelKey }> = {
  met: { tone: "good", label: "ui_as_wished" },
  unmet: { tone: "bad", label: "ui_against_wish" },
  "by-other-means": { tone: "neutral" },
};

/** Gives a verdict's looks. Where the owner has a wish for the crawler, the colour says whether it is met. */
export function useVerdictLooks(): (judged: Judged) => Looks & { wish?: string } {
  const { wanted } = useContext(SiteScope);
  return ({ name, verdict }) => {
    const agreement = agreementOf(wanted, name, verdict);
    if (!agreement) return VERDICT_LOOKS[verdict];
    const { tone, label } = AGREEMENTS[agreement];
    return { ...VERDICT_LOOKS[verdict], tone, wish: label && t(label) };
  };
}

/** `isTerse` is for a narrow column, where the wish is in words only for a pointer or a screen reader. */
export function CrawlerVerdict({
  trigger,
  isTerse,
  ...judged
}: Judged & { trigger?: string; isTerse?: boolean }): VNode {
  const { wish, ...looks } = useVerdictLooks()(judged);
  return (
    <span class="crawler-verdict" title={wish}>
      {wish && <span class={isTerse ? "visually-hidden" : "muted small"}>{wish} </span>}
      <Badge {...looks} label={verdictLabel(judged.verdict, trigger)} />
    </span>
  );
}

/** The date of the firewall check that a reason rests on, which can be older than the audit. */
export function FirewallDate({ name, reasons }: { name: string; reasons: Reason[] }): VNode | null {
  const check = useContext(SiteScope).firewall.find((one) => one.name === name && one.result === "refused");
  if (!check || !reasons.some(({ rule }) => rule === "access/agent-blocked")) return null;
  return <span class="muted small">{t("ui_firewall_date", { time: formatDateTime(check.checkedAt) })}</span>;
}

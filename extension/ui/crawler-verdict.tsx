import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Reason } from "../../core/base/report/schema.ts";
import type { Verdict } from "../../core/base/report/vocabulary.ts";
import { formatDateTime } from "../i18n/format.ts";
import { verdictLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import { SiteScope } from "../site/scope.ts";
import type { Looks } from "./icon.tsx";
import { Badge, VERDICT_LOOKS } from "./verdict.tsx";

type Judged = { name: string; verdict: Verdict };

/** Gives a verdict's looks. Where the owner has a wish for the crawler, the colour says whether it is met. */
export function useVerdictLooks(): (judged: Judged) => Looks & { wish: string | null } {
  const { agreement } = useContext(SiteScope);
  return ({ name, verdict }) => {
    const looks = VERDICT_LOOKS[verdict];
    const isMet = agreement[name];
    if (typeof isMet !== "boolean") return { ...looks, wish: null };
    return { ...looks, tone: isMet ? "good" : "bad", wish: t(isMet ? "ui_as_wished" : "ui_against_wish") };
  };
}

export function CrawlerVerdict({ trigger, ...judged }: Judged & { trigger?: string }): VNode {
  const { wish, ...looks } = useVerdictLooks()(judged);
  return (
    <span class="crawler-verdict">
      {wish && <span class="muted small">{wish} </span>}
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

import type { VNode } from "preact";
import { t } from "../i18n/translate.ts";

/** A dot whose name gives the reasons. Nothing where there is none. */
export function AttentionMark({ reasons }: { reasons: string[] }): VNode | null {
  if (reasons.length === 0) return null;
  const label = t("syncing_mark", { reasons: reasons.join(" ") });
  return <span class="attention-mark" role="img" aria-label={label} title={label} />;
}

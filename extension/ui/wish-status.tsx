import type { VNode } from "preact";
import type { WishResult } from "../../core/tools/wishes/judge.ts";
import { t } from "../i18n/translate.ts";
import { Badge } from "./verdict.tsx";

export function WishStatus({ met }: Pick<WishResult, "met">): VNode {
  if (met === null) return <Badge icon="question" tone="neutral" label={t("ui_wish_unknown")} />;
  return met ? (
    <Badge icon="check" tone="good" label={t("ui_wish_met")} />
  ) : (
    <Badge icon="cross" tone="bad" label={t("ui_wish_unmet")} />
  );
}

// The core has these labels too, but with all its English sentences, which would outweigh the popup.

import { underscored } from "../../core/base/messages/fill.ts";
import { termsKey } from "../../core/base/messages/terms-key.ts";
import { isVerdictOnUse, type PurposeTally, tallyParts } from "../../core/base/report/answers.ts";
import type { JudgedTerms } from "../../core/base/report/bans.ts";
import type { CrawlerPurpose, Verdict } from "../../core/base/report/vocabulary.ts";
import { t, translate } from "./translate.ts";

/** A control token reads nothing, so its verdict is worded as the use's. */
export function verdictLabel(verdict: Verdict, trigger?: string): string {
  if (isVerdictOnUse(verdict, trigger)) return t(`agents_use_${verdict}`);
  return t(`reports_verdict_${underscored(verdict)}`);
}

export function purposeLabel(purpose: CrawlerPurpose): string {
  return t(`bots_${underscored(purpose)}`);
}

export function tallyLabel(tally: PurposeTally): string {
  return tallyParts(tally)
    .map(([key, values]) => t(key, values))
    .join(", ");
}

export function termsLabel(terms: JudgedTerms): string {
  return t(termsKey(terms));
}

/** A rule's description, or "" for a rule that this release has none for. */
export function ruleText(rule: string): string {
  return translate({ key: `rule_${rule.replace(/[/-]/g, "_")}`, values: {}, message: "" });
}

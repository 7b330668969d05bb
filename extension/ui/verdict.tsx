import type { VNode } from "preact";
import type { JudgedTerms } from "../../core/base/report/bans.ts";
import type { TermsVerdict, Verdict } from "../../core/base/report/vocabulary.ts";
import { termsLabel } from "../i18n/labels.ts";
import { Icon, type Looks } from "./icon.tsx";

export const VERDICT_LOOKS: Record<Verdict, Looks> = {
  reads: { icon: "reads", tone: "good" },
  partial: { icon: "half", tone: "warn" },
  blocked: { icon: "blocked", tone: "bad" },
  deferred: { icon: "clock", tone: "info" },
  "nothing-to-read": { icon: "empty", tone: "neutral" },
  unknown: { icon: "question", tone: "neutral" },
};

export const TERMS_LOOKS: Record<TermsVerdict, Looks> = {
  ban: { icon: "blocked", tone: "bad" },
  restricted: { icon: "half", tone: "warn" },
  none: { icon: "reads", tone: "good" },
  "not-found": { icon: "empty", tone: "neutral" },
  unreadable: { icon: "question", tone: "neutral" },
};

/** A wish that is met is green and one that is not is red, whatever the colour without a wish. */
export function wishedLooks(looks: Looks, isWished: boolean | undefined): Looks {
  return isWished === undefined ? looks : { ...looks, tone: isWished ? "good" : "bad" };
}

export function TermsBadge({ isWished, ...terms }: JudgedTerms & { isWished?: boolean }): VNode {
  return <Badge {...wishedLooks(TERMS_LOOKS[terms.verdict], isWished)} label={termsLabel(terms)} />;
}

export function Badge({ icon, tone, label }: Looks & { label: string }): VNode {
  return (
    <span class="verdict" data-tone={tone}>
      <Icon name={icon} />
      {label}
    </span>
  );
}

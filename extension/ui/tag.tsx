import type { ComponentChildren, VNode } from "preact";
import type { JudgedTerms } from "../../core/base/report/bans.ts";
import type { Basis } from "../../core/base/report/vocabulary.ts";
import { termsLabel } from "../i18n/labels.ts";
import { t } from "../i18n/translate.ts";
import type { Tone } from "./icon.tsx";
import { TERMS_LOOKS, wishedLooks } from "./verdict.tsx";

type Props = { tone?: Tone; hint?: string; children: ComponentChildren };

export function Tag({ tone = "neutral", hint, children }: Props): VNode {
  return (
    <span class="tag" data-tone={tone} title={hint}>
      {children}
    </span>
  );
}

export function TermsTag({ isWished, ...terms }: JudgedTerms & { isWished?: boolean }): VNode {
  return <Tag tone={wishedLooks(TERMS_LOOKS[terms.verdict], isWished).tone}>{termsLabel(terms)}</Tag>;
}

export function BasisTag({ basis }: { basis: Basis }): VNode {
  return (
    <Tag tone={basis === "assumed" ? "warn" : "neutral"} hint={t(`ui_basis_${basis}_hint`)}>
      {t(`reports_basis_${basis}`)}
    </Tag>
  );
}

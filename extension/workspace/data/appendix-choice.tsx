import type { VNode } from "preact";
import { t } from "../../i18n/translate.ts";

type Props = { checked: boolean; onChange: (checked: boolean) => void };

export function AppendixChoice({ checked, onChange }: Props): VNode {
  return (
    <label class="small">
      <input type="checkbox" checked={checked} onChange={() => onChange(!checked)} /> {t("queue_appendix")}
    </label>
  );
}

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { presets } from "../../../core/tools/wishes/presets.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { translate } from "../../i18n/translate.ts";

export function Presets({ onChoice }: { onChoice: (wishes: Wish[]) => void }): VNode {
  const prefix = useId();
  return (
    <div class="wish-presets">
      {presets().map(({ id, label, description, wishes }) => (
        <button
          key={id}
          type="button"
          class="button"
          aria-label={translate(label)}
          aria-describedby={prefix + id}
          onClick={() => onChoice(wishes)}
        >
          {translate(label)}
          <span id={prefix + id} class="small muted">
            {translate(description)}
          </span>
        </button>
      ))}
    </div>
  );
}

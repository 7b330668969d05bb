import type { ComponentChildren, VNode } from "preact";
import type { WishResult } from "../../../core/tools/wishes/judge.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { WishStatus } from "../../ui/wish-status.tsx";

/** `children` stand in for the status, where there is no `result`. */
type Props = { text: string; result?: WishResult; onRemove?: () => void; children?: ComponentChildren };

export function WishRow({ text, result, onRemove, children }: Props): VNode {
  const more = result ? [...result.gaps.slice(1), ...result.notes] : [];
  return (
    <li class="wish-row" data-met={result && String(result.met)}>
      <strong>{text}</strong>
      <span>{result ? <WishStatus met={result.met} /> : children}</span>
      {onRemove && (
        <Button kind="quiet" icon="trash" aria-label={t("want_remove", { wish: text })} onClick={onRemove} />
      )}
      {result && !result.met && <p class="muted">{translate(result)}</p>}
      {more.length > 0 && (
        <details class="small">
          <summary class="muted">{t("want_notes", { count: more.length })}</summary>
          <ul>
            {more.map((note, index) => (
              <li key={index}>{translate(note)}</li>
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}

import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ReviewTarget } from "../../../core/audit/bundle.ts";
import { BAN_KINDS, type ClauseKind, RESTRICTING_KINDS } from "../../../core/base/report/vocabulary.ts";
import { kindLabel } from "../../../core/tools/export/labels.ts";
import { t, translate } from "../../i18n/translate.ts";
import { decide, isOwn, reviewsOfTarget } from "../../storage/reviews.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { copyWith, ownWords } from "../../terms/copy.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTermsScope } from "./scope.ts";

/** The selected words, and the address or file name of what they were selected in. */
export type Selected = { quote: string; url: string };

const LONGEST_QUOTE = 4000;

/** A button that opens the form for a missed clause, filled in with what `select` gives. */
export function MarkMissed({ label, select }: { label: string; select: () => Promise<Selected> }): VNode {
  const [selected, setSelected] = useState<Selected | null>(null);
  const [marked, setMarked] = useState<ReviewTarget | null>(null);
  const { site } = useTermsScope();
  const stands = useLiveQuery(async () => marked && (await reviewsOfTarget(site, marked)).some(isOwn), [site, marked]);
  const opener = useRef<HTMLDivElement>(null);

  function close(saved: ReviewTarget | null): void {
    setSelected(null);
    setMarked(saved);
    opener.current?.querySelector("button")?.focus();
  }

  return (
    <div class="stack tight">
      <div ref={opener} class="row">
        <Button aria-expanded={selected !== null} onClick={() => select().then(setSelected)}>
          {label}
        </Button>
        <span class="muted small" role="status">
          {stands.value && !selected && t("terms_view_marked")}
        </span>
      </div>
      {selected && <MissedForm key={selected.quote} selected={selected} onClose={close} />}
    </div>
  );
}

type FormProps = { selected: Selected; onClose: (saved: ReviewTarget | null) => void };

function MissedForm({ selected, onClose }: FormProps): VNode {
  const { site, saved } = useTermsScope();
  const [words, setWords] = useState(tidy(selected.quote));
  const [kinds, setKinds] = useState<ClauseKind[]>([]);
  const field = useRef<HTMLTextAreaElement>(null);
  const saving = useAction();
  const evidence = copyWith(words, saved ?? []);
  const quote = tidy(evidence ? ownWords(words, evidence) : words);
  useEffect(() => field.current?.focus(), []);

  async function save(): Promise<void> {
    if (quote === "" || kinds.length === 0) throw new Error(t("terms_view_mark_incomplete"));
    if (quote.length > LONGEST_QUOTE) throw new Error(t("terms_view_mark_too_long", { limit: LONGEST_QUOTE }));
    const target = { kind: "missed-clause", url: evidence?.url ?? selected.url, quote, kinds } as const;
    await decide(site, { target, decision: "confirmed", local: !evidence });
    onClose(target);
  }

  return (
    <div class="card stack">
      <label class="stack tight">
        {t("terms_view_mark_words")}
        <textarea ref={field} rows={3} value={words} onInput={(event) => setWords(event.currentTarget.value)} />
      </label>
      <fieldset class="clause-kinds">
        <legend>{t("terms_view_mark_kinds")}</legend>
        {[...BAN_KINDS, ...RESTRICTING_KINDS].map((kind) => (
          <label key={kind}>
            <input
              type="checkbox"
              checked={kinds.includes(kind)}
              onChange={() =>
                setKinds(kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind])
              }
            />
            {translate(kindLabel(kind))}
          </label>
        ))}
      </fieldset>
      {quote && saved && <Notice>{t(evidence ? "terms_view_mark_in_evidence" : "terms_view_mark_local")}</Notice>}
      {saving.error && <Notice tone="bad">{saving.error}</Notice>}
      <div class="row">
        <Button kind="primary" disabled={!saved} onClick={() => saving.run(save)}>
          {t("terms_view_mark_save")}
        </Button>
        <Button onClick={() => onClose(null)}>{t("ui_cancel")}</Button>
      </div>
    </div>
  );
}

function tidy(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

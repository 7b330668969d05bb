import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { z } from "zod";
import type { ReviewTarget } from "../../../core/audit/bundle.ts";
import { BAN_KINDS, RESTRICTING_KINDS } from "../../../core/base/report/vocabulary.ts";
import { collapse } from "../../../core/read/terms/excerpts.ts";
import { kindLabel } from "../../../core/tools/export/labels.ts";
import { t, translate } from "../../i18n/translate.ts";
import { decide, isOwn, reviewsOfTarget } from "../../storage/reviews.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { copyWith, ownWords } from "../../terms/copy.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { useTermsScope } from "./scope.ts";

/** The selected words, and the address or file name of what they were selected in. */
export type Selected = { quote: string; url: string };

const LONGEST_QUOTE = 4000;
const KINDS = [...BAN_KINDS, ...RESTRICTING_KINDS];

/** The form as far as it is filled in. */
const formSchema = z.object({ words: z.string(), url: z.string(), kinds: z.array(z.enum(KINDS)) });
type Form = z.infer<typeof formSchema>;

/** `place` tells this form from the view's others. */
type Props = { label: string; place: string; select: () => Promise<Selected> };

/** A button that opens the form for a missed clause, filled in with what `select` gives. */
export function MarkMissed({ label, place, select }: Props): VNode {
  const [openings, setOpenings] = useState(0);
  const [marked, setMarked] = useState<ReviewTarget | null>(null);
  const { site } = useTermsScope();
  const [form, setForm] = useTyped<Form | null>(`missed clause ${site} ${place}`, null, formSchema);
  const stands = useLiveQuery(async () => marked && (await reviewsOfTarget(site, marked)).some(isOwn), [site, marked]);
  const opener = useRef<HTMLDivElement>(null);

  async function open(): Promise<void> {
    const { quote, url } = await select();
    // With nothing selected, what was typed stays.
    if (!form || collapse(quote)) setForm({ words: collapse(quote), url, kinds: form?.kinds ?? [] });
    setOpenings(openings + 1);
  }

  function close(saved: ReviewTarget | null): void {
    setForm(null);
    setMarked(saved);
    opener.current?.querySelector("button")?.focus();
  }

  return (
    <div class="stack tight">
      <div ref={opener} class="row">
        <Button aria-expanded={form !== null} onClick={open}>
          {label}
        </Button>
        <span class="muted small" role="status">
          {stands.value && !form && t("terms_view_marked")}
        </span>
      </div>
      {form && <MissedForm key={openings} form={form} takesFocus={openings > 0} onChange={setForm} onClose={close} />}
    </div>
  );
}

type FormProps = {
  form: Form;
  takesFocus: boolean;
  onChange: (form: Form) => void;
  onClose: (saved: ReviewTarget | null) => void;
};

function MissedForm({ form, takesFocus, onChange, onClose }: FormProps): VNode {
  const { site, saved } = useTermsScope();
  const { words, url, kinds } = form;
  const field = useRef<HTMLTextAreaElement>(null);
  const saving = useAction();
  const evidence = copyWith(words, saved ?? []);
  const quote = collapse(evidence ? ownWords(words, evidence) : words);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);

  async function save(): Promise<void> {
    if (quote === "" || kinds.length === 0) throw new Error(t("terms_view_mark_incomplete"));
    if (quote.length > LONGEST_QUOTE) throw new Error(t("terms_view_mark_too_long", { limit: LONGEST_QUOTE }));
    const target = { kind: "missed-clause", url: evidence?.url ?? url, quote, kinds } as const;
    await decide(site, { target, decision: "confirmed", local: !evidence });
    onClose(target);
  }

  return (
    <div class="card stack">
      <label class="stack tight">
        {t("terms_view_mark_words")}
        <textarea
          ref={field}
          rows={3}
          value={words}
          onInput={(event) => onChange({ ...form, words: event.currentTarget.value })}
        />
      </label>
      <fieldset class="clause-kinds">
        <legend>{t("terms_view_mark_kinds")}</legend>
        {KINDS.map((kind) => (
          <label key={kind}>
            <input
              type="checkbox"
              checked={kinds.includes(kind)}
              onChange={() =>
                onChange({
                  ...form,
                  kinds: kinds.includes(kind) ? kinds.filter((other) => other !== kind) : [...kinds, kind],
                })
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

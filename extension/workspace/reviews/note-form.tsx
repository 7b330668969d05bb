import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";

const LONGEST_NOTE = 4000;

type Props = {
  note: string;
  /** False where the form is open because a note was left half written. */
  takesFocus: boolean;
  onInput: (note: string) => void;
  onSave: (note: string) => void;
  onCancel: () => void;
};

export function NoteForm({ note, takesFocus, onInput, onSave, onCancel }: Props): VNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);
  // What this field wrote comes back a moment later. Any other note is another tab's, and this one follows it.
  const written = useRef(new Set<string>());
  useEffect(() => {
    if (!field.current || written.current.has(note)) return;
    written.current.clear();
    field.current.value = note;
  }, [note]);
  return (
    <div class="stack tight">
      <textarea
        ref={field}
        rows={2}
        maxLength={LONGEST_NOTE}
        aria-label={t("reviews_note")}
        defaultValue={note}
        onInput={({ currentTarget: { value } }) => {
          written.current.add(value);
          onInput(value);
        }}
      />
      <div class="row">
        <Button kind="primary" onClick={() => onSave(field.current?.value.trim() ?? note)}>
          {t("reviews_save_note")}
        </Button>
        <Button onClick={onCancel}>{t("ui_cancel")}</Button>
        <span class="muted small">{t("reviews_note_unsaved")}</span>
      </div>
    </div>
  );
}

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { type ChangeSpec, Text, Transaction } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  placeholder,
} from "@codemirror/view";
import type { Diagnostic } from "../../../../core/audit/lint/index.ts";
import { splitLines } from "../../../../core/read/robots/records.ts";
import { t, translate } from "../../../i18n/translate.ts";
import { highlighting } from "./highlight.ts";
import { lineJoinerFor } from "./line-ends.ts";
import { theme } from "./theme.ts";

const PAUSE_MS = 150;
const NO_BREAK_SPACES = /[\u00a0\u202f]/;

/** `typing` hears of every keystroke, and `edit` of the file when the typing pauses. */
export type EditorListener = { typing: () => void; edit: (file: string) => unknown };

/** CodeMirror, speaking in whole robots.txt files and line numbers. Tab is left alone, so that it moves the focus. */
export class Editor {
  readonly #view: EditorView;
  readonly #listener: EditorListener;
  #join: (lines: string[]) => string;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(parent: HTMLElement, file: string, listener: EditorListener) {
    this.#listener = listener;
    this.#join = lineJoinerFor(file);
    this.#view = new EditorView({
      parent,
      doc: Text.of(splitLines(file)),
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSpecialChars({ addSpecialChars: NO_BREAK_SPACES }),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        placeholder(t("draft_placeholder")),
        highlighting,
        theme,
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": t("draft_editor"), tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, transactions }) => {
          if (docChanged && !transactions.some((each) => each.annotation(Transaction.remote))) this.#reportSoon();
        }),
      ],
    });
    addEventListener("pagehide", this.#report);
  }

  get file(): string {
    return this.#join(this.#view.state.doc.toJSON());
  }

  /** One step that Undo takes back. The cursor goes to where the change starts. */
  replace(file: string): void {
    const change = this.#changeTo(file);
    this.#join = lineJoinerFor(file);
    this.#view.dispatch({
      changes: change,
      selection: { anchor: change.from },
      annotations: isolateHistory.of("full"),
      scrollIntoView: true,
    });
    this.#view.focus();
    this.#reportSoon();
    this.#report();
  }

  /** Shows an edit that was made elsewhere, and leaves the cursor and the focus alone. Undo takes it back too. */
  follow(file: string): void {
    this.#join = lineJoinerFor(file);
    this.#view.dispatch({
      changes: this.#changeTo(file),
      annotations: [isolateHistory.of("full"), Transaction.remote.of(true)],
    });
  }

  goTo(line: number): void {
    const { from } = this.#line(line);
    this.#view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.dom.scrollIntoView({ block: "nearest" });
    this.#view.focus();
  }

  /** Marks the margin, unless the text has moved on from `file`. Older marks follow their lines meanwhile. */
  mark(file: string, diagnostics: Diagnostic[]): void {
    if (file !== this.file) return;
    const marks = diagnostics.map((diagnostic) => {
      const { from, to } = this.#line(diagnostic.line);
      const severity = diagnostic.severity === "note" ? ("info" as const) : diagnostic.severity;
      return { from, to, severity, message: translate(diagnostic) };
    });
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }

  destroy(): void {
    removeEventListener("pagehide", this.#report);
    this.#report();
    this.#view.destroy();
  }

  #changeTo(file: string): ChangeSpec & { from: number } {
    return changeBetween(this.#view.state.doc.toString(), splitLines(file).join("\n"));
  }

  #line(number: number): { from: number; to: number } {
    const { doc } = this.#view.state;
    return doc.line(Math.min(number, doc.lines));
  }

  #reportSoon(): void {
    this.#listener.typing();
    clearTimeout(this.#pause);
    this.#pause = setTimeout(this.#report, PAUSE_MS);
  }

  readonly #report = (): void => {
    if (this.#pause === undefined) return;
    clearTimeout(this.#pause);
    this.#pause = undefined;
    this.#listener.edit(this.file);
  };
}

/** Everything between the texts' common start and their common end. */
function changeBetween(before: string, after: string): ChangeSpec & { from: number } {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

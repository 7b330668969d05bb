import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { Button } from "./button.tsx";
import { Notice } from "./notice.tsx";
import "./confirm-button.css";

type Props = {
  question: string;
  consequence: string;
  /** A loss that the user may not expect. */
  warning?: string | null;
  disabled?: boolean;
  onConfirm: () => void;
  /** The label of the button, and of its twin in the dialog. */
  children: ComponentChildren;
};

/** A button that deletes something, after asking. */
export function ConfirmButton({ question, consequence, warning, disabled, onConfirm, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <>
      <Button kind="danger" icon="trash" disabled={disabled} onClick={() => dialog.current?.showModal()}>
        {children}
      </Button>
      <dialog ref={dialog} class="card confirm" aria-label={question}>
        <div class="stack">
          <h2>{question}</h2>
          {warning && <Notice tone="warn">{warning}</Notice>}
          <p>{consequence}</p>
          <div class="row">
            <Button onClick={() => dialog.current?.close()}>{t("ui_cancel")}</Button>
            <Button
              kind="danger"
              onClick={() => {
                dialog.current?.close();
                onConfirm();
              }}
            >
              {children}
            </Button>
          </div>
        </div>
      </dialog>
    </>
  );
}

import type { VNode } from "preact";
import type { Snippet } from "../../core/base/report/schema.ts";
import { translate } from "../i18n/translate.ts";
import { CopyButton } from "./copy-button.tsx";
import "./copyable.css";

export function Copyable({ text, label }: { text: string; label?: string }): VNode {
  return (
    <div class="copyable row">
      <pre>{text}</pre>
      <CopyButton text={() => text}>{label}</CopyButton>
    </div>
  );
}

/** Lines, headers and files to publish, each with its place. */
export function Snippets({ snippets }: { snippets: Snippet[] }): VNode {
  return (
    <div class="stack tight">
      {snippets.map(({ where, text }) => (
        <div key={text} class="stack tight">
          <p>{translate(where)}</p>
          <Copyable text={text} />
        </div>
      ))}
    </div>
  );
}

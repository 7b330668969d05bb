import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Clause } from "../../../core/base/report/schema.ts";
import { t } from "../../i18n/translate.ts";
import type { Copy } from "../../terms/copy.ts";
import { stretchesOf } from "./context.ts";
import { SentenceExplainer } from "./explanation.tsx";
import { MarkMissed } from "./mark-missed.tsx";

type Props = { title: string; copy: Copy; clauses: Clause[]; language: string | null };

/** A document's words as they were read, with its clauses marked. */
export function CopyReader(props: Props): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {open && (
        <div class="stack tight copy-reader">
          <CopyText {...props} />
          <SentenceExplainer copy={props.copy} />
          <MarkMissed
            label={t("terms_view_mark_selection")}
            place={props.copy.url}
            select={async () => ({ quote: getSelection()?.toString() ?? "", url: props.copy.url })}
          />
        </div>
      )}
    </details>
  );
}

function CopyText({ title, copy, clauses, language }: Props): VNode {
  const paragraphs = useMemo(() => {
    const spans = clauses
      .flatMap(({ anchor }) => copy.index.find(anchor) ?? [])
      .sort(({ start: first }, { start: second }) => first.piece - second.piece || first.offset - second.offset);
    return copy.paragraphs.map(({ text, depth, isHeading }, piece) => (
      <p key={piece} class={isHeading ? "copy-heading" : undefined} data-listed={depth > 0 || undefined}>
        {stretchesOf(text, piece, spans).map(({ text, marked }, index) =>
          marked ? <mark key={index}>{text}</mark> : text,
        )}
      </p>
    ));
  }, [copy]);
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const first = box.current?.querySelector("mark");
    if (first && box.current) box.current.scrollTop = first.offsetTop - box.current.clientHeight / 2;
  }, [copy]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must reach what scrolls
    <section ref={box} class="copy-text" aria-label={title} lang={language ?? undefined} tabIndex={0}>
      {paragraphs}
    </section>
  );
}

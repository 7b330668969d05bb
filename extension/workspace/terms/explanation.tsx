import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Policy } from "../../../core/crawlers/policy/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { type Explanation, explainLayout } from "../../../core/read/terms/explain.ts";
import { explanationNotes, frameRows } from "../../../core/tools/export/explanation.ts";
import { t, translate } from "../../i18n/translate.ts";
import { ownPolicies } from "../../storage/policies.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { type Copy, layoutOf } from "../../terms/copy.ts";
import { squeeze } from "../../terms/text-index.ts";
import { WhenLoaded } from "../../ui/states.tsx";
import { useTyped } from "../../ui/use-typed.ts";

const MOST_SHOWN = 10;

/** How one clause was read, under its card. */
export function ClauseExplanation({ copy, quote }: { copy: Copy; quote: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary class="small">{t("terms_view_explain_clause")}</summary>
      {open && <Explanations copy={copy} find={quote} isOfClause />}
    </details>
  );
}

/** How any sentence of a document was read, also one that gave no clause. */
export function SentenceExplainer({ copy }: { copy: Copy }): VNode {
  const [find, setFind] = useTyped(`terms sentence ${copy.url}`, "");
  return (
    <div class="stack tight">
      <label class="stack tight">
        <span>{t("terms_view_explain_find")}</span>
        <input type="search" value={find} onInput={(event) => setFind(event.currentTarget.value)} />
      </label>
      <div aria-live="polite">{find.trim() && <Explanations copy={copy} find={find} />}</div>
    </div>
  );
}

type Props = { copy: Copy; find: string; isOfClause?: boolean };

function Explanations(props: Props): VNode {
  const policies = useLiveQuery(ownPolicies, []);
  return <WhenLoaded loaded={policies}>{(own) => <Found {...props} own={own} />}</WhenLoaded>;
}

function Found({ copy, find, isOfClause, own }: Props & { own: Policy[] }): VNode {
  const all = useMemo(() => explainLayout(layoutOf(copy.paragraphs), rosterWith(own).names), [copy, own]);
  const wanted = squeeze(find).toLowerCase();
  // The words may be a part of a sentence, or a selection that holds several.
  const found = all.filter(({ quote }) => {
    const words = squeeze(quote).toLowerCase();
    return isOfClause ? words === wanted : words.includes(wanted) || (words.length > 20 && wanted.includes(words));
  });
  const shown = found.slice(0, isOfClause ? 1 : MOST_SHOWN);
  return (
    <div class="stack explanations">
      {found.length === 0 && <p class="muted">{t("explain_no_match", { words: find })}</p>}
      {shown.map((explanation, index) => (
        <ExplanationView key={index} explanation={explanation} isQuoted={!isOfClause} />
      ))}
      {!isOfClause && found.length > shown.length && (
        <p class="muted small">{t("terms_view_explain_more", { count: found.length - shown.length })}</p>
      )}
      {found.length > 0 && <p class="muted small">{t("terms_view_explain_today")}</p>}
    </div>
  );
}

function ExplanationView({ explanation, isQuoted }: { explanation: Explanation; isQuoted: boolean }): VNode {
  const { quote, leadIn, language, frames } = explanation;
  return (
    <div class="stack tight explanation">
      {isQuoted && (
        <blockquote lang={language ?? undefined}>
          {leadIn && <span class="muted">{leadIn} … </span>}
          {quote}
        </blockquote>
      )}
      {frames.map((frame, index) => (
        <dl key={index} class="frame small">
          {frameRows(frame, translate).map(([label, value], row) => (
            <div key={row}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      ))}
      {explanationNotes(explanation).map((note) => (
        <p key={note.key} class="muted small">
          {translate(note)}
        </p>
      ))}
    </div>
  );
}

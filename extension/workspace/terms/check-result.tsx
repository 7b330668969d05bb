import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { TermsCheck } from "../../storage/checks.ts";
import { copyOf } from "../../terms/copy.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { TermsBadge } from "../../ui/verdict.tsx";
import { ClauseList } from "./clause-list.tsx";
import { CopyReader } from "./copy-reader.tsx";
import { LocalTag } from "./missed-clauses.tsx";

type Props = { check: TermsCheck; open: boolean; onRemove: () => void };

export function CheckResultView({ check, open, onRemove }: Props): VNode {
  const { id, source, name, checkedAt, analysis, paragraphs, unreadFrames } = check;
  const copy = useMemo(() => copyOf(name, paragraphs), [id]);
  return (
    <details class="card terms-check" open={open}>
      <summary>
        <span class="row">
          <strong>{source === "file" ? name : formatAddress(name)}</strong>
          <TermsBadge verdict={analysis.verdict} clauses={analysis.clauses} />
          <LocalTag />
          <span class="muted small">{formatDateTime(checkedAt)}</span>
        </span>
      </summary>
      <div class="stack">
        <Notice>{t(`terms_view_from_${source}`)}</Notice>
        {analysis.problem && <Notice tone="warn">{translate(analysis.problem)}</Notice>}
        {unreadFrames && <Notice tone="warn">{t("terms_view_unread_frames")}</Notice>}
        {analysis.clauses.length > 0 && (
          <ClauseList clauses={analysis.clauses.map((clause) => ({ ...clause, url: name }))} copies={[copy]} />
        )}
        {paragraphs.length > 0 && (
          <CopyReader
            title={t("terms_view_read_text")}
            copy={copy}
            clauses={analysis.clauses}
            language={analysis.language}
          />
        )}
        <div class="row">
          <Button kind="quiet" icon="trash" onClick={onRemove}>
            {t("terms_view_remove")}
          </Button>
        </div>
      </div>
    </details>
  );
}

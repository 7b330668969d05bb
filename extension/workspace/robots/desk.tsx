import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { formatAddress, formatNumber } from "../../i18n/format.ts";
import { type LabelKey, t } from "../../i18n/translate.ts";
import type { MatrixSetup } from "../../storage/matrices.ts";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { ErrorState, LoadingState } from "../../ui/states.tsx";
import type { JobRunner } from "../worker/job-runner.ts";
import { useLatest } from "../worker/use-latest.ts";
import type { Baseline } from "./draft-jobs.ts";
import { DraftNotices } from "./draft-notices.tsx";
import type { Editor } from "./editor/editor.ts";
import { EditorPane } from "./editor/editor-pane.tsx";
import { plannedUrls } from "./matrix/addresses.ts";
import { MatrixSection } from "./matrix/matrix-section.tsx";
import { MissingEvidence } from "./missing-evidence.tsx";
import { OtherOrigin } from "./other-origin.tsx";
import { Problems } from "./problems.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Updating } from "./updating.tsx";
import { type Drafts, type SavedDrafts, useDrafts } from "./use-drafts.ts";
import { Verdicts } from "./verdicts.tsx";

type Props = { baseline: Baseline; savedDrafts: SavedDrafts; savedMatrix: MatrixSetup; runner: JobRunner };

/** The editor, and everything that follows it as the user types. */
export function Desk({ baseline, savedDrafts, savedMatrix, runner }: Props): VNode {
  const { input, report: live } = baseline;
  const liveText = baseline.liveText ?? "";
  const liveFile = { robotsUrl: live.robots.url, text: liveText, seenAt: live.auditedAt };
  const drafts = useDrafts(liveFile, savedDrafts);
  const text = drafts.current?.text ?? liveText;
  // An empty file allows everything, but this one only stands in for a file that did not come.
  const hasFile = baseline.liveText !== null || Boolean(drafts.current);
  const [editor, setEditor] = useState<Editor>();
  const [fetches, setFetches] = useState(0);
  const [changedCells, setChangedCells] = useState<number | null>(0);
  const { value: review, stale, error } = useLatest(() => runner.run("review", text), [text, fetches]);
  const planned = useMemo(() => plannedUrls(review ? [live, review.report] : [live]), [review]);
  // The list can be long, so it is drawn once a review and not on every pause in the typing.
  const problems = useMemo(
    () => review && editor && <Problems review={review} editor={editor} runner={runner} />,
    [review, editor],
  );
  const goTo = (line: number): void => editor?.goTo(line);
  useEffect(() => review && editor?.mark(review.draft, review.diagnostics), [review, editor]);

  return (
    <>
      <div class="row spread">
        <h2>
          <SafeLink href={live.robots.url}>{formatAddress(live.robots.url)}</SafeLink>
        </h2>
        <p class="small muted">{t(statusOf(drafts))}</p>
      </div>
      <OtherOrigin report={live} view="robots" />
      {live.robots.state !== "found" && (
        <Notice tone={baseline.liveText === null ? "warn" : "info"}>
          {t(`reports_robots_${live.robots.state}`)} {baseline.liveText === null && t("draft_live_unknown")}
        </Notice>
      )}
      <Toolbar drafts={drafts} editor={editor} live={liveFile} />
      <DraftNotices drafts={drafts} live={baseline.liveText === null ? null : liveFile} />
      <div class="draft-desk">
        <EditorPane key={drafts.opened.key} initial={text} draft={drafts.opened} onReady={setEditor} />
        <section class="card draft-verdicts stack tight" aria-label={t("draft_verdicts")} aria-busy={stale}>
          <div class="row spread">
            <h2>{t("draft_verdicts")}</h2>
            <Updating when={stale} />
          </div>
          {error && <ErrorState error={error} />}
          {!error && !review && <LoadingState />}
          {review && !hasFile && <Verdicts live={live} draft={live} />}
          {review && hasFile && (
            <>
              <Verdicts live={live} draft={review.report} goTo={goTo} />
              {baseline.liveText !== null && (
                <p class="small muted">
                  {t("draft_changed_cells", { count: changedCells === null ? "…" : formatNumber(changedCells) })}
                </p>
              )}
              <MissingEvidence {...review} input={input} runner={runner} onFetched={() => setFetches(fetches + 1)} />
            </>
          )}
        </section>
        {hasFile && problems}
      </div>
      {hasFile && (
        <MatrixSection
          saved={savedMatrix}
          draft={text}
          live={baseline.liveText}
          policies={input.policies}
          planned={planned}
          sitemapUrl={baseline.sitemapUrl}
          goTo={goTo}
          onCounted={setChangedCells}
        />
      )}
    </>
  );
}

function statusOf({ current, saving, unsaved }: Drafts): LabelKey {
  if (saving && !unsaved) return "draft_status_saving";
  if (!current) return "draft_status_live";
  return unsaved ? "draft_status_unsaved" : "draft_status_saved";
}

import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { CRAWLER_NAMES } from "../../../../core/base/report/vocabulary.ts";
import type { Policy } from "../../../../core/crawlers/policy/schema.ts";
import { t } from "../../../i18n/translate.ts";
import type { MatrixSetup } from "../../../storage/matrices.ts";
import { Notice } from "../../../ui/notice.tsx";
import { ErrorState, LoadingState } from "../../../ui/states.tsx";
import { useTyped } from "../../../ui/use-typed.ts";
import { useJobRunner } from "../../worker/job-runner.ts";
import { useLatest } from "../../worker/use-latest.ts";
import { Updating } from "../updating.tsx";
import { governedBy } from "./addresses.ts";
import { ListPicker } from "./list-picker.tsx";
import type { Matrix } from "./matrix.ts";
import { Results } from "./results.tsx";
import { Tokens } from "./tokens.tsx";
import { useSetup } from "./use-setup.ts";
import "./matrix.css";

type Props = {
  saved: MatrixSetup;
  draft: string;
  /** Null where the live file is not known. */
  live: string | null;
  /** The user's own, which each get a column. */
  policies: Policy[] | undefined;
  planned: string[];
  sitemapUrl: string;
  goTo: (line: number) => void;
  /** Hears how many cells differ from live, and null while that is being worked out. */
  onCounted: (cells: number | null) => void;
};

/** What the draft says about each address to each crawler. It has a thread of its own, so a long list delays nothing else. */
export function MatrixSection({ saved, draft, live, policies, planned, sitemapUrl, goTo, onCounted }: Props): VNode {
  const runner = useJobRunner();
  const setup = useSetup(saved);
  const { robotsUrl, tokens, list } = setup;
  const [anyOrigin, setAnyOrigin] = useTyped(`matrix any origin ${robotsUrl}`, false);
  const listed = list?.urls ?? planned;
  const governed = useMemo(() => governedBy(robotsUrl, listed), [listed]);
  const urls = anyOrigin && list ? listed : governed;
  const elsewhere = listed.length - governed.length;
  const own = policies?.map(({ name }) => name) ?? [];
  const sentUrls = useRef<string[] | null>(null);

  const matrix = useLatest<Matrix>(
    async (signal) => {
      if (sentUrls.current !== urls) await runner.run("setUrls", urls);
      sentUrls.current = urls;
      return {
        urls,
        ...(await runner.run(
          "decide",
          { draft, live, policies, tokens: [...new Set([...CRAWLER_NAMES, ...own, ...tokens])] },
          { signal },
        )),
      };
    },
    [urls, draft, live, tokens],
  );

  const changedCells = matrix.stale ? null : (matrix.value?.changedCells ?? null);
  useEffect(() => onCounted(changedCells), [changedCells]);

  return (
    <section class="card matrix stack" aria-label={t("matrix_title")} aria-busy={matrix.stale}>
      <div class="stack tight">
        <div class="row spread">
          <h2>{t("matrix_title")}</h2>
          <Updating when={matrix.stale} />
        </div>
        <p class="muted">{t("matrix_intro")}</p>
      </div>
      <ListPicker setup={setup} sitemapUrl={sitemapUrl} runner={runner} />
      <Tokens setup={setup} />
      {setup.error && <Notice tone="warn">{setup.error}</Notice>}
      {elsewhere > 0 && (
        <Notice tone="neutral">
          <p>{t("matrix_elsewhere", { origin: new URL(robotsUrl).origin, count: elsewhere })}</p>
          {list && (
            <label class="check">
              <input type="checkbox" checked={anyOrigin} onChange={() => setAnyOrigin(!anyOrigin)} />
              {t("matrix_any_origin")}
            </label>
          )}
        </Notice>
      )}
      {matrix.error && <ErrorState error={matrix.error} />}
      {matrix.value && (
        <Results matrix={matrix.value} stale={matrix.stale} base={robotsUrl} runner={runner} goTo={goTo} />
      )}
      {!matrix.value && !matrix.error && <LoadingState />}
    </section>
  );
}

import type { VNode } from "preact";
import { bytesOf } from "../../../bytes-of.ts";
import { formatDateTime } from "../../../i18n/format.ts";
import { t, translate } from "../../../i18n/translate.ts";
import type { AddressList } from "../../../storage/matrices.ts";
import { Button } from "../../../ui/button.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useAction } from "../../../ui/use-action.ts";
import { useTyped } from "../../../ui/use-typed.ts";
import type { JobRunner } from "../../worker/job-runner.ts";
import { KeptLists } from "./kept-lists.tsx";
import { SitemapForm } from "./sitemap-form.tsx";
import { type Setup, SOURCES } from "./use-setup.ts";

type Props = { setup: Setup; sitemapUrl: string; runner: JobRunner };
type Read = (name: string, content: Uint8Array | string) => Promise<void>;

const LONG_PASTE = 50_000;

/** Where the matrix's addresses come from. A list that cannot be read leaves the last one in place. */
export function ListPicker({ setup, sitemapUrl, runner }: Props): VNode {
  const { robotsUrl, lists, list, source, choose, add } = setup;

  async function read(name: string, content: Uint8Array | string): Promise<void> {
    add({ source: "own", name, ...(await runner.run("readList", { content, base: robotsUrl })) });
  }

  return (
    <div class="stack tight">
      <fieldset class="row" aria-label={t("matrix_sources")}>
        {SOURCES.map((each) => (
          <Button key={each} aria-pressed={each === source} onClick={() => choose(each)}>
            {t(`matrix_source_${each}`)}
          </Button>
        ))}
      </fieldset>
      {source === "sitemap" && <SitemapForm suggested={sitemapUrl} robotsUrl={robotsUrl} onList={add} />}
      {source === "own" && <OwnListForm robotsUrl={robotsUrl} read={read} />}
      {source !== "plans" && !list && <p class="small muted">{t("matrix_from_plans")}</p>}
      {lists.length > 0 && <KeptLists setup={setup} />}
      {list && list.skipped.count > 0 && <Skipped {...list.skipped} />}
      {list?.notes?.samples.map((note, index) => (
        <p key={index} class="small muted">
          {translate(note)}
        </p>
      ))}
    </div>
  );
}

function OwnListForm({ robotsUrl, read }: { robotsUrl: string; read: Read }): VNode {
  const [typed, setTyped] = useTyped(`matrix addresses ${robotsUrl}`, "");
  const reading = useAction();
  const readFile = async (file: File): Promise<void> => read(file.name, await bytesOf(file));

  /** A text field takes many seconds to lay out 100,000 lines, so a long paste never enters it. */
  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length < LONG_PASTE) return;
    event.preventDefault();
    // No field keeps its text, so its name is one that the next paste does not take.
    reading.run(() => read(`${t("matrix_pasted")}, ${formatDateTime(Date.now(), "medium")}`, pasted));
  }

  return (
    <>
      <textarea
        rows={3}
        spellcheck={false}
        aria-label={t("matrix_paste")}
        placeholder={t("matrix_paste")}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onPaste={onPaste}
      />
      <div class="row">
        <Button
          kind="primary"
          icon={reading.busy ? "spinner" : undefined}
          onClick={() => reading.run(() => read(t("matrix_pasted"), typed))}
        >
          {t("matrix_use_list")}
        </Button>
        <FileButton accept=".txt,.csv,.tsv,.xml,.gz" onFile={(file) => reading.run(() => readFile(file))}>
          {t("matrix_import")}
        </FileButton>
      </div>
      {reading.error && <Notice tone="bad">{reading.error}</Notice>}
    </>
  );
}

function Skipped({ count, samples }: AddressList["skipped"]): VNode {
  return (
    <Notice tone="warn">
      <details>
        <summary>{t("matrix_skipped", { count })}</summary>
        <ul class="plain-list small">
          {samples.map((sample, index) => (
            <li key={index}>{translate(sample)}</li>
          ))}
        </ul>
        {count > samples.length && <p class="small">{t("reports_more", { count: count - samples.length })}</p>}
      </details>
    </Notice>
  );
}

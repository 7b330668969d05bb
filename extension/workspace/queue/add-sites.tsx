import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { z } from "zod";
import { LIMITS } from "../../../core/base/limits.ts";
import { messageSchema } from "../../../core/base/report/schema.ts";
import { onceEach } from "../../../core/read/lists/listed.ts";
import { readSiteList, type SiteList } from "../../../core/read/lists/read-list.ts";
import { bytesOf } from "../../bytes-of.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { DropZone } from "../../ui/drop-zone.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useAsync } from "../../ui/use-async.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { ListNotices } from "./list-notices.tsx";
import { askAndQueue } from "./start.ts";

type Imported = { name: string; list: SiteList };

const NO_FILES: Imported[] = [];
const remarks = z.object({ count: z.number(), samples: z.array(messageSchema) });
const row = z.object({ name: z.string().optional(), columns: z.array(z.tuple([z.string(), z.string()])) });
const listedSites = z.array(z.object({ url: z.string(), rows: z.array(row) }));
const importedSchema = z.array(
  z.object({
    name: z.string(),
    list: z.object({ urls: z.array(z.string()), sites: listedSites, skipped: remarks, notes: remarks }),
  }),
);

/** The list is read as it is typed, because the click that asks for its sites cannot wait. */
export function AddSites(): VNode {
  const [text, setText] = useTyped("queue text", "");
  const [files, setFiles] = useTyped("queue files", NO_FILES, importedSchema);
  // Files are read side by side, and each joins those that came meanwhile.
  const latest = useRef(files);
  latest.current = files;
  const typed = useAsync(async () => (text.trim() ? readSiteList(text, { limit: LIMITS.queuedSites }) : null), [text]);
  const action = useAction();
  const sites = onceEach([typed.value, ...files.map(({ list }) => list)].flatMap((list) => list?.sites ?? []));
  const tooMany = sites.length > LIMITS.queuedSites && t("lists_too_long", { limit: LIMITS.queuedSites });
  const problem = typed.status === "failed" ? typed.error : tooMany;
  const error = action.error ?? problem;

  async function importList(file: File): Promise<void> {
    if (file.size > LIMITS.responseBytes)
      throw new Error(t("data_too_large", { megabytes: LIMITS.responseBytes / 1e6 }));
    const list = await readSiteList(await bytesOf(file), { limit: LIMITS.queuedSites });
    // The same file comes again once it has been mended.
    setFiles([...latest.current.filter(({ name }) => name !== file.name), { name: file.name, list }]);
  }

  async function start(): Promise<void> {
    await askAndQueue(sites);
    setText("");
    setFiles(NO_FILES);
  }

  const onFile = (file: File): Promise<void> => action.run(() => importList(file));
  return (
    <DropZone label={t("queue_add")} onFile={onFile}>
      <h2>{t("queue_add")}</h2>
      <label class="stack tight">
        <span class="muted">{t("queue_list")}</span>
        <textarea
          rows={4}
          spellcheck={false}
          placeholder={"shop.example\nhttps://other.example/sale"}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      {typed.value && <ListNotices list={typed.value} />}
      {files.map((file) => (
        <div key={file.name} class="stack tight">
          <p class="row queue-file">
            <strong>{t("queue_file", { name: file.name, count: file.list.sites.length })}</strong>
            <Button kind="quiet" onClick={() => setFiles(files.filter((other) => other !== file))}>
              {t("queue_file_remove")}
            </Button>
          </p>
          <ListNotices list={file.list} />
        </div>
      ))}
      {error && <Notice tone="bad">{error}</Notice>}
      <div class="row">
        <Button
          kind="primary"
          disabled={sites.length === 0 || Boolean(problem) || typed.status === "loading"}
          onClick={() => action.run(start)}
        >
          {t("queue_start", { count: sites.length })}
        </Button>
        <FileButton accept=".txt,.csv,.tsv,.xml,.gz" onFile={onFile}>
          {t("queue_import")}
        </FileButton>
        <span class="muted small">{t("queue_access")}</span>
      </div>
    </DropZone>
  );
}

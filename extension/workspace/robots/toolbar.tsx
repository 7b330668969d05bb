import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LIMITS } from "../../../core/base/limits.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { type Draft, draftSchema } from "../../storage/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import type { Editor } from "./editor/editor.ts";
import type { LiveFile } from "./open-draft.ts";
import { TakeAway } from "./take-away.tsx";
import type { Drafts } from "./use-drafts.ts";

type Props = { drafts: Drafts; editor: Editor | undefined; live: LiveFile };

export function Toolbar({ drafts, editor, live }: Props): VNode {
  const opening = useAction();
  // The editor's own Undo ends with the view.
  const [deleted, setDeleted] = useTyped<Draft | null>(`deleted draft ${live.robotsUrl}`, null, draftSchema);

  const isUndone = deleted !== null && drafts.current?.text === deleted.text;
  useEffect(() => {
    if (isUndone) setDeleted(null);
  }, [isUndone]);

  function reset(): void {
    if (drafts.current && editor) setDeleted({ ...drafts.current, text: editor.file });
    editor?.replace(live.text);
  }

  async function open(file: File): Promise<void> {
    if (file.size > LIMITS.responseBytes) {
      throw new Error(t("draft_file_too_large", { name: file.name, megabytes: LIMITS.responseBytes / 1e6 }));
    }
    // Crawlers read UTF-8 whatever the file was saved as, so the editor shows what they would see.
    drafts.add(new TextDecoder("utf-8", { ignoreBOM: true }).decode(await file.arrayBuffer()), file.name);
  }

  return (
    <>
      <div class="row">
        <select
          class="draft-choice"
          aria-label={t("draft_choice")}
          value={drafts.current?.id ?? ""}
          onChange={(event) => drafts.open(event.currentTarget.value || null)}
        >
          <option value="">{t("draft_live_file")}</option>
          {drafts.all.map(({ id, name, savedAt }) => (
            <option key={id} value={id}>
              {name ?? t("draft_in_editor")} · {formatDateTime(savedAt)}
            </option>
          ))}
        </select>
        <Button icon="refresh" title={t("draft_reset_hint")} disabled={!drafts.current} onClick={reset}>
          {t("draft_reset")}
        </Button>
        <FileButton accept=".txt,text/plain" onFile={(file) => opening.run(() => open(file))}>
          {t("draft_open")}
        </FileButton>
        <TakeAway file={() => editor?.file ?? ""} />
      </div>
      {deleted && !isUndone && (
        <Notice
          tone="neutral"
          action={
            <div class="row">
              <Button onClick={() => drafts.restore(deleted)}>{t("draft_restore")}</Button>
              <Button kind="quiet" onClick={() => setDeleted(null)}>
                {t("draft_dismiss")}
              </Button>
            </div>
          }
        >
          {t("draft_was_reset")}
        </Notice>
      )}
      {opening.error && <Notice tone="bad">{opening.error}</Notice>}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { WISHES_FILE } from "../../../core/tools/wishes/file.ts";
import type { WishesFile } from "../../../core/tools/wishes/schema.ts";
import { errorText, t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { download } from "../../ui/download.ts";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useRoster } from "../use-roster.ts";
import { exported, imported, isForAnotherSite } from "./file.ts";
import type { Wishes } from "./use-wishes.ts";

type Props = { siteId: string; siteUrl: string; wishes: Wishes };

/** The wishes as wouldread.yaml, out and in. */
export function Transfer({ siteId, siteUrl, wishes: { stated, change } }: Props): VNode {
  const roster = useRoster();
  const [error, setError] = useState<string | null>(null);
  const [foreign, setForeign] = useState<WishesFile | null>(null);

  function take({ site: _site, ...file }: WishesFile): void {
    setForeign(null);
    change(() => file);
  }

  async function open(chosen: File): Promise<void> {
    setError(null);
    setForeign(null);
    try {
      const file = await imported(chosen, roster);
      if (isForAnotherSite(file, siteId)) setForeign(file);
      else take(file);
    } catch (thrown) {
      setError(t("want_not_imported", { name: chosen.name, problem: errorText(thrown) }));
    }
  }

  return (
    <div class="stack tight">
      <div class="row">
        {stated.wishes.length > 0 && (
          <Button
            icon="download"
            onClick={() => download(WISHES_FILE, [exported(stated, siteUrl)], "application/yaml")}
          >
            {t("want_export")}
          </Button>
        )}
        <FileButton accept=".yaml,.yml,.txt" onFile={open}>
          {t("want_import")}
        </FileButton>
        <span class="small muted">{t("want_file_about")}</span>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {foreign && (
        <Notice
          tone="warn"
          action={
            <div class="row">
              <Button onClick={() => take(foreign)}>{t("want_import_anyway")}</Button>
              <Button onClick={() => setForeign(null)}>{t("ui_cancel")}</Button>
            </div>
          }
        >
          {t("want_other_site", { other: foreign.site ?? "", site: siteId })}
        </Notice>
      )}
    </div>
  );
}

import type { VNode } from "preact";
import { splitManaged } from "../../../core/read/robots/managed.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";

/** Copies or downloads the owner's part of a robots.txt file, which leaves out the lines that Cloudflare adds. */
export function TakeAway({ file }: { file: () => string }): VNode {
  const own = (): string => splitManaged(file()).own;
  return (
    <>
      <CopyButton text={own} />
      <Button icon="download" onClick={() => download("robots.txt", [own()], "text/plain")}>
        {t("draft_download")}
      </Button>
    </>
  );
}

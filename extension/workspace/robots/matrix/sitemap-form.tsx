import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { readableAddress } from "../../../../core/base/readable.ts";
import { webUrl } from "../../../../core/base/web-url.ts";
import { needAccess } from "../../../audit/need-access.ts";
import { t } from "../../../i18n/translate.ts";
import { send } from "../../../messaging/send.ts";
import type { AddressList } from "../../../storage/matrices.ts";
import { Button } from "../../../ui/button.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useAction } from "../../../ui/use-action.ts";
import { useTyped } from "../../../ui/use-typed.ts";

type Props = { suggested: string; robotsUrl: string; onList: (list: AddressList) => void };

/** Fetches a sitemap, and those that it lists where it is an index. */
export function SitemapForm({ suggested, robotsUrl, onList }: Props): VNode {
  const [typed, setTyped] = useTyped(`matrix sitemap ${robotsUrl}`, readableAddress(suggested));
  const loading = useAction();
  const id = useMemo(() => crypto.randomUUID(), []);
  const cancel = (): void => void send("sitemap.cancel", { id });
  useEffect(() => cancel, []);

  async function load(): Promise<void> {
    const url = webUrl(typed.trim(), robotsUrl);
    if (!url) throw new Error(t("matrix_bad_sitemap_address"));
    await needAccess([url]);
    const list = await send("sitemap.read", { id, url, auditedUrl: robotsUrl });
    if (list) onList({ source: "sitemap", name: url, ...list });
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (loading.busy) cancel();
    else loading.run(load);
  }

  return (
    <>
      <form class="row" onSubmit={submit}>
        <input
          type="text"
          class="matrix-search"
          inputMode="url"
          spellcheck={false}
          aria-label={t("matrix_sitemap_address")}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit" kind={loading.busy ? undefined : "primary"} icon={loading.busy ? "spinner" : undefined}>
          {t(loading.busy ? "ui_cancel" : "matrix_fetch_sitemap")}
        </Button>
      </form>
      {loading.error && <Notice tone="bad">{loading.error}</Notice>}
    </>
  );
}

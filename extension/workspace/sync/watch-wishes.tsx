import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { StoredWatch } from "../../storage/sync.ts";
import { watchSite } from "../../sync/actions.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useServerAction } from "./session.ts";

/** `wishes` are the site's in this browser. */
type Props = { settings: SyncSettings; wishes: Wish[] };

export function NewWatch({ settings, url, wishes }: Props & { url: string }): VNode {
  const [isTicked, setTicked] = useState(false);
  const action = useServerAction();
  const hasChoice = settings.serverId !== undefined && wishes.length > 0;
  const withWishes = (hasChoice && isTicked) || undefined;
  return (
    <>
      <p class="muted">{t("syncing_watched_help")}</p>
      {hasChoice && (
        <div class="stack tight">
          <label>
            <input type="checkbox" checked={isTicked} onChange={() => setTicked(!isTicked)} />{" "}
            {t("syncing_wishes_with")}
          </label>
          <WishList wishes={wishes} />
        </div>
      )}
      <p>
        <Button
          icon={action.busy ? "spinner" : "clock"}
          onClick={() => action.run(() => watchSite(settings, url, { withWishes }))}
        >
          {t("syncing_watch", { address: formatAddress(url) })}
        </Button>
      </p>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}

/** The wishes that a watch checks, and this browser's where they differ. */
export function WatchWishes({ settings, watch, wishes }: Props & { watch: StoredWatch }): VNode | null {
  const { url, everyHours, wishes: watched = [] } = watch;
  const action = useServerAction();
  if (!settings.serverId) return null;
  const differ = wishes.length > 0 && sentences(wishes).join() !== sentences(watched).join();
  const set = (withWishes: boolean): Promise<void> =>
    action.run(() => watchSite(settings, url, { withWishes, everyHours }));
  return (
    <>
      {watched.length > 0 && (
        <>
          <p>{t("syncing_wishes_watched")}</p>
          <WishList wishes={watched} />
          <p>
            <Button kind="quiet" onClick={() => set(false)}>
              {t("syncing_wishes_clear")}
            </Button>
          </p>
        </>
      )}
      {differ && (
        <>
          <p>{t(watched.length > 0 ? "syncing_wishes_differ" : "syncing_wishes_unwatched")}</p>
          <WishList wishes={wishes} />
          <p>
            <Button icon="upload" onClick={() => set(true)}>
              {t("syncing_wishes_send")}
            </Button>
          </p>
        </>
      )}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}

function sentences(wishes: Wish[]): string[] {
  return wishes.map((wish) => translate(describeWish(wish)));
}

function WishList({ wishes }: { wishes: Wish[] }): VNode {
  return (
    <ul class="small">
      {sentences(wishes).map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}

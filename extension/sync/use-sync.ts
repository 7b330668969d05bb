import { useEffect } from "preact/hooks";
import browser from "webextension-polyfill";
import { send } from "../messaging/send.ts";
import { useLiveQuery } from "../storage/use-live-query.ts";
import { type Loaded, useSource } from "../ui/use-async.ts";
import { needsAttention } from "./attention.ts";
import { type SyncSettings, syncSettings } from "./settings.ts";

export function useSyncSettings(): Loaded<SyncSettings | null> {
  return useSource<SyncSettings | null>((next, fail) => {
    const load = (): Promise<void> => syncSettings().then(next, fail);
    const changed = (changes: object): unknown => "sync" in changes && load();
    void load();
    browser.storage.local.onChanged.addListener(changed);
    return () => browser.storage.local.onChanged.removeListener(changed);
  }, []);
}

/** Why Sync needs a look. It keeps the toolbar in step, since a change to the database wakes no background. */
export function useAttention(): string[] {
  const settings = useSyncSettings().value ?? null;
  const reasons = useLiveQuery(() => needsAttention(settings), [settings]).value;
  useEffect(() => {
    if (settings && reasons) send("badge.mark", {}).catch(() => undefined);
  }, [settings, JSON.stringify(reasons)]);
  return reasons ?? [];
}

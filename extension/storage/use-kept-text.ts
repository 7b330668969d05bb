import browser from "webextension-polyfill";
import { type Loaded, useSource } from "../ui/use-async.ts";
import { keptText } from "./kept-text.ts";

/** Reads a kept text, and again whenever any page changes it. */
export function useKeptText(key: string): Loaded<string | undefined> {
  return useSource<string | undefined>(
    (next, fail) => {
      const load = (): void => void keptText(key).then(next, fail);
      const onChanged = (changes: object): void => {
        if (key in changes) load();
      };
      browser.storage.local.onChanged.addListener(onChanged);
      load();
      return () => browser.storage.local.onChanged.removeListener(onChanged);
    },
    [key],
  );
}

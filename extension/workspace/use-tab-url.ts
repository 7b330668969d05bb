import browser from "webextension-polyfill";
import { webUrl } from "../../core/base/web-url.ts";
import { currentTab } from "../audit/tab.ts";
import { useSource } from "../ui/use-async.ts";

/** The address of this window's current tab, while we may see it. */
export function useTabUrl(follow: boolean): string | null {
  const tab = useSource<string | null>(
    (next, fail) => {
      if (!follow) return undefined;
      const look = (): undefined => void currentTab().then(({ address }) => next(webUrl(address)), fail);
      // The toolbar button uncovers an address with no event, and a grant's event can come before it shows.
      // Both are followed by messages.
      const { tabs, permissions, runtime } = browser;
      const events = [tabs.onActivated, tabs.onUpdated, permissions.onAdded, runtime.onMessage];
      for (const event of events) event.addListener(look);
      look();
      return () => {
        for (const event of events) event.removeListener(look);
      };
    },
    [follow],
  );
  return tab.value ?? null;
}

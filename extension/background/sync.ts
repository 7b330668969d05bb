import browser, { type Alarms } from "webextension-polyfill";
import { z } from "zod";
import { handler } from "../messaging/handler.ts";
import { syncSettings } from "../sync/settings.ts";
import { keepAlive } from "./keep-alive.ts";

const ALARM = "sync";

export const syncHandlers = {
  /** With `retry`, entries that wait after a failure go at once. */
  "sync.run": handler(z.object({ retry: z.boolean() }), ({ retry }) => syncOnce(retry)),
};

export function keepSyncing(): void {
  // The Sync view shows what fails, and the next alarm tries again.
  const sync = (): Promise<void> => syncOnce(false).catch(() => undefined);
  browser.runtime.onStartup.addListener(sync);
  browser.runtime.onInstalled.addListener(sync);
  browser.alarms.onAlarm.addListener(({ name }: Alarms.Alarm) => name === ALARM && sync());
}

function syncOnce(retry: boolean): Promise<void> {
  return keepAlive(() =>
    navigator.locks.request(ALARM, async () => {
      const settings = await syncSettings();
      if (!settings) return void (await browser.alarms.clear(ALARM));
      await browser.alarms.create(ALARM, { periodInMinutes: 1 });
      // Its schemas take long to build, and a click must not wait for that.
      const { runRound } = await import("../sync/round.ts");
      await runRound(settings, { dueBy: retry ? Infinity : Date.now() });
    }),
  );
}

import browser from "webextension-polyfill";
import { defineBackground } from "wxt/utils/define-background";
import { followTabsWithBadge } from "../background/badge.ts";
import { handlers } from "../background/handlers.ts";
import { watchQueue } from "../background/queue.ts";
import { startWaitingAudit } from "../background/start-on-grant.ts";
import { keepSyncing } from "../background/sync.ts";
import { wakeWithPages } from "../background/wake-early.ts";
import { serve } from "../messaging/serve.ts";
import { keepPdfReader } from "../pdf/load-reader.ts";

// Listeners are added at once: an event wakes the background only for those that its first turn adds.
export default defineBackground(() => {
  serve(handlers);
  followTabsWithBadge();
  watchQueue();
  keepSyncing();
  keepPdfReader();
  wakeWithPages();
  browser.permissions.onAdded.addListener(startWaitingAudit);
});

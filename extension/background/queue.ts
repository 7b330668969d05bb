import browser, { type Alarms } from "webextension-polyfill";
import { z } from "zod";
import { failureOf, redirectOf } from "../../core/tools/export/reach.ts";
import type { RunResult } from "../audit/run.ts";
import { t, translate } from "../i18n/translate.ts";
import { handler } from "../messaging/handler.ts";
import { db } from "../storage/database.ts";
import { claimNext, pendingSites, type QueuedSite } from "../storage/queue.ts";
import { store } from "../storage/store.ts";
import { keepAlive } from "./keep-alive.ts";
import { cancelAudit, runAudit } from "./runner.ts";

const SITES_AT_ONCE = 3;
/** An audit that takes the background down with it must not be started for ever. */
const MOST_STARTS = 3;
const ALARM = "queue";

let workers = 0;

export const queueHandlers = {
  "queue.run": handler(z.object({}), () => runQueue()),
  "queue.cancel": handler(z.object({}), () => cancelQueue()),
};

/** Takes the queue up again after the browser or the background was stopped, or the connection was lost. */
export function watchQueue(): void {
  browser.runtime.onStartup.addListener(runQueue);
  browser.runtime.onInstalled.addListener(runQueue);
  browser.alarms.onAlarm.addListener(({ name }: Alarms.Alarm) => name === ALARM && runQueue());
}

/** Starts on the waiting sites, and does not wait for them. */
export async function runQueue(): Promise<void> {
  if ((await pendingSites().count()) === 0) return void (await browser.alarms.clear(ALARM));
  await browser.alarms.create(ALARM, { periodInMinutes: 0.5 });
  // With no worker alive, a site that is marked as running was cut off.
  if (workers === 0)
    await store(async () => workers === 0 && db.queue.where({ status: "running" }).modify({ status: "waiting" }));
  while (workers < SITES_AT_ONCE) {
    workers++;
    // Where the disk takes no write, the site stays pending and the alarm tries again.
    keepAlive(work)
      .catch(console.error)
      .finally(() => workers--);
  }
}

export async function cancelQueue(): Promise<void> {
  const running = await store(async () => {
    const sites = await db.queue.where({ status: "running" }).toArray();
    await pendingSites().modify({ status: "cancelled" });
    return sites;
  });
  for (const { url } of running) cancelAudit({ url });
}

async function work(): Promise<void> {
  for (let site = await claimNext(); site; site = await claimNext()) {
    const { url, starts } = site;
    const result: RunResult =
      starts > MOST_STARTS ? { status: "failed", error: t("queue_cut_off") } : await runAudit({ url });
    if (result.status === "failed" && !navigator.onLine) return change(url, { status: "waiting", starts: 0 });
    await change(url, outcomeOf(result));
    // With the disk full, the other sites would be fetched for nothing.
    if (result.status === "done" && result.unsaved) return cancelQueue();
  }
}

/** A site that was cancelled or removed meanwhile stays so. */
async function change(url: string, changes: Partial<QueuedSite>): Promise<void> {
  await store(() =>
    db.queue
      .where({ url })
      .and(({ status }) => status === "running")
      .modify(changes),
  );
}

function outcomeOf(result: RunResult): Partial<QueuedSite> {
  if (result.status !== "done") return result;
  if (result.unsaved) return { status: "failed", error: result.unsaved.why };
  const audited = { report: result.audit.report, landedAt: result.landedAt };
  const error = failureOf(audited).map(translate).join(" ") || null;
  const redirectedTo = redirectOf(audited) ?? undefined;
  return { status: error ? "failed" : "done", error, redirectedTo, auditId: result.audit.id, wanted: result.wanted };
}

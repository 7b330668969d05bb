import "../empty-database.ts";
import { beforeEach, expect, test, vi } from "vitest";
import { landingOf } from "../../../core/tools/export/reach.ts";
import { cancelQueue, runQueue } from "../../../extension/background/queue.ts";
import { cancelAudit, runAudit } from "../../../extension/background/runner.ts";
import { db } from "../../../extension/storage/database.ts";
import { enqueue } from "../../../extension/storage/queue.ts";
import { auditSite } from "../../support/audits.ts";
import { store } from "../../support/sites.ts";
import browser from "../fake-browser.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));
vi.mock("../../../extension/background/runner.ts", () => ({ runAudit: vi.fn(), cancelAudit: vi.fn() }));

const URLS = [1, 2, 3, 4, 5].map((number) => `https://shop-${number}.example/`);
const SITES = URLS.map((url) => ({ url }));
const { report } = await auditSite(store());
const done = { status: "done", audit: { id: "audit", report }, wanted: [], unsaved: null };
const statuses = async () => (await db.queue.orderBy("position").toArray()).map(({ status }) => status).join(" ");

/** Runs the queue until its workers have ended: each clears its keep-alive timer last. */
async function drain(meanwhile = async () => undefined) {
  const [started, ended] = [vi.spyOn(globalThis, "setInterval"), vi.spyOn(globalThis, "clearInterval")];
  await runQueue();
  const timers = started.mock.results.map(({ value }) => value);
  await meanwhile();
  await expect.poll(() => timers.every((timer) => ended.mock.calls.flat().includes(timer))).toBe(true);
}

beforeEach(async () => {
  vi.resetAllMocks();
  vi.stubGlobal("navigator", { onLine: true });
  browser.alarms = { create: vi.fn(), clear: vi.fn() };
  runAudit.mockResolvedValue(done);
  await enqueue(SITES);
});

test("a failing site does not stop the rest, and the alarm ends with the queue", async () => {
  runAudit.mockResolvedValueOnce({ status: "failed", error: "No access." });
  await drain();
  expect(await statuses()).toBe("failed done done done done");
  expect(runAudit.mock.calls.map(([{ url }]) => url)).toEqual(URLS);
  expect(browser.alarms.clear).not.toHaveBeenCalled();
  await runQueue();
  expect(browser.alarms.clear).toHaveBeenCalledOnce();
});

test("three sites run at once, however often the queue is woken, and cancelling stops them all", async () => {
  const ends = new Map();
  runAudit.mockImplementation(({ url }) => new Promise((end) => ends.set(url, end)));
  cancelAudit.mockImplementation(({ url }) => ends.get(url)({ status: "cancelled" }));
  await drain(async () => {
    await Promise.all([runQueue(), runQueue(), enqueue(SITES)]);
    await expect.poll(statuses).toBe("running running running waiting waiting");
    await cancelQueue();
  });
  expect(await statuses()).toBe("cancelled cancelled cancelled cancelled cancelled");
  expect(runAudit).toHaveBeenCalledTimes(3);
});

test("a site that was cut off is started again, but not for ever", async () => {
  await db.queue.update(URLS[0], { status: "running", starts: 3 });
  await db.queue.update(URLS[1], { status: "running", starts: 2 });
  await drain();
  expect(await statuses()).toBe("failed done done done done");
});

test("a dead site fails with its cause, a moved one names its target, and another try forgets both", async () => {
  const moved = { "/": { status: 301, headers: { location: URLS[4] } }, [URLS[4]]: "Hello" };
  for (const site of [{ "/robots.txt": "no answer" }, store(moved)]) {
    const { bundle } = await auditSite(site);
    runAudit.mockResolvedValueOnce({
      ...done,
      audit: { id: "audit", report: bundle.report },
      landedAt: landingOf(bundle),
    });
  }
  await drain();
  expect(await db.queue.bulkGet(URLS.slice(0, 2))).toMatchObject([
    { status: "failed", error: expect.stringContaining("gave no answer"), auditId: expect.any(String) },
    { status: "done", error: null, redirectedTo: URLS[4] },
  ]);
  await enqueue(SITES);
  await drain();
  expect((await db.queue.toArray()).filter(({ error, redirectedTo }) => error || redirectedTo)).toEqual([]);
});

test("a site keeps each client's row when it is queued again", async () => {
  const row = (name, fee) => ({ name, columns: [["Fee", fee]] });
  await enqueue([{ url: URLS[0], rows: [row("Fern", "1"), row("Moss", "2")] }]);
  await drain();
  await enqueue([{ url: URLS[0], rows: [row("Moss", "3")] }]);
  await enqueue(SITES);
  expect((await db.queue.get(URLS[0])).rows).toEqual([row("Fern", "1"), row("Moss", "3")]);
});

test("offline, the sites wait instead of failing", async () => {
  navigator.onLine = false;
  runAudit.mockResolvedValue({ status: "failed", error: "You are offline." });
  await drain();
  expect(await statuses()).toBe("waiting waiting waiting waiting waiting");
});

test("a full disk stops the queue, and the site says why", async () => {
  runAudit.mockResolvedValue({ ...done, unsaved: { why: "No room." } });
  await drain();
  expect(await db.queue.get(URLS[0])).toMatchObject({ status: "failed", error: "No room." });
  expect(await statuses()).toMatch(/cancelled cancelled$/);
});

import "fake-indexeddb/auto";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { record } from "../../../core/audit/index.ts";
import { keepAlive } from "../../../extension/background/keep-alive.ts";
import { cancelAudit, runAudit } from "../../../extension/background/runner.ts";
import { loadBundle } from "../../../extension/storage/audits.ts";
import { auditSite } from "../../support/audits.ts";
import { ORIGIN } from "../../support/fake-web.ts";
import { store } from "../../support/sites.ts";
import browser from "../fake-browser.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));
vi.mock("../../../core/audit/index.ts", { spy: true });

const { bundle } = await auditSite(store());
const url = `${ORIGIN}/`;
/** The audits that have begun, each with the function that ends it. */
let begun = [];

beforeEach(() => {
  begun = [];
  vi.stubGlobal("navigator", { onLine: true });
  record.mockImplementation((url) => new Promise((resolve) => begun.push({ url, end: () => resolve(bundle) })));
});
afterEach(() => {
  vi.useRealTimers();
});

const untilBegun = (...urls) => expect.poll(() => begun.map(({ url }) => url)).toEqual(urls);

describe("the runner", () => {
  it("audits one address of a site at a time, and other sites beside it", async () => {
    const [sameSite, other] = ["https://www.store.example/page", "https://other.example/"];
    const results = [url, sameSite, other].map((url) => runAudit({ url }));
    await untilBegun(url, other);
    begun[0].end();
    await untilBegun(url, other, sameSite);
    for (const { end } of begun) end();
    expect((await Promise.all(results)).map(({ status }) => status)).toEqual(["done", "done", "done"]);
  });

  it("cancels a waiting audit at once", async () => {
    const [first, second] = [runAudit({ url }), runAudit({ url: `${url}page` })];
    await untilBegun(url);
    cancelAudit({ url: `${url}page` });
    expect(await second).toEqual({ status: "cancelled" });
    begun[0].end();
    expect((await first).status).toBe("done");
  });

  it("never lets a private window join an audit that is saved", async () => {
    const [saved, joined, hidden] = [runAudit({ url }), runAudit({ url }), runAudit({ url, privateWindow: true })];
    await untilBegun(url);
    begun[0].end();
    await untilBegun(url, url);
    begun[1].end();
    expect(await joined).toBe(await saved);
    expect(await loadBundle((await saved).audit.id)).toEqual(bundle);
    expect(await loadBundle((await hidden).audit.id)).toBeUndefined();
  });

  it("gives no verdicts where the connection dropped on the way", async () => {
    const result = runAudit({ url });
    await untilBegun(url);
    navigator.onLine = false;
    begun[0].end();
    expect(await result).toEqual({ status: "failed", error: expect.stringContaining("offline") });
  });

  it("calls the browser within every 30 seconds of work, and not after it", async () => {
    vi.useFakeTimers();
    const work = keepAlive(() => new Promise((done) => setTimeout(done, 65_000)));
    await vi.advanceTimersByTimeAsync(300_000);
    await work;
    expect(browser.runtime.getPlatformInfo).toHaveBeenCalledTimes(3);
  });
});

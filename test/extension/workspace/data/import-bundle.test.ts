import "../../empty-database.ts";
import { expect, test, vi } from "vitest";
import { bundleForExport, bundleForSync } from "../../../../extension/storage/audit-reviews.ts";
import { db } from "../../../../extension/storage/database.ts";
import { decide } from "../../../../extension/storage/reviews.ts";
import { importBundle } from "../../../../extension/workspace/data/import-bundle.ts";
import { auditSite } from "../../../support/audits.ts";
import { ROBOT_BAN, store, termsPage } from "../../../support/sites.ts";
import { fillDisk } from "../../empty-database.ts";

vi.mock("webextension-polyfill", () => import("../../fake-browser.ts"));

const audited = await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }));
const target = { kind: "clause", leadIn: null, quote: ROBOT_BAN } as const;
const review = { id: crypto.randomUUID(), target, decision: "confirmed", note: "", at: "2026-01-01T00:00:00Z" };
const bundle = { ...audited.bundle, reviews: [review] };
const fileOf = (data: object, change = (text: string) => text) => new File([change(JSON.stringify(data))], "shop.json");

test("a bundle is added once, and its reviews are not taken for the user's own", async () => {
  const first = await importBundle(fileOf(bundle));
  expect(first).toMatchObject({ status: "added", otherEngine: null });
  expect(await importBundle(fileOf(bundle))).toMatchObject({ status: "known", id: first.id });
  expect((await bundleForExport(bundle)).reviews).toEqual([{ ...review, reviewer: "" }]);
  expect((await bundleForSync(bundle)).reviews).toEqual([]);
});

test("a name that was given later arrives with the next file, and no file takes it away", async () => {
  for (const reviewer of [undefined, "Legal", undefined])
    await importBundle(fileOf({ ...bundle, reviews: [{ ...review, reviewer }] }));
  expect(await db.reviews.toArray()).toMatchObject([{ reviewer: "Legal" }]);
});

test("a file cannot change the user's own decision", async () => {
  await decide("store.example", { target, decision: "rejected", note: "" });
  const [own] = await db.reviews.toArray();
  await importBundle(fileOf({ ...bundle, reviews: [{ ...review, id: own.id, at: "2999-01-01T00:00:00Z" }] }));
  expect(await db.reviews.toArray()).toEqual([own]);
});

test("another version's bundle is kept, and marked as such", async () => {
  expect(await importBundle(fileOf({ ...bundle, engine: "0.0.1" }))).toMatchObject({ otherEngine: "0.0.1" });
});

test.each(["0.0.1", bundle.engine])("a quote that the evidence lacks is refused, from version %s", async (engine) => {
  const file = fileOf({ ...bundle, engine }, (text) => text.replaceAll("any robot", "any android"));
  expect(await importBundle(file)).toMatchObject({ status: "refused" });
  expect([await db.audits.count(), await db.reviews.count()]).toEqual([0, 0]);
});

test("a full disk keeps neither the audit nor its reviews", async () => {
  fillDisk("reviews");
  await expect(importBundle(fileOf(bundle))).rejects.toThrow("no room");
  expect(await db.audits.count()).toBe(0);
});

test("a bundle that PowerShell saved as UTF-16 is added", async () => {
  const file = new File([Buffer.from(`\uFEFF${JSON.stringify(bundle)}`, "utf16le")], "shop.json");
  expect(await importBundle(file)).toMatchObject({ status: "added", report: { url: bundle.report.url } });
});

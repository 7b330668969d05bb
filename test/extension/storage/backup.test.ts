import "../empty-database.ts";
import { beforeEach, expect, test, vi } from "vitest";
import { saveBundle } from "../../../extension/storage/audits.ts";
import { restoreBackup } from "../../../extension/storage/backup/restore.ts";
import { writeBackup } from "../../../extension/storage/backup/write.ts";
import { db } from "../../../extension/storage/database.ts";
import { savePolicy } from "../../../extension/storage/policies.ts";
import { detectPrivateWindow } from "../../../extension/storage/private-window.ts";
import { enqueue } from "../../../extension/storage/queue.ts";
import { decide, reviewsOfSite } from "../../../extension/storage/reviews.ts";
import { auditSite } from "../../support/audits.ts";
import { kettleBot } from "../../support/policies.ts";
import { ROBOT_BAN, store, termsPage } from "../../support/sites.ts";
import { everyRow, fillDisk } from "../empty-database.ts";
import browser from "../fake-browser.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const { bundle } = await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }));
const target = { kind: "clause", leadIn: null, quote: ROBOT_BAN } as const;
const review = (note: string) => decide("store.example", { target, decision: "confirmed", note });
const clear = () => Promise.all(db.tables.map((table) => table.clear()));

/** In small parts, so that lines and letters are cut as in a large file. */
function fileOf(text: string) {
  const bytes = Buffer.from(text);
  return new Blob(
    Array.from({ length: Math.ceil(bytes.length / 999) }, (_, at) => bytes.subarray(at * 999, (at + 1) * 999)),
  );
}

let backup: string;
let saved: object;

beforeEach(async () => {
  await detectPrivateWindow();
  await saveBundle(bundle, "first");
  await savePolicy(kettleBot());
  await review(`Zażółć\n${"ї".repeat(2000)}`);
  [backup, saved] = [await (await writeBackup()).text(), await everyRow()];
  await clear();
});

test.each([
  ["as it was written", (text) => text],
  ["with Windows line ends and a byte-order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["with no last line end", (text) => text.trimEnd()],
])("a backup %s brings back every row", async (_, change) => {
  await restoreBackup(fileOf(change(backup)));
  expect(await everyRow()).toEqual(saved);
});

test("a backup of many parts is whole", async () => {
  await saveBundle(bundle, "first");
  await review("x".repeat(5_000_000));
  await enqueue([{ url: "https://store.example/" }]);
  const file = await writeBackup();
  await clear();
  const added = await restoreBackup(file);
  expect(Object.fromEntries(added)).toEqual({ audits: 1, reports: 1, evidence: 1, reviews: 1, queue: 1 });
});

test("a restore adds what is missing, and leaves later work as it is", async () => {
  await saveBundle(bundle, "second");
  await review("Decided anew.");
  expect((await restoreBackup(fileOf(backup))).get("audits")).toBe(1);
  expect((await restoreBackup(fileOf(backup))).get("audits")).toBe(0);
  expect(await db.audits.count()).toBe(2);
  expect(await reviewsOfSite("store.example")).toMatchObject([{ note: "Decided anew." }]);
});

test("a restored queue keeps its names, and does not start by itself", async () => {
  const rows = [{ name: "Fern", columns: [["Fee", "1"]] }];
  await enqueue([{ url: "https://store.example/", rows }]);
  const file = await writeBackup();
  await clear();
  await restoreBackup(file);
  expect(await db.queue.toArray()).toMatchObject([{ status: "cancelled", rows }]);
});

test.each([
  ["is empty", () => "", "not a wouldread backup"],
  ["is a bundle", () => JSON.stringify(bundle), "bundle, not a backup"],
  ["is of a later format", (text) => text.replace('"backupVersion":1', '"backupVersion":2'), "newer version"],
  ["has a table that we lack", (text) => text.replace('"table":"reviews"', '"table":"later"'), "newer version"],
  ["is cut in a line", (text) => text.slice(0, -50), "Line 6 of the backup is damaged"],
  ["is cut after a line", (text) => text.replace('{"rows":5}', ""), "Part of the backup is missing"],
  ["lacks a line", (text) => text.replace(/.*"table":"reports".*\n/, ""), "Part of the backup is missing"],
  ["has a wrong value", (text) => text.replace('"confirmed"', '"maybe"'), "Line 5 of the backup is damaged"],
])("a file that %s changes nothing", async (_, change, message) => {
  await saveBundle(bundle, "second");
  const before = await everyRow();
  await expect(restoreBackup(fileOf(change(backup)))).rejects.toThrow(message);
  expect(await everyRow()).toEqual(before);
});

test("a disk that fills up midway changes nothing", async () => {
  fillDisk("reviews");
  await expect(restoreBackup(fileOf(backup))).rejects.toThrow("no room");
  expect(await db.audits.count()).toBe(0);
});

test("a private window restores nothing", async () => {
  browser.windows.getCurrent.mockResolvedValueOnce({ incognito: true });
  await detectPrivateWindow();
  await expect(restoreBackup(fileOf(backup))).rejects.toThrow("private window");
  expect(await db.audits.count()).toBe(0);
});

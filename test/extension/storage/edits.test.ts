import "../empty-database.ts";
import { expect, test, vi } from "vitest";
import { restoreBackup } from "../../../extension/storage/backup/restore.ts";
import { writeBackup } from "../../../extension/storage/backup/write.ts";
import { db } from "../../../extension/storage/database.ts";
import { draftsOf, hasUnstoredDrafts, saveDraft, saveEdit } from "../../../extension/storage/drafts.ts";
import {
  changeMatrixSetup,
  listsOf,
  loadMatrixSetup,
  withList,
  withTokens,
} from "../../../extension/storage/matrices.ts";
import { everyRow, fillDisk } from "../empty-database.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const robotsUrl = "https://shop.example/robots.txt";
const TIME = "2026-01-01T00:00:00.000Z";
const draft = (text: string) => ({ id: "a", robotsUrl, name: null, text, base: "", baseAt: TIME, savedAt: TIME });
const edit = (text: string, from: string, deletes = false) => saveEdit({ draft: draft(text), deletes, over: [from] });
const texts = async () => (await draftsOf(robotsUrl)).map(({ text }) => text).sort();
const list = (name: string, path = "/") =>
  withList({
    source: "own",
    name,
    urls: [`https://shop.example${path}`],
    skipped: { count: 0, samples: [] },
    loadedAt: TIME,
  });

test("two saves that start from one text at the same moment are both kept", async () => {
  await saveDraft(draft("start"));
  const saved = await Promise.all([edit("one", "start"), edit("two", "start")]);
  expect(saved.map(({ collision }) => collision)).toEqual([null, "split"]);
  expect(await texts()).toEqual(["one", "two"]);
});

test("an edit that is saved twice stays one draft", async () => {
  await saveDraft(draft("start"));
  await edit("one", "start");
  expect((await edit("one", "start")).collision).toBeNull();
  expect(await texts()).toEqual(["one"]);
});

test("a deletion spares a text that its tab has not seen", async () => {
  await saveDraft(draft("newer"));
  expect((await edit("", "older", true)).collision).toBe("spared");
  expect(await texts()).toEqual(["newer"]);
});

test("what a full disk refused stays in the page, and is stored with the next change", async () => {
  await saveDraft(draft("start"));
  fillDisk("drafts");
  fillDisk("matrices");
  await expect(edit("one", "start")).rejects.toThrow();
  await expect(changeMatrixSetup(robotsUrl, list("first"))).rejects.toThrow();
  expect([await texts(), hasUnstoredDrafts()]).toEqual([["one"], true]);

  vi.restoreAllMocks();
  await edit("two", "start");
  await changeMatrixSetup(robotsUrl, withTokens(["GPTBot"]));
  expect([await texts(), hasUnstoredDrafts()]).toEqual([["two"], false]);
  expect(await db.matrices.get(robotsUrl)).toMatchObject({ tokens: ["GPTBot"], list: { name: "first" } });
});

test("changes to a matrix at the same moment all count, and a backup holds them", async () => {
  const changes = [
    list("first"),
    withTokens(["GPTBot"]),
    list("second"),
    withTokens(["gptbot", "CCBot"]),
    list("first", "/mended"),
  ];
  await Promise.all(changes.map((change) => changeMatrixSetup(robotsUrl, change)));
  const setup = await loadMatrixSetup(robotsUrl);
  expect(setup.tokens).toEqual(["GPTBot", "CCBot"]);
  expect(listsOf(setup)).toMatchObject([{ name: "first", urls: ["https://shop.example/mended"] }, { name: "second" }]);

  await saveDraft(draft("start"));
  const [rows, backup] = [await everyRow(), await writeBackup()];
  await Promise.all([db.matrices.clear(), db.drafts.clear()]);
  await restoreBackup(backup);
  expect(await everyRow()).toEqual(rows);
});

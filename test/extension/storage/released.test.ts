// scripts/database-fixture.ts made these files. They never change: each release adds its own.
import "fake-indexeddb/auto";
import { readdirSync, readFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { checkBundle } from "../../../core/tools/bundle/read.ts";
import { siteState } from "../../../extension/background/site-state.ts";
import { bundleForSync } from "../../../extension/storage/audit-reviews.ts";
import { liveAuditsOf, loadBundle } from "../../../extension/storage/audits.ts";
import { restoreBackup } from "../../../extension/storage/backup/restore.ts";
import { writeBackup } from "../../../extension/storage/backup/write.ts";
import { checksOfSite } from "../../../extension/storage/checks.ts";
import { db } from "../../../extension/storage/database.ts";
import { draftsOf } from "../../../extension/storage/drafts.ts";
import { missedClauses } from "../../../extension/storage/reviews.ts";
import { copyWith, savedCopies } from "../../../extension/terms/copy.ts";
import { queueRows } from "../../../extension/workspace/queue/rows.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

const SITE = "store.example";
const releases = readdirSync("test/fixtures").flatMap((name) => /^extension-(.+)\.json$/.exec(name)?.[1] ?? []);
const fixture = (name: string) => readFileSync(`test/fixtures/extension-${name}`, "utf8");

/** Leaves IndexedDB as that release left it. */
function install({ version, stores }) {
  const opening = indexedDB.open("wouldread", version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, indexes, rows } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
      for (const row of rows) store.add(row);
    }
  };
  return new Promise((resolve, reject) => {
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });
}

async function expectEverything(release) {
  const audits = await liveAuditsOf(SITE);
  const [{ id, verdicts }] = audits;
  const bundle = checkBundle(await bundleForSync(await loadBundle(id)));
  const [{ quote }] = bundle.report.terms.clauses;
  expect(verdicts.PurrScoutBot).toBe("blocked");
  expect(bundle.reviews).toMatchObject([{ decision: "confirmed", target: { quote } }]);
  expect(copyWith(quote, await savedCopies(bundle))?.url).toBe("http://store.example/terms");
  expect(await missedClauses(SITE)).toMatchObject([{ local: true }]);
  expect(await checksOfSite(SITE)).toMatchObject([{ name: "members.txt", analysis: { verdict: "ban" } }]);
  expect(await queueRows()).toMatchObject([{ status: "done", audit: { id: audits.at(-1).id } }]);
  expect(await draftsOf("http://store.example/robots.txt")).toMatchObject([
    { text: expect.stringContaining("Applebot") },
  ]);
  expect(await db.matrices.toArray()).toMatchObject([{ tokens: ["GPTBot"] }]);

  // From 0.2.3 on, the newest audit follows a firewall check that refused AppWatchBot.
  const { audit, firewall } = await siteState(`https://www.${SITE}/`);
  expect([verdicts.AppWatchBot, audit.id]).toEqual(["reads", id]);
  expect(audit.report.crawlers.AppWatchBot.verdict).toBe(release === "0.1.0" ? "reads" : "blocked");
  expect(firewall).toHaveLength(release === "0.1.0" ? 0 : 4);
}

const wipe = () => db.delete({ disableAutoOpen: false });
beforeEach(wipe);

describe.each(releases)("of release %s", (release) => {
  test("the database opens with everything in it, and can be backed up and restored", async () => {
    await install(JSON.parse(fixture(`${release}.json`)));
    await expectEverything(release);
    const backup = await writeBackup();
    await wipe();
    await restoreBackup(backup);
    await expectEverything(release);
  });

  test("the backup is restored", async () => {
    await restoreBackup(new Blob([fixture(`${release}.backup.jsonl`)]));
    await expectEverything(release);
  });
});

describe("what an earlier release synced", () => {
  const workspaceId = "https://sync.example/ 1";
  const entry = (auditId, reviews) => ({
    auditId,
    workspaceId,
    confirmedAt: 1,
    reviews,
    failures: 0,
    nextTryAt: 0,
    problems: [],
  });

  test("waits in the outbox as what its preview showed, where that can be told", async () => {
    const database = JSON.parse(fixture("0.2.3.json"));
    const rowsOf = (table) => database.stores.find(({ name }) => name === table).rows;
    const [[plain, synced, unclear], [review]] = [rowsOf("audits"), rowsOf("reviews")];
    rowsOf("outbox").push(entry(plain.id, []), entry(synced.id, [review]), entry(unclear.id, [review]));
    rowsOf("syncedAudits").push({ id: "there", workspaceId, auditId: synced.id, url: synced.url });
    await install(database);
    expect(await db.outbox.bulkGet([plain.id, synced.id, unclear.id])).toMatchObject([
      { kind: "audit", url: plain.url, since: "0", nextTryAt: 0 },
      { kind: "decisions", url: synced.url, reviews: [review], withdrawn: [] },
      { kind: undefined, url: unclear.url },
    ]);
  });

  test("is restored from a backup as a held entry, without the feed's position", async () => {
    const [header] = fixture("0.2.3.backup.jsonl").split("\n");
    const lines = [
      { table: "outbox", row: entry("audit", []) },
      { table: "feedPositions", row: { workspaceId, cursor: "7" } },
      { rows: 2 },
    ];
    await restoreBackup(new Blob([[header, ...lines.map((line) => JSON.stringify(line))].join("\n")]));
    expect(await db.outbox.toArray()).toMatchObject([{ nextTryAt: null, withdrawn: [] }]);
    expect(await db.feedPositions.count()).toBe(0);
  });
});

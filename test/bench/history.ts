// `npx tsx test/bench/history.ts`, after a build: the workspace with 5,000 audits of the demo store, in Chromium.
import { createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Page } from "playwright-core";
import { siteIdOf } from "../../core/base/site-id.ts";
import { Extension } from "../browser/support/extension.ts";
import { demoStore } from "../demo/store.ts";
import { serveSite } from "../support/fake-web.ts";

const AUDITS = 5000;
/** One site has all the other audits. */
const SMALL_SITES = 2500;

async function backUp(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Back up everything" }).click(),
  ]);
  return download;
}

function* multiplied([header, ...lines]: { table?: string; row: object }[]) {
  const entries = lines.filter(({ table }) => table);
  yield `${JSON.stringify(header)}\n`;
  for (let index = 0; index < AUDITS; index++) {
    const site = index < SMALL_SITES ? `shop-${index}.example` : "busy.example";
    const url = `https://${site}/`;
    const summary = { site, siteId: siteIdOf(url), url, auditedAt: new Date(index * 3_600_000).toISOString() };
    for (const { table, row } of entries) {
      yield `${JSON.stringify({ table, row: { ...row, id: `audit-${index}`, ...(table === "audits" && summary) } })}\n`;
    }
  }
  yield JSON.stringify({ rows: AUDITS * entries.length });
}

async function time(name: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  console.log(`${name}: ${Math.round(performance.now() - start)} ms`);
}

/** Times in the page, from a change of view until a text is there. */
async function timeView(page: Page, name: string, hash: string, text: string) {
  const milliseconds = await page.evaluate(`(async () => {
    const start = performance.now();
    location.hash = ${JSON.stringify(hash)};
    while (!document.body.textContent.includes(${JSON.stringify(text)})) await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - start);
  })()`);
  console.log(`${name}: ${milliseconds} ms`);
}

const folder = mkdtempSync(join(tmpdir(), "wouldread-"));
const demo = await serveSite(demoStore);
const extension = await Extension.launch();
try {
  const page = await extension.audit(demo.origin, "data");
  page.setDefaultTimeout(600_000);
  const one = Buffer.concat(await (await (await backUp(page)).createReadStream()).toArray()).toString();
  const file = join(folder, "backup.jsonl");
  const lines = one.trimEnd().split("\n");
  await pipeline(multiplied(lines.map((line) => JSON.parse(line))), createWriteStream(file));

  await time(`restore ${Math.round(statSync(file).size / 1e6)} MB`, async () => {
    await page.locator('input[accept=".jsonl"]').setInputFiles(file);
    await page.getByText("It added 5,000 audits").waitFor();
  });
  await time("back up", async () => (await backUp(page)).path());
  await timeView(page, "list of sites", "#/history", "of 2,502");
  await timeView(page, "one site's 2,500 audits", "#/history?site=busy.example", "of 2,500");
  await timeView(page, "compare two", "#/history?before=audit-4998&after=audit-4999", "No change found");
} finally {
  await extension.close();
  await demo.close();
  rmSync(folder, { recursive: true });
}

// `npx wxt build && npx tsx test/bench/editor.ts`: the robots.txt view in Chromium, at its stated limits.
import type { CDPSession, Page } from "playwright-core";
import { LIMITS } from "../../core/base/limits.ts";
import { button, chooseFile, editor, verdicts } from "../browser/support/editor.ts";
import { Extension } from "../browser/support/extension.ts";
import { serveSite } from "../support/fake-web.ts";
import { store } from "../support/sites.ts";

const RULES = 22_200;
const TYPED = "Disallow: /typed/while/the/matrix/is/being/worked/out\n";

const rule = (id: number) => (id % 10 === 0 ? `Disallow: /*v=${id}$\n` : `Disallow: /d${id % 40}/${id}/a/\n`);
const file = `User-agent: *\n${Array.from({ length: RULES }, (_, id) => rule(id)).join("")}`;
const list = Array.from({ length: LIMITS.urlsInExtension }, (_, id) => `/d${id % 40}/${id}/a/page?v=${id}`).join("\n");

async function timed(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const matrixSettled = (page: Page) => page.locator('.matrix[aria-busy="false"]').waitFor();

/** Each key's time from the press to the next frame. Keys come slowly enough to start the checks between them. */
async function keyTimes(page: Page) {
  await editor(page).press("Control+End");
  await page.evaluate(() => {
    globalThis.keyTimes = [];
    addEventListener("keydown", ({ timeStamp }) => {
      requestAnimationFrame(() => setTimeout(() => globalThis.keyTimes.push(performance.now() - timeStamp)));
    });
  });
  await page.keyboard.type(TYPED, { delay: 200 });
  const times: number[] = await page.evaluate(() => globalThis.keyTimes);
  return times.map(Math.round).sort((first, second) => first - second);
}

/** Processor time of the page's own thread so far, which other programs on the machine do not stretch. */
async function pageCpuMs(session: CDPSession) {
  const { metrics } = await session.send("Performance.getMetrics");
  return (metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN) * 1000;
}

const site = await serveSite(store({ "/robots.txt": file }));
const extension = await Extension.launch();
try {
  const page = await extension.audit(site.origin, "robots");
  page.setDefaultTimeout(120_000);
  await button(page, "Your own list").click();
  await chooseFile(page, "Import text, CSV or a sitemap", "list.txt", list);
  const listMs = await timed(() => page.getByText("100,000 of").waitFor());
  const session = await extension.context.newCDPSession(page);
  await session.send("Performance.enable");
  const cpuBefore = await pageCpuMs(session);
  const keys = await keyTimes(page);
  const keyCpuMs = Math.round(((await pageCpuMs(session)) - cpuBefore) / keys.length);
  await matrixSettled(page);
  await page.keyboard.insertText("Disallow: /\n");
  const [verdictsMs, matrixMs] = await Promise.all([
    timed(() => verdicts(page, "Applebot", "reads", "blocked")),
    timed(() => page.getByText(/^[1-9][\d,]* cells? differs? from live/).waitFor()),
  ]);
  const [keyMedianMs, keySlowestMs] = [keys[keys.length >> 1], keys.at(-1)];
  console.table({ fileKiB: file.length >> 10, listMs, keyCpuMs, keyMedianMs, keySlowestMs, verdictsMs, matrixMs });
} finally {
  await extension.close();
  await site.close();
}

import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fill } from "../../core/base/messages/fill.ts";
import { say } from "../../core/base/messages/say.ts";
import { CHANNELS } from "../../core/base/report/vocabulary.ts";
import { htmlReport } from "../../core/tools/export/html-report.ts";
import { CATALOGUES } from "../../extension/locales/locale-files.ts";
import { ensureChromium } from "../../scripts/chromium.ts";
import { auditSite } from "../support/audits.ts";
import { banOf, challengePage, NO_COPYING, ROBOT_BAN, robots, store, termsPage } from "../support/sites.ts";
import { axeViolations } from "./support/axe.ts";

const times = <Item>(count: number, make: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => make(index));
const withTerms = (...clauses: string[]) => ({ "/terms": termsPage(clauses.join("</p><p>")) });
const signals = [
  "# Text and data mining is reserved.",
  "User-agent: *",
  "Content-Signal: search=yes, ai-train=no",
  "Content-Usage: train-ai=y",
  "Allow: /",
];
const faults = times(30, (index) => `Disallow: no-slash-${index}\nDisalow: /${index}`);

const [plain, dead, walled, crowded, faulty] = await Promise.all(
  [
    store(),
    { "/": "no answer", "/robots.txt": "no answer" } as const,
    { "/": challengePage, "/robots.txt": challengePage },
    store({
      ...withTerms(...times(40, (index) => ROBOT_BAN.replace("this site", `part ${index} of this site`)), NO_COPYING),
      ...robots(...signals, "User-agent: GPTBot", "Allow: /", ...["CCBot", "Googlebot", "AhrefsBot"].map(banOf)),
    }),
    store(robots("User-agent: *", ...faults, "Disallow: /products")),
  ].map(async (site) => (await auditSite(site, { path: "/a/page" })).bundle),
);

/** Every text that comes from a site, a list or a reviewer is `words`, repeated. */
function swollen(words: string, repeats: number) {
  const text = words.repeat(repeats);
  const report = structuredClone(crowded.report);
  for (const clause of report.terms.clauses)
    Object.assign(clause, { quote: text + clause.quote, leadIn: text, heading: text });
  for (const document of report.terms.documents) document.url += text;
  for (const right of repeats > 100 ? Object.values(report.rights) : []) {
    right.statements = CHANNELS.flatMap((channel) =>
      right.statements.slice(0, 2).map((said) => ({ ...said, channel, somePaths: true })),
    );
    right.unread = CHANNELS.map((channel) => ({ channel, ...say("rights_kept_out", { url: text }) }));
  }
  const reviews = report.terms.clauses.slice(0, 12).map(({ leadIn, quote }, index) => ({
    id: String(index),
    target: { kind: "clause", leadIn, quote },
    decision: "rejected",
    note: text,
    reviewer: text,
    at: report.auditedAt,
  }));
  const saved = { file: text, sha256: "d".repeat(64) };
  return {
    report,
    reviews,
    saved,
    listed: { name: text, columns: [[text, text]] },
    landedAt: `https://other.example/${text}`,
  };
}

const WORDS = ["Ordinary words. ", "WIDE CAPITAL WOW ", "Щомісяця жюрі ", "茶葉商店株式会社", "🤖", "m", "a\n"];
const sites = [
  plain,
  dead,
  walled,
  crowded,
  faulty,
  ...WORDS.flatMap((words) => [swollen(words, 4), swollen(words, 300)]),
];

let browser: Browser;
let page: Page;

beforeAll(async () => {
  browser = await chromium.launch({
    executablePath: ensureChromium(),
    args: ["--host-resolver-rules=MAP * ~NOTFOUND"],
  });
  page = await browser.newPage();
});
afterAll(() => browser?.close());

async function printedPages() {
  return (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;
}

test.each(Object.keys(CATALOGUES))("each site prints on one page, in %s", async (language) => {
  const translate = ({ key, values }) => fill(CATALOGUES[language][key], values, language);
  await page.setContent(htmlReport(sites, { language, translate }));
  await page.locator(".overview").evaluate((overview) => overview.remove());
  expect(await printedPages()).toBe(sites.length);
  await page.setContent(htmlReport([swollen(WORDS[0], 300)], { language, translate }));
  expect(await printedPages()).toBe(1);
});

test("on a narrow screen nothing is wider than the window, and both themes pass axe", async () => {
  await page.setContent(
    htmlReport([dead, swollen("m", 300), { url: "typo", error: "No address." }], { appendix: true }),
  );
  await page.setViewportSize({ width: 360, height: 800 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await axeViolations(page)).toEqual([]);
});

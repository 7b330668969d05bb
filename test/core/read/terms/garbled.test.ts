import { expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";
import { isGarbled } from "../../../../core/read/terms/garbled.ts";

const ENGLISH = "These terms apply to this site and to all of the orders that you place on it. ".repeat(12);
const POLISH = "Niniejszy regulamin jest dla wszystkich, co kupuja w sklepie i korzystaja z serwisu. ".repeat(12);
const BAN = "Zabrania się używania robotów do pobierania treści z serwisu.";

const misread = (text, encoding) => new TextDecoder(encoding).decode(Buffer.from(text));
const verdictOf = (text) => analyzeTerms(text, { format: "text" }).verdict;

it.each([
  ["a lost letter in the word that forbids", `${ENGLISH}Scraping this site is pro\ufffdibited.`],
  ["a lost letter in the word for robots", `${ENGLISH}You may not use rob\ufffdts to collect from this site.`],
  [
    "a lost letter in a list's lead-in",
    `${ENGLISH}\nYou may n\ufffdt:\n- resell our teas;\n- harass us;\n- scrape the site.`,
  ],
  ["UTF-8 read as windows-1250", POLISH + misread(BAN, "windows-1250")],
  ["UTF-8 read as ISO-8859-2", POLISH + misread(BAN, "iso-8859-2")],
  ["question marks for letters", POLISH + BAN.replace(/[^ -~]/g, "?")],
])("never clears %s", (_, text) => {
  expect(["unreadable", "ban"]).toContain(verdictOf(text));
});

it.each([
  ["a lost letter in an address, far from robots", `${ENGLISH}Our office is in Malm\ufffd.`],
  ["spoilt quotation marks", `${ENGLISH}Search engines may crawl â€œthe siteâ€\u009d freely.`],
  ["a question mark in a link", `${ENGLISH}You can download the form at https://shop.example/form?lang.`],
])("still clears terms with %s", (_, text) => {
  expect(verdictOf(text)).toBe("none");
});

it("keeps a ban that a spoilt letter elsewhere leaves whole", () => {
  expect(verdictOf(`${ENGLISH}Robots from Malm\ufffd are slow. You may not scrape this site.`)).toBe("ban");
});

it("takes three runs of 32 letters for lost spaces, wherever they stand", () => {
  for (let gap = 1; gap <= 33; gap++) {
    const runs = (letters) => `${" ".repeat(gap)}${"a".repeat(letters)}`.repeat(3);
    expect([31, 32].map((letters) => isGarbled(runs(letters)))).toEqual([false, true]);
  }
  expect(isGarbled("a".repeat(200))).toBe(false);
});

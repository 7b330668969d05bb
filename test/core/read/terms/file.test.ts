import { describe, expect, it, vi } from "vitest";
import { LIMITS } from "../../../../core/base/limits.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { analyzeDocument } from "../../../../core/read/terms/document.ts";
import { type FileHint, readTermsFile } from "../../../../core/read/terms/file.ts";
import { pdfOf } from "./pdf.ts";

const analyzeTermsFile = async (file: Uint8Array, hint: FileHint) =>
  analyzeDocument(await readTermsFile(file, hint), rosterWith().names);
const BAN = "You may not scrape this website.";
const PROSE = ["These terms govern every order that you place with us.", "You may return the goods within two weeks."];
const bytes = (text: string) => new TextEncoder().encode(text);

describe("a file is read", () => {
  it.each([
    ["as HTML by its type", bytes(`Terms<ul><li>Do not <b>scrape</b> the Site.`), { contentType: "text/html" }],
    ["as HTML by its opening", bytes(`<!DOCTYPE html><p>You may not scr&#97;pe the Site.`), { name: "terms.txt" }],
    ["as text with no hint", bytes(BAN), {}],
    ["as text with a stray NUL", bytes(`${BAN}\0`), {}],
    ["as UTF-16", new Uint8Array(Buffer.from(`\uFEFF${BAN}`, "utf16le")), { name: "terms.txt" }],
    [
      "in its stated encoding",
      Buffer.from("Nie wolno u\xBFywa\xE6 bot\xF3w.", "latin1"),
      { contentType: "text/plain; charset=windows-1250" },
    ],
    ["as a PDF whatever its type says", pdfOf([[...PROSE, BAN]]), { contentType: "text/html" }],
  ])("%s", async (_, file, hint) => {
    expect((await analyzeTermsFile(file, hint)).verdict).toBe("ban");
  });
});

describe("a PDF", () => {
  it("has its sentences joined across pages, past headers and page numbers", async () => {
    const file = pdfOf([
      ["Example Ltd", ...PROSE, "You may not use any automated", "Page 1"],
      ["Example Ltd", "means to access this website.", ...PROSE, "Page 2"],
    ]);
    const { clauses } = await analyzeTermsFile(file, {});
    expect(clauses).toMatchObject([{ quote: "You may not use any automated means to access this website." }]);
  });

  it("keeps a reservation that stands in every footer", async () => {
    const page = [...PROSE, "Text and data mining is reserved."];
    expect((await analyzeTermsFile(pdfOf([page, page]), {})).verdict).toBe("ban");
  });

  it("may end in a blank page", async () => {
    expect((await analyzeTermsFile(pdfOf([PROSE, []]), {})).verdict).toBe("none");
  });

  it("keeps a ban from the one page that is no scan", async () => {
    expect((await analyzeTermsFile(pdfOf([[BAN], [], []], { hasImages: true }), {})).verdict).toBe("ban");
  });

  it("stays whole, and prints no warning", async () => {
    const spies = [vi.spyOn(console, "log"), vi.spyOn(console, "warn")];
    const file = pdfOf([PROSE]);
    await analyzeTermsFile(file, {});
    expect(file).toEqual(pdfOf([PROSE]));
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});

it.each([
  ["a scan", pdfOf([[]], { hasImages: true }), {}, "terms_pdf_scan"],
  ["a scan behind a typed cover", pdfOf([PROSE, []], { hasImages: true }), {}, "terms_pdf_scan"],
  ["a PDF with no pages", pdfOf([]), {}, "terms_pdf_broken"],
  ["a PDF past the page limit", pdfOf(Array(LIMITS.pdfPages + 1).fill([BAN])), {}, "terms_pdf_too_long"],
  ["a cut PDF", pdfOf([PROSE]).slice(0, 60), {}, "terms_pdf_broken"],
  ["a Word file", bytes("PK\x03\x04\x14\x00word/document.xml"), { name: "terms.docx" }, "terms_unknown_format"],
  ["an RTF file", bytes(`{\\rtf1 ${PROSE[0]}}`), {}, "terms_unknown_format"],
  [
    "a picture",
    new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]),
    { contentType: "text/html" },
    "terms_unknown_format",
  ],
  ["an empty file", bytes(" \n"), {}, "terms_empty"],
  ["a page of scripts", bytes("<body><noscript>Turn on scripts.</noscript><script>go()</script>"), {}, "terms_empty"],
  ["an unstated encoding", Buffer.from("Nie wolno u\xBFywa\xE6 paj\xB9k\xF3w.", "latin1"), {}, "terms_garbled"],
  ["text with no spaces", bytes(PROSE.join("\n").replaceAll(" ", "").repeat(3)), {}, "terms_garbled"],
  ["a file past the size limit", new Uint8Array(LIMITS.responseBytes + 1).fill(32), {}, "terms_too_large"],
  ["a page nested too deeply", bytes("<div>".repeat(LIMITS.htmlDepth + 1)), {}, "terms_too_complex"],
  ["too many lines", bytes("the\n".repeat(LIMITS.termsSentences + 2)), {}, "terms_too_long"],
])("%s is unreadable", async (_, file, hint, key) => {
  expect(await analyzeTermsFile(file, hint)).toMatchObject({ verdict: "unreadable", problem: { key } });
});

it("lays out the text that it judges, or nothing", async () => {
  const { layout } = await readTermsFile(bytes(`<h1>Terms</h1><p>${BAN}</p>`), {});
  expect(layout.blocks.map(({ start, end }) => layout.text.slice(start, end))).toEqual(["Terms", BAN]);
  expect((await readTermsFile(new Uint8Array(8), {})).layout.blocks).toEqual([]);
});

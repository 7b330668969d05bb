import assert from "node:assert/strict";
import { load } from "cheerio";
import { type Figure, processorMs, ratio } from "./figure.ts";
import { termsDocument, termsParagraphs } from "./typical-store.ts";

// The built library, as users run it.
const { analyzeTerms }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

export async function measureTerms(): Promise<Figure[]> {
  const pages = Array.from({ length: 30 }, (_, index) => termsDocument(40 + index * 5));
  const analyzed = await processorMs(5, () =>
    pages.map((html) => assert.equal(analyzeTerms(html, { format: "html" }).verdict, "restricted")),
  );
  const parsed = await processorMs(5, () => pages.map((html) => load(html).text()));

  const paragraphs = termsParagraphs(6000);
  const parts = Array.from({ length: 10 }, (_, index) => paragraphs.slice(index * 600, (index + 1) * 600).join("\n\n"));
  const timeFor = (texts: string[]) =>
    processorMs(3, () => texts.map((text) => analyzeTerms(text, { format: "text" })));
  return [
    ratio("Terms, beside a bare cheerio parse", analyzed, parsed, 3),
    ratio("Terms, 2 MB beside its ten parts", await timeFor([parts.join("\n\n")]), await timeFor(parts), 2),
  ];
}

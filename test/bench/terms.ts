import assert from "node:assert/strict";
import { load } from "cheerio";
import { type Figure, inTurns, ratio } from "./figure.ts";
import { termsPages } from "./terms-pages.ts";

// The built library, as users run it.
const { analyzeTerms }: typeof import("../../core/index.ts") = await import(
  new URL("../../dist/core.js", import.meta.url).href
);

export async function measureTerms(): Promise<Figure[]> {
  const pages = termsPages(80);
  const analyze = () => {
    for (const { html, language, hasBan } of pages) {
      const analysis = analyzeTerms(html, { format: "html" });
      assert.deepEqual([analysis.verdict === "ban", analysis.language, analysis.problem], [hasBan, language, null]);
    }
  };
  const parse = () => pages.map(({ html }) => load(html).text());

  const prose = parse().join("\n\n");
  const parts = Array.from({ length: 10 }, (_, index) => prose.slice(index * 200_000, (index + 1) * 200_000));
  const reading = (texts: string[]) => () => texts.map((text) => analyzeTerms(text, { format: "text" }));
  return [
    ratio("Terms, beside a bare cheerio parse", ...(await inTurns(9, analyze, parse)), 3),
    ratio("Terms, 2 MB beside its ten parts", ...(await inTurns(5, reading([parts.join("")]), reading(parts))), 2),
  ];
}

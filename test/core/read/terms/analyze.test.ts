import { load } from "cheerio";
import fc from "fast-check";
import { expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";
import { InputError } from "../../../../core/base/input-error.ts";
import { LIMITS } from "../../../../core/base/limits.ts";
import { english } from "./sentences/english.ts";
import { polish } from "./sentences/polish.ts";
import { ukrainian } from "./sentences/ukrainian.ts";

const RUNS = { seed: 3, numRuns: 100 };
const BAN = "You may not scrape this website.";
const sentences = [english, polish, ukrainian].flatMap((table) =>
  Object.values(table)
    .join("")
    .trim()
    .split(/\s*\n\s*/),
);
const words = [...new Set(sentences.join(" ").split(" "))];
const MARKS = ["\n", "\n\n", ":", ";", "(a)", "(", ")", "- ", "1.", "## ", "“", "”", "\u00AD", "\r\n", "😀", "?"];
const TAGS = [
  "<p>",
  "</p>",
  "<ul><li>",
  "<li>",
  "</ul>",
  "<br>",
  "<b>",
  "<nav>",
  "</nav>",
  "<td>",
  "<pre>",
  "<h2>",
  "&amp;",
];

const documentOf = (marks: string[]) =>
  fc
    .array(fc.oneof(fc.constantFrom(...sentences), fc.constantFrom(...words), fc.constantFrom(...marks)), {
      maxLength: 40,
      size: "max",
    })
    .map((pieces) => pieces.join(" "));
const bare = (text: string) => text.replace(/\s/g, "");

it.each(["text", "html"] as const)("quotes and anchors come from the %s", (format) => {
  let quotes = 0;
  fc.assert(
    fc.property(documentOf(format === "html" ? [...MARKS, ...TAGS] : MARKS), (content) => {
      const shown = bare(format === "html" ? load(content).text() : content);
      for (const { quote, leadIn, anchor, kinds, needsReview } of analyzeTerms(content, { format }).clauses) {
        expect(shown).toContain(bare(anchor.prefix + quote + anchor.suffix));
        expect(shown).toContain(bare(leadIn ?? ""));
        expect(kinds.length === 0).toBe(needsReview);
        quotes++;
      }
    }),
    RUNS,
  );
  expect(quotes).toBeGreaterThan(RUNS.numRuns);
});

it("gives a problem with every unreadable verdict, whatever the characters", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", size: "large" }), fc.constantFrom("text", "html"), (content, format) => {
      const { verdict, problem } = analyzeTerms(content, { format });
      expect(problem !== null).toBe(verdict === "unreadable");
    }),
    RUNS,
  );
});

it("finds a ban in its own paragraph, whatever stands around it", () => {
  fc.assert(
    fc.property(documentOf(MARKS), documentOf(MARKS), (before, after) => {
      const { clauses } = analyzeTerms(`${before}.\n\n${BAN}\n\n${after}`, { format: "text" });
      expect(clauses.find(({ quote }) => quote === BAN)?.kinds).toContain("scraping");
    }),
    RUNS,
  );
});

it("cuts an endless sentence into short quotes", () => {
  const { verdict, clauses } = analyzeTerms("you may not scrape the site and ".repeat(2000), { format: "text" });
  expect(verdict).toBe("ban");
  expect(Math.max(...clauses.map(({ quote }) => quote.length))).toBeLessThanOrEqual(1500);
});

it("says that it cut a flood of clauses, and still finds the ban after them", () => {
  const flood = Array.from(
    { length: LIMITS.termsClauses + 1 },
    (_, number) => `You may not copy the content of page ${number}.`,
  );
  const { verdict, problem, clauses } = analyzeTerms([...flood, BAN].join("\n\n"), { format: "text" });
  expect([verdict, problem?.key, clauses.length]).toEqual(["ban", "terms_clauses_cut", LIMITS.termsClauses + 1]);
});

it("never cuts an anchor inside a character", () => {
  const [clause] = analyzeTerms(`${"😀".repeat(20)}\n\n ${BAN}\n${"😀".repeat(20)}`, { format: "text" }).clauses;
  expect(clause?.anchor).toEqual({ exact: BAN, prefix: `${"😀".repeat(14)} `, suffix: ` ${"😀".repeat(15)}` });
});

it("refuses a call with no format", () => {
  expect(() => analyzeTerms(BAN, { format: "pdf" })).toThrow(InputError);
});

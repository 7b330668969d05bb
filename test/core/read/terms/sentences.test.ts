import { describe, expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";
import { BAN_KINDS, RESTRICTING_KINDS } from "../../../../core/base/report/vocabulary.ts";
import { LEXICONS } from "../../../../core/read/terms/lexicons/index.ts";
import { english } from "./sentences/english.ts";
import { french } from "./sentences/french.ts";
import { german } from "./sentences/german.ts";
import { italian } from "./sentences/italian.ts";
import { polish } from "./sentences/polish.ts";
import { spanish } from "./sentences/spanish.ts";
import { ukrainian } from "./sentences/ukrainian.ts";

const TABLES = { en: english, pl: polish, uk: ukrainian, de: german, fr: french, it: italian, es: spanish };
const lines = (block: string) => block.trim().split(/\n\s*/);
const analyze = (sentence: string) => analyzeTerms(sentence, { format: "text" });

it("has a table for every lexicon", () => {
  expect(Object.keys(TABLES)).toEqual(LEXICONS.map(({ code }) => code));
});

describe.each(Object.entries(TABLES))("a sentence in %s", (language, table) => {
  describe.each([...BAN_KINDS, ...RESTRICTING_KINDS])("is a clause of the kind %s", (kind) => {
    it.each(lines(table[kind]))("%s", (sentence) => {
      const analysis = analyze(sentence);
      expect(analysis).toMatchObject({ language, verdict: BAN_KINDS.includes(kind) ? "ban" : "restricted" });
      expect(analysis.clauses.flatMap(({ kinds }) => kinds)).toContain(kind);
    });
  });

  it.each(lines(table.review))("needs review: %s", (sentence) => {
    expect(analyze(sentence)).toMatchObject({ language, verdict: "none", clauses: [{ needsReview: true, kinds: [] }] });
  });

  // The net knows no grammar, and so may catch a near miss.
  it.each(lines(table.none))("meets no rule that gives a clause: %s", (sentence) => {
    const { clauses, permissions: _, ...rest } = analyze(sentence);
    expect(rest).toEqual({ language, verdict: "none", problem: null });
    expect(clauses.filter(({ why }) => why.key !== "terms_review_net")).toEqual([]);
  });
});

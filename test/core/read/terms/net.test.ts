import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";

const analyze = (text: string) => analyzeTerms(text, { format: "text" });

it.each([
  "You must not frobnicate the Site in bulk.",
  "You may not use bots to place orders on the Site.",
  "Nie wolno masowo majstrować przy Serwisie.",
  "Забороняється масово смикати Сайт.",
  "Es ist untersagt, die Website systematisch abzuklappern.",
  "Il est interdit de farfouiller le Site de manière systématique.",
  "Queda prohibido trastear el sitio de forma sistemática.",
  "È vietato frugare il sito in modo sistematico.",
  "You may not:\n- be rude;\n- frobnicate our pages in bulk.",
])("a prohibition, a reading act or a machine, and the site are shown for review: %s", (text) => {
  expect(analyze(text)).toMatchObject({
    verdict: "none",
    clauses: [{ needsReview: true, kinds: [], why: { key: "terms_review_net" } }],
  });
});

it.each([
  "You may not use bots to gather profiles.",
  "Nie wolno gromadzić adresów e-mail za pomocą harvesterów.",
  "Thinking of a bot to read our timetable? The board of the Company has prohibited such things on the Site.",
])("a barred machine that takes something is shown, whatever it takes, also in a question: %s", (text) => {
  expect(analyze(text).clauses).toMatchObject([{ needsReview: true, kinds: [] }]);
});

it.each(["We sell pages in bulk.", "You must not frobnicate the Site.", "You must not buy flour in bulk."])(
  "two of the three are not: %s",
  (text) => {
    expect(analyze(text).clauses).toEqual([]);
  },
);

it.each([
  "You may not upload viruses or cancel bots to the Site.",
  "Nie wolno wysyłać masowych wiadomości przez Serwis.",
  "Il est interdit d'extraire le code source de la plateforme.",
])("a word in another sense is no reading act or machine: %s", (text) => {
  expect(analyze(text).clauses).toEqual([]);
});

it("adds nothing to a statement that is a ban already", () => {
  expect(analyze("You may not scrape the Site.").clauses).toMatchObject([{ kinds: ["scraping"] }]);
});

it("imports nothing of the judge's", () => {
  const sources = ["net.ts", "net-words.ts"].map((name) => readFileSync(`core/read/terms/${name}`, "utf8"));
  const imported = sources.flatMap((source) => [...source.matchAll(/from "(.*)"/g)].map(([, path]) => path));
  expect(imported).toEqual(["./layout/sentences.ts", "./net-words.ts", "../../base/collections.ts"]);
});

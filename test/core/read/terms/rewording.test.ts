// Wording that changes nothing must not change the answer.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";
import { LEXICONS } from "../../../../core/read/terms/lexicons/index.ts";
import { WORDINGS } from "./wordings.ts";

const RUNS = { seed: 12, numRuns: 150 };

function answerTo(text: string) {
  const { verdict, clauses } = analyzeTerms(text, { format: "text" });
  return { verdict, kinds: [...new Set(clauses.flatMap(({ kinds }) => kinds))].sort() };
}

it("has wordings for every lexicon", () => {
  expect(Object.keys(WORDINGS).sort()).toEqual(LEXICONS.map(({ code }) => code).sort());
});

describe.each(Object.entries(WORDINGS))("in %s", (_, { bans, reading, harmless, sites, endings, or, leadIn }) => {
  const sentence = (acts: string, ban = bans[0], site = sites[0], ending = "") =>
    `${ban.replace("{acts}", acts).replaceAll("{site}", site)}${ending}.`;
  const joined = (items: string[]) =>
    items.length > 1 ? `${items.slice(0, -1).join(", ")} ${or} ${items.at(-1)}` : items[0];
  const padding = fc.tuple(fc.constantFrom(...bans), fc.constantFrom(...sites), fc.constantFrom(...endings));
  /** Some harmless acts in any order, with or without one that reads the site, and the answer to that one alone. */
  const lists = fc.option(fc.constantFrom(...reading), { freq: 4 }).chain((act) => {
    const expected = act ? answerTo(sentence(act)) : { verdict: "none", kinds: [] };
    return fc
      .shuffledSubarray(harmless, { minLength: 1 })
      .chain((others) => fc.nat(others.length).map((at) => (act ? others.toSpliced(at, 0, act) : others)))
      .map((items) => ({ items, expected }));
  });

  it("the plain sentences are what they are meant to be", () => {
    expect(reading.map((act) => answerTo(sentence(act)).verdict)).toEqual(reading.map(() => "ban"));
    expect(harmless.map((act) => answerTo(sentence(act)).verdict)).toEqual(harmless.map(() => "none"));
  });

  it("padding changes nothing", () => {
    fc.assert(
      fc.property(fc.constantFrom(...reading, ...harmless), padding, (act, padded) => {
        const text = sentence(act, ...padded);
        expect(answerTo(text), text).toEqual(answerTo(sentence(act)));
      }),
      RUNS,
    );
  });

  it.each<[string, (items: string[], padded: [string, string, string]) => string]>([
    ["a run of verbs", (items, padded) => sentence(joined(items), ...padded)],
    [
      "lettered items",
      (items, padded) => sentence(joined(items.map((item, at) => `(${"abcdef"[at]}) ${item}`)), ...padded),
    ],
    ["bullets", (items, [, site]) => [leadIn, ...items.map((item) => `- ${item.replace("{site}", site)};`)].join("\n")],
    ["a sentence for each", (items, padded) => items.map((item) => sentence(item, ...padded)).join(" ")],
  ])("a list gives one answer in any order, as %s", (_, write) => {
    fc.assert(
      fc.property(lists, padding, ({ items, expected }, padded) => {
        const text = write(items, padded);
        // After "use bots to order, …" the next act may be the bots' too, which adds a kind.
        expect(answerTo(text), text).toEqual({ ...expected, kinds: expect.arrayContaining(expected.kinds) });
      }),
      RUNS,
    );
  });
});

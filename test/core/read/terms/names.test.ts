import { describe, expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";

const clausesOf = (text: string) => analyzeTerms(text, { format: "text" }).clauses;

describe("a ban by name", () => {
  it.each([
    ["Applebot must not visit our shop.", ["Applebot"]],
    ["We do not allow gptbot or ChatGPT-User to read these pages.", ["GPTBot", "ChatGPT-User"]],
    ["Google-Extended and Bytespider are forbidden.", ["Google-Extended", "Bytespider"]],
    ["The crawler FernleafBot may not index the Site.", ["FernleafBot"]],
    ["Nie zezwalamy na odwiedzanie Serwisu przez robota GPTBota.", ["GPTBot"]],
    ["ClaudeBot не має права сканувати цей Сайт.", ["ClaudeBot"]],
    ["Dem Crawler CCBot ist der Zugriff auf diese Website untersagt.", ["CCBot"]],
    ["Le robot Amazonbot ne peut pas explorer ce site.", ["Amazonbot"]],
    ["Se prohíbe el acceso de PerplexityBot a este sitio.", ["PerplexityBot"]],
    ["È vietato l'accesso al sito a GPTBot.", ["GPTBot"]],
  ])("%s", (text, names) => {
    const [clause] = clausesOf(text);
    expect(clause?.kinds).toContain("robots");
    expect(clause?.names).toEqual(names);
  });

  it.each([
    "Bots such as GPTBot may not access the Site.",
    "GPTBot and all other crawlers may not access the Site.",
    "You may not use crawlers (for example CCBot) on the Site.",
    "GPTBot may not read the Site, and you may not scrape it.",
  ])("is no limit here: %s", (text) => {
    expect(clausesOf(text)).toMatchObject([{ kinds: expect.arrayContaining(["robots"]) }]);
    expect(clausesOf(text)[0]).not.toHaveProperty("names");
  });

  it.each([
    "The following crawlers may not access the Site:\n- GPTBot\n- CCBot (Common Crawl)",
    "These bots are prohibited: GPTBot and CCBot.",
  ])("is all that a list of names gives: %s", (text) => {
    expect(clausesOf(text).flatMap(({ kinds, names }) => (kinds.length > 0 ? (names ?? "all") : []))).toEqual([
      "GPTBot",
      "CCBot",
    ]);
  });

  it("is no limit in a list of examples", () => {
    expect(clausesOf("Crawlers may not access the Site, including the following:\n- GPTBot")[0]).not.toHaveProperty(
      "names",
    );
  });

  it("keeps the crawlers that are excepted", () => {
    expect(clausesOf("No crawler may access the Site, except Applebot and Googlebot.")).toMatchObject([
      { kinds: ["robots"], exempts: ["Applebot", "Googlebot"] },
    ]);
  });

  it.each([
    "Mr Talbot may not access the Site.",
    "Our Chatbot may not access the Site while you are signed out.",
    "Yeti coolers may not be returned.",
    "Das Angebot darf auf der Website nicht geändert werden.",
    "GPTBot may read the Site.",
  ])("is not found in: %s", (text) => {
    expect(clausesOf(text).flatMap(({ kinds }) => kinds)).toEqual([]);
  });
});

describe("AI training", () => {
  it.each([
    ["Our articles may not be used to train language models.", []],
    ["You may not scrape the Site, including to train AI models.", ["scraping"]],
    ["All rights are reserved, including those to text and data mining and AI training.", ["tdm-reservation"]],
    ["You may not copy our photos or use them for machine learning.", ["no-copying"]],
    ["Inhalte dürfen nicht zum Training künstlicher Intelligenz verwendet werden.", []],
  ])("is a use that this bars: %s", (text, kinds) => {
    expect(clausesOf(text)[0]).toMatchObject({ kinds, uses: ["ai-training"] });
  });

  it.each(["You may not scrape the Site.", "You may not use AI agents to access the Site."])(
    "is not named by: %s",
    (text) => {
      expect(clausesOf(text)).toHaveLength(1);
      expect(clausesOf(text)[0]).not.toHaveProperty("uses");
    },
  );
});

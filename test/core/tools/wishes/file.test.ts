import { expect, it } from "vitest";
import { wishesOfIntents, withWishes } from "../../../../core/tools/wishes/edit.ts";
import { readWishes, writeWishes } from "../../../../core/tools/wishes/file.ts";
import { presets } from "../../../../core/tools/wishes/presets.ts";

const list = (...wishes: string[]) => `wishes:\n${wishes.map((wish) => `  - ${wish}\n`).join("")}`;

it("reads wishes as people type them", () => {
  const text = `\uFEFFSite: shop.pl\nignore: Robots/Bad-Agent\n${list(
    "{ Crawlers: 'gptbot, CCBOT/2.0', allowed: No }",
    "{ purpose: AI Training, paths: 'https://shop.pl/%C5%BCaba?a=1#top', allowed: yes }",
    "{ crawlers: [geizhals, FooBot], paths: [/żółte pola, '*.pdf'], allowed: false }",
    "{ crawlers: Bingbot, delay: 10s }",
  )}`;
  expect(readWishes(text.replaceAll("\n", "\r\n"))).toEqual({
    site: "shop.pl",
    ignore: ["robots/bad-agent"],
    wishes: [
      { crawlers: ["GPTBot", "CCBot"], allowed: false },
      { purpose: "ai-training", paths: ["/żaba?a=1"], allowed: true },
      { crawlers: ["Geizhals GrabberBot", "FooBot"], paths: ["/żółte%20pola", "/*.pdf"], allowed: false },
      { crawlers: ["Bingbot"], delay: 10 },
    ],
  });
});

const BOMB = [..."abcdefghij"].map(
  (name, at, all) => `${name}: &${name} [${Array(9).fill(at ? `*${all[at - 1]}` : 1)}]`,
);

it.each([
  ["wishes:\n  - crawlers: [GPTBot]\n    alowed: false\n", /^Line 3: “alowed” does not belong/],
  ["robot: robots.txt\nwishes: []\n", /^Line 1: “robot” is not known/],
  [list("{ crawlers: [GPTBot], purpose: seo, allowed: true }"), /“crawlers” does not belong/],
  [
    list("{ terms: ban }", "{ purpose: trainig, allowed: false }"),
    /^Line 3: “purpose” cannot be "trainig".*ai-training/,
  ],
  [list("{ crawlers: [GPTBot] }"), /needs “allowed”/],
  [list("{ allowed: true }"), /needs crawlers, purpose/],
  [list("{ crawlers: [GPTBot], allowed: maybe }"), /true or false/],
  [list("{ crawlers: [GPTBot], paths: [cart], allowed: true }"), /"cart" is no path/],
  [list('{ crawlers: ["A\\nDisallow: /"], allowed: true }'), /“crawlers” cannot be/],
  [list("{ crawlers: [GTPBot], allowed: false }"), /Did you mean GPTBot/],
  [list("{ crawlers: [Google bot], allowed: true }"), /Did you mean Googlebot/],
  [list("{ crawlers: [*], allowed: false }"), /a star needs quotes/],
  [
    list("{ crawlers: [A, B], allowed: false }", "{ terms: ban }", "{ crawlers: [b], paths: [/], allowed: true }"),
    /lines 2 and 4/,
  ],
  ["ignore: [robots/nope]\nwishes: []\n", /robots\/nope.*robots\/bad-agent/],
  ["wishes: []\nwishes: []\n", /^Line 2: .*unique/],
  ["", /must be a list of wishes/],
  ["User-agent: *\nDisallow: /\n", /This is a robots.txt/],
  ["wishes: &loop\n  - wishes: *loop\n", /not YAML that we can read/],
  [BOMB.join("\n"), /alias count/],
  ["#".repeat(100_001), /at most 100 kB/],
])("refuses bad file %#, and names the cause", (text, cause) => {
  expect(() => readWishes(text)).toThrow(
    expect.objectContaining({ name: "InputError", message: expect.stringMatching(cause) }),
  );
});

it("lets a name stand that is close to a known one, where the file says so", () => {
  const { wishes } = readWishes(`ignore: [wishes/near-miss]\n${list("{ crawlers: [Pingbot], allowed: false }")}`);
  expect(wishes).toEqual([{ crawlers: ["Pingbot"], allowed: false }]);
});

it.each(presets())("the preset $id comes back from its file", ({ wishes }) => {
  expect(readWishes(writeWishes({ wishes }))).toEqual({ wishes });
});

it("a newer wish takes from an older one only what it contradicts", () => {
  const older = [{ crawlers: ["A", "B"], paths: ["/x", "/y"], allowed: false }, { terms: "ban" as const }];
  const newer = { crawlers: ["a"], paths: ["/x"], allowed: true };
  expect(withWishes(older, [newer, { terms: "ban" }])).toEqual([
    { crawlers: ["A"], paths: ["/y"], allowed: false },
    { crawlers: ["B"], paths: ["/x", "/y"], allowed: false },
    { terms: "ban" },
    newer,
  ]);
});

it("keeps the lasting part of intents as wishes", () => {
  const mend = { kind: "remove-line", line: 3 } as const;
  expect(
    wishesOfIntents([
      { kind: "block", agent: "gptbot" },
      { kind: "slow", agent: "A", seconds: 5 },
      { kind: "no-training" },
      mend,
    ]),
  ).toEqual({
    wishes: [
      { crawlers: ["GPTBot"], allowed: false },
      { crawlers: ["A"], delay: 5 },
      { purpose: "ai-training", except: ["Google-Extended"], allowed: false },
    ],
    rest: [mend],
  });
});

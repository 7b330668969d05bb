import fc from "fast-check";
import { expect, test } from "vitest";
import type { InputError } from "../../../../core/base/input-error.ts";
import { USES } from "../../../../core/base/report/vocabulary.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { matchesPattern } from "../../../../core/read/robots/pattern.ts";
import { patchRobots } from "../../../../core/tools/fix/patch.ts";
import { findContradiction } from "../../../../core/tools/wishes/claims.ts";
import { withWishes } from "../../../../core/tools/wishes/edit.ts";
import { readWishes, writeWishes } from "../../../../core/tools/wishes/file.ts";
import { intentsOfWishes } from "../../../../core/tools/wishes/intents.ts";
import { judgeWishes } from "../../../../core/tools/wishes/judge.ts";
import { wishedFor } from "../../../../core/tools/wishes/matching.ts";
import type { Wish } from "../../../../core/tools/wishes/schema.ts";

const roster = rosterWith();
const RUNS = { seed: 14, numRuns: 100 };
const AGENTS = ["Stranger", "Googlebot", "Bingbot", "GPTBot", "CCBot", "Applebot", "Applebot-Extended", "PurrScoutBot"];
const PLAIN = ["/", "/a", "/a/", "/a/b", "/b", "/b/c", "/ż"];
const WILD = [...PLAIN, "/$", "/*.css", "/a*c$", "/*?"];
const ADDRESSES = ["", "a", "ab", "a/", "a/b", "a/b/c", "b", "b/c", "z", "%C5%BC"].flatMap((path) =>
  ["", ".css", "?q", "c"].map((ending) => `/${path}${ending}`),
);

const some = <Item>(items: Item[]) => fc.uniqueArray(fc.constantFrom(...items), { minLength: 1, maxLength: 2 });
const who = fc.oneof(
  { weight: 2, arbitrary: fc.record({ crawlers: some(["*", ...AGENTS]) }) },
  fc.record({ purpose: fc.constantFrom("search", "ai-training", "ai-search", "prices") }),
);
const access = fc
  .tuple(who, fc.record({ paths: some(PLAIN), allowed: fc.boolean() }, { requiredKeys: ["allowed"] }))
  .map(([subject, rest]) => ({ ...subject, ...rest }) as Wish);
const delay = fc.record({ crawlers: some(["Stranger", "Bingbot", "CCBot"]), delay: fc.constantFrom(2, 10) });
const wishLists = (wish: fc.Arbitrary<Wish>) => fc.array(wish, { maxLength: 5 }).map((all) => withWishes([], all));
const robotsWishes = wishLists(fc.oneof({ weight: 6, arbitrary: access }, delay));
const group = fc
  .tuple(
    some(["*", "*", "*", ...AGENTS]),
    fc.array(
      fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom("", "/", ...WILD).map((pattern) => `Disallow: ${pattern}`) },
        { weight: 2, arbitrary: fc.constantFrom(...WILD).map((pattern) => `Allow: ${pattern}`) },
        fc.constant("Crawl-delay: 3"),
      ),
      { maxLength: 4 },
    ),
  )
  .map(([agents, lines]) => [...agents.map((agent) => `User-agent: ${agent}`), ...lines, ""].join("\n"));
const files = fc.array(group, { maxLength: 3 }).map((groups) => groups.join("\n"));

function fixed(text: string, wishes: Wish[]) {
  try {
    return patchRobots(text, intentsOfWishes(wishes, roster, { text }));
  } catch (error) {
    // Merging several groups for all can shut out an engine that reads only the first, and that is refused.
    fc.pre((error as InputError).said?.key !== "fix_blocks_search" || parseRobots(text).groupsFor("*").length < 2);
    throw error;
  }
}

test("the draft meets every wish, and a second fix has nothing to do", () => {
  fc.assert(
    fc.property(files, robotsWishes, (text, wishes) => {
      const draft = fixed(text, wishes);
      expect(judgeWishes(wishes, draft).filter(({ met }) => !met)).toEqual([]);
      expect(intentsOfWishes(wishes, roster, { text: draft })).toEqual([]);
      if (judgeWishes(wishes, text).every(({ met }) => met)) expect(draft).toBe(text);

      const file = parseRobots(draft);
      for (const crawler of AGENTS.map((name) => roster.forToken(name))) {
        const refused = ADDRESSES.filter((address) => wishedFor(wishes, crawler, address) === false);
        expect(refused.filter((address) => crawler.decide(file, address).allowed)).toEqual([]);
      }
    }),
    RUNS,
  );
});

test("no fix opens a path that is closed to all, unless a wish names it", () => {
  fc.assert(
    fc.property(files, robotsWishes, (groups, wishes) => {
      const text = `User-agent: *\nDisallow: /a/b/cart\n\n${groups}`;
      const [before, after] = [parseRobots(text), parseRobots(fixed(text, wishes))];
      const opened = AGENTS.map((name) => roster.forToken(name)).filter(
        (crawler) => !crawler.decide(before, "/a/b/cart").allowed && crawler.decide(after, "/a/b/cart").allowed,
      );
      expect(opened.map(({ name }) => name)).toEqual([]);
    }),
    RUNS,
  );
});

test("a wish's path covers what the same pattern does in robots.txt", () => {
  for (const path of [...WILD, "/%c5%bc", "/%61", "/a%2Fb", "/*b*c"])
    for (const address of ADDRESSES) {
      const wished = wishedFor([{ crawlers: ["A"], paths: [path], allowed: false }], roster.forToken("A"), address);
      expect(wished === false, `${path} ${address}`).toBe(matchesPattern(path, address));
    }
});

test("wishes that were added one by one never contradict, and come back from their file", () => {
  const any = fc.oneof(
    access,
    delay,
    fc.record({ indexed: fc.boolean(), paths: some([...WILD, "/a,b", "/a:", "/[x]", "/'\"", "/a%20b"]) }),
    fc.record({ use: fc.constantFrom(...USES), allowed: fc.boolean() }),
    fc.record({ terms: fc.constantFrom("ban", "none") }),
  );
  const head = fc.record({ site: fc.string({ minLength: 1 }), robots: fc.constantFrom("no", "a b/robots.txt", "1") });
  fc.assert(
    fc.property(head, wishLists(any), (rest, wishes) => {
      expect(findContradiction(wishes)).toBeNull();
      expect(withWishes(wishes, wishes)).toEqual(wishes);
      expect(readWishes(writeWishes({ ...rest, wishes }))).toEqual({ ...rest, wishes });
    }),
    RUNS,
  );
});

import fc from "fast-check";
import robotsParser from "robots-parser";
import { describe, expect, test } from "vitest";
import { InputError } from "../../../../core/base/input-error.ts";
import { LIMITS } from "../../../../core/base/limits.ts";
import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { matchesPattern, normalisePath } from "../../../../core/read/robots/pattern.ts";
import { stockParser } from "../../../../core/read/robots/stock.ts";

const SITE = "https://shop.example";
const read = (...lines: string[]) => parseRobots(lines.join("\n"));

describe("a pattern", () => {
  test.each([
    ["/cart", "/cart/items", "/my/cart"],
    ["/Cart", "/Cart", "/cart"],
    ["/*.pdf$", "/a/b.pdf", "/a/b.pdf?page=2"],
    ["/a*a$", "/aa", "/a"],
    ["*/print", "/print", "/sprint"],
    ["/$", "/", "/?"],
    ["/search?", "/search?", "/search"],
    ["/*?$", "/a?#top", "/a#top?"],
    ["/*?size[]=", "/a?size%5b%5d=M", "/a?size=M"],
    ["/*a|b", "/x?a|b", "/x?a"],
    ["/*it's", "/x?it's", "/x?its"],
    ["/*\\", "/x?a\\b", "/x?a/b"],
    ["/%7Ejo", "/~jo", "/jo"],
    ["/5%2A", "/5*", "/55"],
    ["/a$b", "/a$b", "/a"],
    ["/a%2Fb", "/a%2fb", "/a/b"],
    ["/żółć", "/%C5%BC%C3%B3%C5%82%C4%87", "/zolc"],
    ["/gift card", "/gift%20card", "/gift"],
    ["/50%", "/50%", "/50"],
    ["/*/../x", "/a?/../x", "/a/x"],
  ])("%s matches %s and not %s", (pattern, hit, miss) => {
    const file = read("User-agent: *", `Disallow: ${pattern}`);
    expect([hit, miss].map((path) => file.check(SITE + path, "Bot").allowed)).toEqual([false, true]);
    expect([hit, miss].map((path) => matchesPattern(pattern, SITE + path))).toEqual([true, false]);
  });

  test.each([
    ["the longest wins", ["Allow: /a", "Disallow: /a/b"], { allowed: false, line: 3 }],
    ["Allow wins a tie", ["Disallow: /a", "Allow: /a"], { allowed: true, line: 3 }],
    ["a wildcard counts towards length", ["Allow: /a/", "Disallow: /a/*"], { allowed: false, line: 3 }],
    ["the first of two equal lines is named", ["Disallow: /a", "Disallow: /a"], { allowed: false, line: 2 }],
    ["an empty one matches nothing", ["Disallow:"], { allowed: true, line: null }],
    ["a no-break space is part of it", ["Disallow: /a\u00a0"], { allowed: true, line: null }],
    ["a comment is not", ["Disallow: /a # old"], { allowed: false, line: 2 }],
  ])("%s", (_, rules, answer) => {
    expect(read("User-agent: *", ...rules).check("/a/b", "Bot")).toEqual(answer);
  });

  test("never refuses robots.txt itself", () => {
    const file = read("User-agent: *", "Disallow: /");
    expect(["/robots.txt", "/a/robots.txt"].map((path) => file.check(path, "Bot").allowed)).toEqual([true, false]);
  });

  test.each(["shop.example/cart", "mailto:a@shop.example", ""])("is not tried on “%s”", (address) => {
    expect(() => read("").check(address, "Bot")).toThrow(InputError);
  });

  test.each([
    ["a", false],
    ["", true],
  ])("a huge one is matched too (%#)", (more, allowed) => {
    const half = "a".repeat(100_000);
    const file = read("User-agent: *", `Disallow: /*${half}*${half}a$`);
    expect(file.check(`/${half}${half}${more}`, "Bot").allowed).toBe(allowed);
  });

  test("the index decides as trying every rule would, in small files and crowded ones", () => {
    const text = (letters: string) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
    const rule = fc.record({ allow: fc.boolean(), body: text("abc/*"), lead: fc.boolean(), anchor: fc.boolean() });
    const rules = fc.oneof(fc.array(rule), fc.array(rule, { minLength: 300, maxLength: 300 }));
    const property = fc.property(rules, fc.array(text("abc/")), (drawn, paths) => {
      const written = drawn.map(({ allow, body, lead, anchor }) => ({
        allow,
        pattern: `/${lead ? "*" : ""}${body}${anchor ? "$" : ""}`,
      }));
      const file = read("User-agent: *", ...written.map((r) => `${r.allow ? "Allow" : "Disallow"}: ${r.pattern}`));
      for (const path of paths.map((rest) => `/${rest}`)) {
        const [winner] = written
          .filter(({ pattern }) => new RegExp(`^${pattern.replace(/\*+/g, ".*")}`).test(path))
          .sort((a, b) => b.pattern.length - a.pattern.length || Number(b.allow) - Number(a.allow));
        const found = file.match(path, "Bot");
        expect(found && { allow: found.allow, pattern: found.pattern }).toEqual(winner ?? null);
      }
    });
    fc.assert(property, { seed: 9309 });
  });
});

describe("a group", () => {
  test.each([
    ["APPWATCHBOT", "AppWatchBot", true],
    ["AppWatchBot/0.1", "AppWatchBot", true],
    ["AppWatchBot", "AppWatchBot/0.1", true],
    ["AI2Bot", "AI2Bot", true],
    ["AI2Bot", "AI", false],
    ["Applebot-Extended", "Applebot", false],
    ["Bot", "AppWatchBot", false],
    ["*bot", "AppWatchBot", false],
    ["", "", false],
    ["Other", "constructor", false],
  ])("for “%s” binds “%s”: %s", (name, token, binds) => {
    const file = read(`User-agent: ${name}`, "Disallow: /");
    expect([file.names(token), !file.check("/", token).allowed]).toEqual([binds, binds]);
  });

  test("replaces * even where it is empty", () => {
    const file = read("User-agent: *", "Disallow: /", "User-agent: A");
    expect(["A", "B"].map((token) => file.check("/", token).allowed)).toEqual([true, false]);
  });

  test("merges with others of its name", () => {
    const file = read(
      "User-agent: A",
      "Disallow: /a",
      "User-agent: B",
      "Disallow: /b",
      "User-agent: a",
      "Disallow: /c",
    );
    expect(["/a", "/b", "/c"].map((path) => file.check(path, "A").line)).toEqual([2, null, 6]);
  });

  test.each([
    ["Crawl-delay: 5", false],
    ["Sitemap: https://shop.example/map.xml", false],
    ["Content-Signal: search=yes", false],
    ["Disallow:", true],
  ])("is ended by “%s”: %s", (line, ends) => {
    expect(read("User-agent: A", line, "", "User-agent: B", "Disallow: /").check("/", "A").allowed).toBe(ends);
  });
});

describe("a delay", () => {
  test.each([
    ["10", 10],
    [".5", 0.5],
    ["0", 0],
    ["-3", undefined],
    ["0x10", undefined],
    ["Infinity", undefined],
    ["9".repeat(400), undefined],
    ["", undefined],
  ])("Crawl-delay %#", (value, seconds) => {
    expect(read("User-agent: *", `Crawl-delay: ${value}`).crawlDelay("A")?.seconds).toBe(seconds);
  });

  test.each([
    ["1/30", 30],
    ["5/1s", 0.2],
    ["2/1m 0600-0845", 30],
    ["0/10", undefined],
    ["10", undefined],
  ])("Request-rate %s is %s s", (value, seconds) => {
    expect(read("User-agent: *", `Request-rate: ${value}`).requestRate("A")?.seconds).toBe(seconds);
  });

  test("binds the agents named above it, and the slowest counts", () => {
    const file = read("User-agent: A", "Crawl-delay: 9", "User-agent: B", "Crawl-delay: 2", "User-agent: C");
    expect(["A", "B", "C"].map((token) => file.crawlDelay(token))).toEqual([
      { seconds: 9, line: 2 },
      { seconds: 2, line: 4 },
      null,
    ]);
  });
});

describe("the file", () => {
  test.each(["\n", "\r\n", "\r"])("may start with a byte-order mark and end lines with %j", (end) => {
    const file = parseRobots(new TextEncoder().encode(`\uFEFFUser-agent: *${end}${end}Disallow: /${end}`));
    expect(file.check("/", "A")).toEqual({ allowed: false, line: 3 });
    expect(file.lineText(1)).toBe("User-agent: *");
  });

  test.each([
    [0, false],
    [1, true],
  ])("a rule that ends %i bytes past 500 KiB is cut: %s", (over, cut) => {
    const [head, rule] = ["User-agent: *\n#ż", "\nDisallow: /cart"];
    const padding = "x".repeat(LIMITS.robotsBytes + over - new TextEncoder().encode(head + rule).length);
    const file = parseRobots(head + padding + rule);
    expect([file.truncated, file.check("/cart", "A").allowed]).toEqual([cut, cut]);
  });

  test("lists its sitemaps, wherever they stand", () => {
    expect(read(`Sitemap: ${SITE}/a.xml`, "Sitemap:").sitemaps).toEqual([{ url: `${SITE}/a.xml`, line: 1 }]);
  });

  test("may hold any bytes", () => {
    const property = fc.property(fc.uint8Array(), fc.webUrl({ withQueryParameters: true }), (junk, url) => {
      const file = parseRobots(new Uint8Array([...new TextEncoder().encode("User-agent: *\nAllow: /"), ...junk]));
      expect(file.check(url, "A").allowed).toBe(true);
    });
    fc.assert(property, { seed: 9309 });
  });

  test("may hold thousands of wildcards, agents and rules", () => {
    const many = (make: (id: number) => string) => Array.from({ length: 8000 }, (_, id) => make(id));
    const file = read(
      ...many((id) => `User-agent: b${id}`),
      `Disallow: /${"*a".repeat(500)}*z`,
      ...many((id) => `Disallow: /*p${id}/`),
    );
    expect(file.check(`/${"a".repeat(2000)}`, "b1").allowed).toBe(true);
    expect(file.check(`/${"a".repeat(2000)}z`, "b1").allowed).toBe(false);
    expect(file.tokens.every((token) => !file.check("/x/p7999/", token).allowed)).toBe(true);
  });
});

test("the stock parser keeps its faults, and refuses nothing on another origin", () => {
  const allows = stockParser("User-agent: *\nDisallow: /\nUser-agent: A", `${SITE}/robots.txt`, ["A", "B"]);
  expect([allows(`${SITE}/`, "A"), allows("https://other.example/", "A")]).toEqual([false, true]);
});

test("the stock parser answers as robots-parser does over the whole file", () => {
  const agents = ["*", "A", "a/2", "B", "Other", "", "A # note"].map((name) => `User-agent: ${name}`);
  const others = [
    "Disallow: /",
    "Disallow: /x",
    "Allow: /x",
    "Disallow:",
    "Crawl-delay: 2",
    "# c: d",
    "",
    "junk",
    ": x",
  ];
  const files = fc.array(fc.constantFrom(...agents, ...others), { maxLength: 12 }).map((lines) => lines.join("\n"));
  fc.assert(
    fc.property(files, fc.constantFrom("A", "B"), fc.constantFrom("/x", "/y"), (text, token, path) => {
      const whole = robotsParser(`${SITE}/robots.txt`, text).isAllowed(SITE + path, token);
      expect(stockParser(text, `${SITE}/robots.txt`, ["A", "B"])(SITE + path, token)).toBe(whole);
    }),
    { seed: 10, numRuns: 2000 },
  );
});

test("an address that needs no parsing gives what parsing would, or the same refusal", () => {
  const some = (...pieces: string[]) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join(""));
  const host = some("a", "shop.", ".", "-", "1", "0x", "xn--", "B", ":80", "@");
  const path = some(..."//aB.?=@:%*$'\\ł", "..", " b", "%2e", "%2E", "%7e", "%c3");
  const outcome = (address: string) => {
    try {
      return normalisePath(address);
    } catch (error) {
      return error instanceof InputError;
    }
  };
  const origin = fc.oneof(
    fc.constant(""),
    fc.tuple(fc.constantFrom("http://", "https://"), host).map((parts) => parts.join("")),
  );
  // A fragment changes no path, and always takes the parser.
  const property = fc.property(origin, path, (start, rest) => {
    expect(outcome(`${start}/${rest}`)).toBe(outcome(`${start}/${rest}#top`));
  });
  fc.assert(property, { seed: 9309, numRuns: 3000 });
});

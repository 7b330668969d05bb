import { describe, expect, test } from "vitest";
import type { Intent } from "../../../../../core/base/report/intent.ts";
import { parseRobots } from "../../../../../core/read/robots/parse.ts";
import { checkLive } from "../../../../../core/tools/fix/live.ts";
import { patchRobots } from "../../../../../core/tools/fix/patch.ts";
import { publishAs } from "../../../../../core/tools/fix/publish/index.ts";
import { asRobotsTxt, type Defaults, lacksPhp, meanings, runLiquid, runPhp } from "../../../../support/platforms.ts";

const robotsUrl = "https://store.example/robots.txt";
const DEFAULTS: Defaults = {
  groups: {
    "*": ["Disallow: /admin", "Disallow: /policies/", "Disallow: /77/orders", "Allow: /admin/ajax"],
    "adsbot-google": ["Disallow: /checkout"],
    Nutch: ["Disallow: /"],
    AhrefsBot: ["Crawl-delay: 10", "Disallow: /admin"],
    Pinterest: ["Crawl-delay: 1"],
  },
  sitemap: "https://store.example/sitemap.xml",
};
const later = (groups: Defaults["groups"]): Defaults => {
  const grown = Object.entries(groups).map(([agent, lines]) => [agent, [...(DEFAULTS.groups[agent] ?? []), ...lines]]);
  const { Pinterest = [], ...ended } = { ...DEFAULTS.groups, ...Object.fromEntries(grown) };
  return { ...DEFAULTS, groups: { ...ended, Pinterest } };
};
const allowed = (text: string, path: string, token: string) => parseRobots(text).check(path, token).allowed;
const RUNNERS = {
  shopify: runLiquid,
  wordpress: (code: string, defaults: Defaults) => runPhp(code, asRobotsTxt(defaults)),
};

for (const platform of ["shopify", "wordpress"] as const) {
  /** Publishes a fix in place of the last one. `serve` gives the file under any defaults. */
  const fix = (before: string, ...intents: Intent[]) => {
    const plan = { robotsUrl, before, intents, draft: patchRobots(before, intents) };
    const { content } = publishAs(plan, platform);
    return { ...plan, serve: (defaults = DEFAULTS) => RUNNERS[platform](content, defaults) };
  };

  describe.skipIf(platform === "wordpress" && lacksPhp)(`on ${platform}`, () => {
    test("each fix keeps the earlier ones, and doubles nothing", () => {
      const rounds: Intent[] = [
        { kind: "block", agent: "PurrScoutBot" },
        { kind: "allow", agent: "*", paths: ["/policies/", "/77/orders"] },
        { kind: "no-apple-training" },
        { kind: "slow", agent: "AhrefsBot", seconds: 2 },
        { kind: "allow", agent: "Nutch" },
        { kind: "reserve", use: "ai-training" },
        { kind: "slow", agent: "Bingbot", seconds: 5 },
        { kind: "allow", agent: "PurrScoutBot" },
      ];
      let [served, plain] = [asRobotsTxt(DEFAULTS), asRobotsTxt(DEFAULTS)];
      for (const intent of rounds) {
        const plan = fix(served, intent);
        [served, plain] = [plan.serve(), patchRobots(plain, [intent])];
        const [got, wanted] = meanings(served, plain);
        expect(got).toEqual(wanted);
        expect(parseRobots(served).records.length).toBe(parseRobots(plain).records.length);
        expect(checkLive(plan, { url: robotsUrl, state: "found", text: served }).key).toBe("fix_live");
      }
      expect(fix(served).serve()).toBe(served);
    });

    test("later defaults arrive in their groups, and stay single through the next fix", () => {
      const changed = later({
        "*": ["Disallow: /new"],
        NewBot: ["Disallow: /admin"],
        "Slow/2": ["Crawl-delay: 4", "Disallow:"],
      });
      const first = fix(asRobotsTxt(DEFAULTS), { kind: "block", agent: "GPTBot" }).serve(changed);
      const second = fix(first, { kind: "block", agent: "CCBot" }).serve(changed);
      for (const served of [first, second]) {
        const file = parseRobots(served);
        expect(["*", "NewBot", "Slow", "GPTBot"].map((token) => file.groupsFor(token).length)).toEqual([1, 1, 1, 1]);
        expect(served.match(/\/new$/gm)).toHaveLength(1);
        expect([allowed(served, "/new", "Other"), allowed(served, "/admin", "NewBot")]).toEqual([false, false]);
        expect([allowed(served, "/", "GPTBot"), file.crawlDelay("Slow")?.seconds]).toEqual([false, 4]);
      }
    });

    test("a new group that has no rule does not run on into the next", () => {
      const draft = fix(asRobotsTxt(DEFAULTS), { kind: "block", agent: "GPTBot" });
      const served = draft.serve({ groups: { ...DEFAULTS.groups, Last: ["Crawl-delay: 3"] } });
      expect(allowed(`${served}User-agent: Next\nDisallow: /\n`, "/", "Last")).toBe(true);
    });

    test("later defaults do not undo a block", () => {
      const opening = later({ "*": ["Allow: /blog"], GPTBot: ["Allow: /"], NewBot: ["Disallow: /admin"] });
      const ofOne = fix(asRobotsTxt(DEFAULTS), { kind: "block", agent: "GPTBot" }).serve(opening);
      const ofAll = fix(asRobotsTxt(DEFAULTS), { kind: "block", agent: "*" }).serve(opening);
      expect(allowed(ofOne, "/", "GPTBot")).toBe(false);
      expect([allowed(ofAll, "/blog", "Other"), allowed(ofAll, "/", "NewBot")]).toEqual([false, false]);
    });

    test("what the owner added by hand stays", () => {
      const custom = `# No mining.\n${asRobotsTxt(later({ "*": ["Disallow: /mine"], Own: ["Disallow: /x"] }))}`;
      const plan = fix(custom, { kind: "block", agent: "GPTBot" });
      expect(plan.serve()).toBe(plan.draft);
    });
  });
}

describe("Shopify's template", () => {
  const template = (before: string) =>
    publishAs({ robotsUrl, before, draft: patchRobots(before, [{ kind: "block", agent: "GPTBot" }]) }, "shopify")
      .content;

  test("does not bring back a default that the shop does not serve", () => {
    const served = runLiquid(template("User-agent: *\nDisallow: /admin\n"), DEFAULTS);
    expect([allowed(served, "/policies/terms", "Other"), allowed(served, "/", "Nutch")]).toEqual([true, true]);
  });

  test("passes on a later rule of a named default group", () => {
    const served = runLiquid(template(asRobotsTxt(DEFAULTS)), later({ "adsbot-google": ["Disallow: /new"] }));
    expect([allowed(served, "/new", "adsbot-google"), allowed(served, "/new", "Other")]).toEqual([false, true]);
  });

  test("gives each of the shop's domains its own sitemap", () => {
    const sitemap = "https://store.example.fr/sitemap.xml";
    const served = runLiquid(template(asRobotsTxt(DEFAULTS)), { ...DEFAULTS, sitemap });
    expect(parseRobots(served).sitemaps.map(({ url }) => url)).toEqual([sitemap]);
  });
});

test.skipIf(lacksPhp)("WordPress's filter passes on a plugin's new sitemap", () => {
  const before = "User-agent: *\nDisallow: /wp-admin/\n";
  const { content } = publishAs({ robotsUrl, before, draft: before }, "wordpress");
  const sitemap = "Sitemap: https://store.example/index.xml\n";
  expect(runPhp(content, `\uFEFF${before.replaceAll("\n", "\r\n")}${sitemap}`)).toBe(before + sitemap);
});

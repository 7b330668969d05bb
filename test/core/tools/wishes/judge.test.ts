import { expect, it } from "vitest";
import { CRAWLER_PURPOSES } from "../../../../core/base/report/vocabulary.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { check, planFix, type Wish } from "../../../../core/index.ts";
import { byPurpose } from "../../../../core/tools/fix/goals.ts";
import { judgeWishes } from "../../../../core/tools/wishes/judge.ts";
import { wishedFor } from "../../../../core/tools/wishes/matching.ts";
import { presets } from "../../../../core/tools/wishes/presets.ts";
import { auditSite } from "../../../support/audits.ts";
import { fakeFetch, ORIGIN, type Site } from "../../../support/fake-web.ts";
import { challengePage, homepage, ROBOT_BAN, robots, store, termsPage, textPage } from "../../../support/sites.ts";

const roster = rosterWith();
const NOINDEX = "<meta name='robots' content='noindex, nofollow' />";
const welcome = (name: string, ...paths: string[]): Wish => ({
  crawlers: [name],
  ...(paths[0] && { paths }),
  allowed: true,
});
const refuse = (name: string, ...paths: string[]): Wish => ({ ...welcome(name, ...paths), allowed: false }) as Wish;
const live = (site: Site, ...wishes: Wish[]) =>
  check({ site: ORIGIN, wishes }, { fetch: fakeFetch(site).fetch, paceMs: 0 });
const planFor = async (site: Site, ...wishes: Wish[]) => planFix((await auditSite(site)).bundle, wishes);

it.each<[Wish[], string, boolean | undefined]>([
  [[refuse("CCBot")], "/", undefined],
  [[{ purpose: "ai-training", allowed: false }, welcome("gptbot")], "https://shop.pl", true],
  [[refuse("GPTBot"), welcome("GPTBot", "/żaba")], "https://shop.pl/%c5%bcaba/1", true],
  [[welcome("GPTBot"), refuse("*", "/admin")], "/admin/a", false],
  [[refuse("GPTBot"), { purpose: "ai-training", paths: ["/blog"], allowed: true }], "/blog", false],
])("the closer wish wins, and in doubt the refusal (%#)", (wishes, url, wanted) => {
  expect(wishedFor(wishes, roster.get("GPTBot"), url)).toBe(wanted);
});

it.each(CRAWLER_PURPOSES)("a refusal of %s covers the crawlers that --block-purpose does", (purpose) => {
  const refused = roster.all.filter((crawler) => wishedFor([{ purpose, allowed: false }], crawler, "/") === false);
  expect(refused).toEqual(byPurpose({ kind: "block-purpose", purpose }, roster).blocked);
});

it("names the crawlers, path and line that leave a wish unmet", () => {
  const file = "User-agent: *\nDisallow: /\nAllow: /*.pdf\n";
  expect(judgeWishes([welcome("Googlebot", "/pot"), refuse("GPTBot", "/docs/")], file)).toMatchObject([
    { met: false, mendable: true, gaps: [{ crawlers: ["Googlebot"], paths: ["/pot"], line: 2 }] },
    { met: false, gaps: [{ crawlers: ["GPTBot"], line: 3 }] },
  ]);
});

it("says who is spared, who may not obey and who never does", () => {
  const wishes: Wish[] = [
    { purpose: "ai-training", allowed: false },
    refuse("ChatGPT-User"),
    refuse("Google-Safety"),
    { crawlers: ["Googlebot"], delay: 5 },
  ];
  expect(
    judgeWishes(
      wishes,
      "User-agent: *\nDisallow: /\nUser-agent: Googlebot\nCrawl-delay: 5\nAllow: /\nUser-agent: Applebot-Extended\nDisallow: /\n",
    ),
  ).toMatchObject([
    { notes: [{ values: { agents: "Applebot, Bingbot" } }] },
    { met: true, notes: [{ key: "wish_note_may_ignore" }] },
    { met: false, mendable: false, key: "agent_neverObeys" },
    { met: false, mendable: false, key: "fix_ignores_delay" },
  ]);
});

it("passes no wish that it cannot judge, unless told to", async () => {
  const wishes: Wish[] = [{ indexed: true }, { use: "mining", allowed: false }, { terms: "ban" }];
  const offline = await check({ wishes }, { robotsTxt: "" });
  expect([offline.passed, ...offline.wishes.map(({ met }) => met)]).toEqual([false, null, null, null]);
  expect((await check({ wishes, ignore: ["wishes/unchecked"] }, { robotsTxt: "" })).passed).toBe(true);
  expect((await live(store({ "/robots.txt": { status: 503 } }), refuse("GPTBot"))).wishes[0].met).toBeNull();
  expect(
    (await live(store({ "/": challengePage }), welcome("Googlebot"), { indexed: true })).wishes.map(({ met }) => met),
  ).not.toContain(true);
});

it("fetches nothing where the file settles every wish", async () => {
  const { fetch, requests } = fakeFetch(store());
  const result = await check(
    { site: ORIGIN, wishes: [refuse("*")] },
    { fetch, robotsTxt: "User-agent: *\nDisallow: /\n" },
  );
  expect([result.site, requests, result.remarks]).toEqual([null, [], []]);
});

it("a welcome crawler that the terms stop is not met, and robots.txt cannot mend that", async () => {
  const { wishes } = await live(store({ "/terms": termsPage(ROBOT_BAN) }), welcome("PurrScoutBot"), { terms: "ban" });
  expect(wishes).toMatchObject([
    { met: false, mendable: false, gaps: [{ evidence: [{ kind: "clause" }] }] },
    { met: true },
  ]);
});

it("judges each page's noindex by that page", async () => {
  const site = store({
    "/thanks": textPage("Thanks", NOINDEX),
    "/a": textPage("A", '<meta name="googlebot" content="noindex">'),
  });
  const [open, thanks, forOne, gone] = ["/", "/thanks", "/a", "/gone"].map((path) => ({
    indexed: true,
    paths: [path],
  }));
  const met = async (...wishes: Wish[]) => (await live(site, ...wishes)).wishes.map((result) => result.met);
  expect(await met(open, thanks, forOne, gone)).toEqual([true, false, false, null]);
  expect(await met(...[open, thanks, forOne].map((wish) => ({ ...wish, indexed: false })))).toEqual([
    false,
    true,
    false,
  ]);
  expect((await live(store({ "/": homepage("", { head: NOINDEX }) }), { indexed: true })).wishes[0].message).toContain(
    "noindex, nofollow",
  );
});

it("a welcome leaves the bans beneath its path", async () => {
  const wish = welcome("Googlebot", "/", "/products/pot");
  expect((await planFor(store(robots("User-agent: *", "Disallow: /cart")), wish)).diff).toBe("");
  const { draft, wishes } = await planFor(
    store(robots("User-agent: Bingbot", "Disallow: /blog/", "Disallow: /blog/drafts")),
    welcome("Bingbot", "/blog/"),
  );
  expect([draft, wishes[0].met]).toEqual(["User-agent: Bingbot\nDisallow: /blog/drafts\n", true]);
});

it("opens the catalogue that a welcome crawler comes for, unless a wish closes it", async () => {
  const site = store(robots("User-agent: *", "Disallow: /products.json"));
  expect((await live(site, welcome("PurrScoutBot"))).wishes[0]).toMatchObject({ met: false, mendable: true });
  const { draft } = await planFor(site, welcome("PurrScoutBot"));
  expect((await live(store({ "/robots.txt": draft }), welcome("PurrScoutBot"))).passed).toBe(true);
  expect((await planFor(site, welcome("PurrScoutBot"), refuse("PurrScoutBot", "/products.json"))).diff).toBe("");
});

it("leaves a ban of Cloudflare's to its setting", async () => {
  const site = store(
    robots(
      "# BEGIN Cloudflare Managed content",
      "User-agent: GPTBot",
      "Disallow: /",
      "# END Cloudflare Managed Content",
    ),
  );
  expect(await planFor(site, welcome("GPTBot"))).toMatchObject({
    diff: "",
    wishes: [{ met: false, mendable: false, key: "wish_gap_managed" }],
  });
});

it.each(presets())(
  "check passes on the draft for the preset $id, and a second fix changes nothing",
  async ({ wishes: preset }) => {
    const wishes: Wish[] = [...preset, { use: "ai-answers", allowed: false }];
    const { draft } = await planFor(
      store(robots("User-agent: *", "Disallow: /cart", "User-agent: Bingbot", "Disallow: /")),
      ...wishes,
    );
    const published = store({ "/robots.txt": draft });
    expect((await live(published, ...wishes)).wishes.filter(({ met }) => !met)).toEqual([]);
    expect((await planFor(published, ...wishes)).diff).toBe("");
  },
);

it("refuses bad arguments by name", async () => {
  const { bundle } = await auditSite(store());
  await expect(planFix(bundle, [{ crawlers: ["A"], alowed: false } as never])).rejects.toThrow(/^Wish 1: “alowed”/);
  await expect(check({ wishes: [refuse("A")] })).rejects.toThrow(/Name a “site”/);
  await expect(check({ wishes: [] }, { robotsTxt: "" })).rejects.toThrow(/empty/);
  await expect(check({ robots: "a.txt", site: ORIGIN, wishes: [refuse("A")] })).rejects.toThrow(/robotsTxt/);
  await expect(check({ wishes: [refuse("A")] }, { robotsTxt: "<?php echo 1;" })).rejects.toThrow(/template/);
});

it("calls no change a side effect where the wish was for every crawler", async () => {
  const { changes } = await planFor(store(), refuse("*", "/private/"));
  expect([...new Set(changes.map(({ intended }) => intended))]).toEqual([true]);
});

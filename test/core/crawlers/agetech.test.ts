import { describe, expect, it } from "vitest";
import { auditSite, decision, plan, visitOf } from "../../support/audits.ts";
import type { Site } from "../../support/fake-web.ts";
import {
  anchor,
  homepage,
  html,
  loginPage,
  productSite,
  ROBOT_BAN,
  redirect,
  robots,
  sitemapOf,
  termsPage,
  textPage,
} from "../../support/sites.ts";

const visit = (changes?: Site, options = {}) => visitOf("AgeTechPrismReader", productSite(changes), options);
const pagesRead = async (changes?: Site, options = {}) =>
  plan((await visit(changes, options)).requests).flatMap(
    (line) => /^read (?!robots|sitemap)\w+ (.*)/.exec(line)?.[1] ?? [],
  );
const paid = (free: boolean) =>
  textPage("User manual", `<script type="application/ld+json">{"isAccessibleForFree": ${free}}</script>`);
const manuals = (count: number) => ({
  "/": homepage(Array.from({ length: count }, (_, n) => anchor(`/manuals/${n}`, `Manual ${n}`)).join("")),
  "/manuals/0": textPage("Manual"),
});

it("reads the site's pages on its topics, and no cart, account or other site", async () => {
  const others =
    anchor("/cart", "Cart") +
    anchor("/account", "My account") +
    anchor("https://other.example/privacy", "Privacy policy");
  const read = await pagesRead({ "/": String(productSite()["/"]).replace("</footer>", `${others}</footer>`) });
  expect(read.toSorted()).toEqual(["/", "/guide", "/price-list", "/privacy", "/terms"]);
});

it("finds pages in the sitemap, and through an index where the homepage links few", async () => {
  const index = {
    headers: { "content-type": "text/xml" },
    body: "<sitemapindex><sitemap><loc>https://store.example/pages.xml</loc></sitemap></sitemapindex>",
  };
  const listed = sitemapOf("https://store.example/privacy", "https://store.example/cart");
  expect(await pagesRead({ "/": homepage(), "/sitemap.xml": listed })).toEqual(["/", "/privacy"]);
  expect(await pagesRead({ "/": homepage(), "/sitemap.xml": index, "/pages.xml": listed })).toEqual(["/", "/privacy"]);
});

it.each<[string, Site, string]>([
  ["a ban in the terms", { "/terms": termsPage(ROBOT_BAN) }, "reads agetech/pages assumed"],
  ["a dead link", { "/guide": { status: 404 } }, "reads agetech/pages assumed"],
  ["a refused sitemap", { "/sitemap.xml": { status: 403 } }, "reads agetech/pages assumed"],
  ["a free page", { "/guide": paid(true) }, "reads agetech/pages assumed"],
  ["a paid page", { "/guide": paid(false) }, "partial agetech/paywall assumed"],
  ["a 402", { "/guide": { status: 402 } }, "partial agetech/paywall assumed"],
  ["a paid homepage", { "/": paid(false) }, "blocked agetech/paywall assumed"],
  ["a login", { "/guide": redirect("/login"), "/login": loginPage }, "partial access/login stated"],
  ["a disallowed page", robots("User-agent: *", "Disallow: /privacy"), "partial robots/disallowed standard"],
])("with %s", async (_, changes, expected) => {
  expect(decision(await visit(changes))).toBe(expected);
});

it("stops at the assumed cap, says so only when it does, and takes another cap", async () => {
  const rulesOf = async (count: number) => (await visit(manuals(count))).reasons.map(({ rule }) => rule);
  expect(await pagesRead(manuals(40))).toHaveLength(25);
  expect(await pagesRead(manuals(40), { pageCap: 5 })).toHaveLength(5);
  expect(await rulesOf(25)).toContain("agetech/page-cap");
  expect(await rulesOf(24)).not.toContain("agetech/page-cap");
});

it("fetches only the best page of a topic", async () => {
  const { sent } = await auditSite(productSite(manuals(10)));
  expect(sent.filter((path) => path.startsWith("/manuals"))).toEqual(["/manuals/0"]);
});

it("keeps any Crawl-delay, and no Request-rate", async () => {
  expect((await visit(robots("User-agent: *", "Crawl-delay: 3600"))).delaySeconds).toBe(3600);
  expect((await visit(robots("User-agent: *", "Request-rate: 1/10"))).delaySeconds).toBe(1);
});

it("reads a script shell, and says that it may see more than we do", async () => {
  const shell = await visit({ "/": html('<div id="app"></div><script src="/app.js"></script>') });
  expect([shell.verdict, shell.reasons[1].rule]).toEqual(["reads", "agetech/scripts"]);
  expect((await visit()).reasons.map(({ rule }) => rule)).not.toContain("agetech/scripts");
});

describe("on a shop", () => {
  const tiles = ["moss", "clay"].map((name) => `<li class="product">${anchor(`/sklep/${name}/`, name)}</li>`).join("");
  const shop = (body: string, changes: Site = {}) => ({
    "/": html(`<main>${body}</main>`, { head: '<meta name="generator" content="WooCommerce 9.0">' }),
    "/sklep/moss/": textPage("Moss"),
    ...changes,
  });

  it("reads product pages, and loses them to a rule that closes them", async () => {
    const open = await visitOf("AgeTechPrismReader", shop(tiles));
    expect(plan(open.requests).join()).toMatch(/read page \/sklep\/moss\/.*\/sklep\/clay\//);
    const closed = await visitOf("AgeTechPrismReader", shop(tiles, robots("User-agent: *", "Disallow: /sklep/")));
    expect([open.verdict, closed.verdict]).toEqual(["reads", "partial"]);
  });

  it("takes them from the sitemap where the homepage shows none", async () => {
    const site = shop("Welcome", { "/sitemap.xml": sitemapOf("https://store.example/produkt/moss/") });
    expect(plan((await visitOf("AgeTechPrismReader", site)).requests).join()).toContain("page /produkt/moss/");
  });

  it("says so where it saw none", async () => {
    const { reasons } = await visitOf("AgeTechPrismReader", shop("Welcome"));
    expect(reasons.map(({ key }) => key)).toContain("visit_agetechNoProducts");
  });
});

import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { auditSite, decision, plan, visitOf } from "../../support/audits.ts";
import { ORIGIN, type Site } from "../../support/fake-web.ts";
import { banOf, homepage, movedTo, productSite, redirect, robots, sitemapOf, store } from "../../support/sites.ts";

const WWW = "https://www.store.example";

describe("a store that has moved to www", () => {
  const moved = (apex: Site, www: Site = {}) => ({ "/": redirect(`${WWW}/`), ...apex, ...movedTo(WWW, store(www)) });
  const oneFile = { "/robots.txt": redirect(`${WWW}/robots.txt`) };

  it.each([
    ["one robots.txt serves both", oneFile, "blocked"],
    ["each has its own", robots("User-agent: *", "Allow: /"), "reads"],
  ])("under a draft that closes the catalogue, where %s", async (_, apex, verdict) => {
    const robotsTxt = "User-agent: *\nDisallow: /products.json";
    expect((await visitOf("PurrScoutBot", moved(apex), { robotsTxt })).verdict).toBe(verdict);
  });

  it.each([
    ["", true],
    ["/terms", false],
  ])("with Disallow: %s on www, is answered for the page that an old address leads to", async (path, allowed) => {
    const site = moved({ "/terms": redirect(`${WWW}/terms`) }, robots("User-agent: *", `Disallow: ${path}`));
    const { page } = await visitOf("PurrScoutBot", site, { path: "/terms" });
    expect(page).toMatchObject({ allowed, read: allowed, unknown: [] });
    expect(page.refusedBy?.url).toBe(allowed ? undefined : `${WWW}/robots.txt`);
  });

  it("has a fault of the one file reported once", async () => {
    const { report } = await auditSite(moved(oneFile, robots(banOf("*"), "Allow: /")));
    expect(report.findings.filter(({ rule }) => rule === "robots/rule-cancelled")).toHaveLength(1);
  });

  it("is offered a patch for scripts that the one file refuses", async () => {
    const www = { "/": homepage('<script src="/js/a.js"></script>'), ...robots("User-agent: *", "Disallow: /js/") };
    const { findings } = (await auditSite(moved(oneFile, www))).report;
    expect(findings.find(({ rule }) => rule === "applebot/render-blocked")?.fix?.intents).toEqual([
      { kind: "allow", agent: "Applebot", paths: ["/js/a.js"] },
    ]);
  });
});

describe("AppWatchBot", () => {
  it.each([
    ["https://cdn.store.example", 5],
    ["https://cdn.example", 1],
  ])("after a failure on %s waits %i s on the site", async (origin, seconds) => {
    const site = productSite({
      "/": homepage("", { head: `<link rel="icon" href="${origin}/i.png">` }),
      [`${origin}/robots.txt`]: { status: 500 },
    });
    expect((await visitOf("AppWatchBot", site)).delaySeconds).toBe(seconds);
  });

  it.each(["/pricing", "/plans"])("comes back later where its guess %s answers 429", async (path) => {
    const site = productSite({ "/": homepage(), [path]: { status: 429 } });
    expect((await visitOf("AppWatchBot", site)).verdict).toBe("deferred");
  });

  it("has no early verdict from a refused guess while the other is open", async () => {
    const site = productSite({
      "/": homepage(),
      "/plans": homepage(),
      ...robots("User-agent: *", "Disallow: /pricing"),
    });
    const shown = new Set<string | undefined>();
    await auditSite(site, { onProgress: ({ report }) => shown.add(report.crawlers.AppWatchBot?.verdict) });
    expect([...shown]).toEqual([undefined, "reads"]);
  });

  it("reads a homepage on another site by our assumption", async () => {
    const site = { "/": redirect("https://other.example/"), ...movedTo("https://other.example", productSite()) };
    expect(decision(await visitOf("AppWatchBot", site))).toBe("reads appwatch/homepage assumed");
  });

  it("is not said to read a homepage that the audit could not see", async () => {
    const { page } = await visitOf("AppWatchBot", productSite(robots(banOf("wouldread"))));
    expect(page).toEqual({ allowed: true, read: false, unknown: ["read"] });
  });
});

it.each([
  ["whole", 0, true],
  ["cut short", 60, false],
])("takes pages from a gzip sitemap that is %s", async (_, cut, isListed) => {
  const file = gzipSync(String(sitemapOf(`${ORIGIN}/privacy`).body));
  const site = productSite({
    "/": homepage(),
    ...robots(`Sitemap: ${ORIGIN}/map.xml.gz`),
    "/map.xml.gz": { headers: { "content-type": "application/gzip" }, body: file.subarray(0, file.length - cut) },
  });
  const { verdict, requests } = await visitOf("AgeTechPrismReader", site);
  expect([verdict, plan(requests).includes("read page /privacy")]).toEqual(["reads", isListed]);
});

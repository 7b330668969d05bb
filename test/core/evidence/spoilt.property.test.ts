import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { demoStore } from "../../demo/store.ts";
import { auditSite } from "../../support/audits.ts";
import { fakeFetch, ORIGIN, type Site } from "../../support/fake-web.ts";
import {
  anchor,
  html,
  productSite,
  ROBOT_BAN,
  redirect,
  sitemapOf,
  store,
  storeHomepage,
  termsPage,
} from "../../support/sites.ts";
import { brokenStream, failure, maintenancePage, notFoundPage, WALLS } from "../../support/spoils.ts";

const BANNING = termsPage(ROBOT_BAN);

const SITES: Record<string, Site> = {
  "the demo store": demoStore,
  "a product's site": productSite({ "/terms": BANNING }),
  "a store with the ban in its second document": store({
    "/terms": termsPage(`Please also read our ${anchor("/use", "Website Terms of Use")}.`),
    "/use": BANNING,
  }),
  "a store with two terms links": store({
    "/": storeHomepage(anchor("/terms", "Terms of use") + anchor("/sale", "Terms of sale")),
    "/sale": redirect("/legal/sale"),
    "/legal/sale": BANNING,
  }),
  "a store whose terms only the sitemap lists": store({
    "/": storeHomepage(""),
    "/sitemap.xml": sitemapOf(`${ORIGIN}/terms`),
    "/terms": BANNING,
  }),
};

/** Makes a spoilt answer of a whole one. */
type Spoil = (whole: { text: string; headers: Record<string, string>; home: Site[string] }) => Site[string];

const fixed = (...answers: Site[string][]) =>
  fc.constantFrom(...answers).map(
    (answer): Spoil =>
      () =>
        answer,
  );
const cutAt = (text: string, percent: number) => text.slice(0, Math.floor((text.length * percent) / 100));
const percents = fc.integer({ min: 0, max: 99 });

// No 408, which RFC 9309 takes for the lack of a robots.txt.
const outages = fc.oneof(
  fixed(...[429, 500, 502, 503, 504, 520, 522, 530].map((status) => ({ status }))),
  fixed("no answer", ...["ECONNREFUSED", "ETIMEDOUT", "EAI_AGAIN", "CERT_HAS_EXPIRED"].map(failure)),
  percents.map(
    (percent): Spoil =>
      ({ text, headers }) =>
      () =>
        brokenStream(cutAt(text, percent), headers),
  ),
);

const spoils = fc.oneof(
  outages,
  fixed(...WALLS, notFoundPage, maintenancePage, html(""), "", redirect("/"), { status: 400 }, { status: 408 }),
  fc.constant<Spoil>(({ home }) => home),
  percents.map(
    (percent): Spoil =>
      ({ text, headers }) => ({ headers, body: cutAt(text, percent) }),
  ),
  fc.constantFrom("o", "t", "s", "r", "a", "e").map(
    (letter): Spoil =>
      ({ text, headers }) => ({
        headers,
        body: text.replace(/(?<=>)[^<]+/g, (words) => words.replaceAll(letter, "\ufffd")),
      }),
  ),
);

describe.each(Object.entries(SITES))("%s", async (_, site) => {
  const { report: clean, sent } = await auditSite(site);
  const paths = fc.constantFrom(...sent);

  async function spoilt(path: string, spoil: Spoil) {
    const whole = await fakeFetch(site).fetch(ORIGIN + path);
    const answer = spoil({ text: await whole.text(), headers: Object.fromEntries(whole.headers), home: site["/"] });
    return (await auditSite({ ...site, [path]: answer })).report;
  }

  it("is never cleared of its ban by one spoilt answer", async () => {
    expect(clean.terms.verdict).toBe("ban");
    const property = fc.asyncProperty(paths, spoils, async (path, spoil) => {
      expect(["none", "restricted"]).not.toContain((await spoilt(path, spoil)).terms.verdict);
    });
    await fc.assert(property, { seed: 10, numRuns: 150 });
  });

  it("gets no other final verdict from one outage", async () => {
    const property = fc.asyncProperty(paths, outages, async (path, outage) => {
      const { terms, crawlers } = await spoilt(path, outage);
      expect(["ban", "unreadable"]).toContain(terms.verdict);
      for (const [name, { verdict }] of Object.entries(crawlers))
        expect([clean.crawlers[name].verdict, "deferred", "unknown"], name).toContain(verdict);
    });
    await fc.assert(property, { seed: 10, numRuns: 80 });
  });
});

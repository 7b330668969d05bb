import { expect, it } from "vitest";
import { readTermsAt } from "../../../../core/audit/terms-at-url.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { auditSite } from "../../../support/audits.ts";
import { fakeFetch, type Site } from "../../../support/fake-web.ts";
import {
  anchor,
  challengePage,
  html,
  NO_COPYING,
  ROBOT_BAN,
  redirect,
  store,
  storeHomepage,
  termsPage,
} from "../../../support/sites.ts";

const seeAlso = (url: string, clause = "") =>
  termsPage(`${clause} Please also read our ${anchor(url, "Website Terms of Use")}.`);
const pointer = html(`<main>${anchor("/full", "Terms and conditions")}</main>`);
const brokenPdf = { headers: { "content-type": "application/pdf" }, body: "%PDF-1.4 cut" };

it.each<[string, Site, string]>([
  ["harmless terms", {}, "none"],
  ["no link", { "/": storeHomepage("") }, "not-found"],
  ["a dead link", { "/terms": { status: 404 } }, "not-found"],
  ["a link that leads home", { "/terms": redirect("/") }, "not-found"],
  ["a challenged homepage", { "/": challengePage }, "unreadable"],
  ["a homepage that fails for now", { "/": { status: 500 } }, "unreadable"],
  ["a redirect loop", { "/terms": redirect("/terms") }, "unreadable"],
  ["a script shell", { "/terms": html('<div id="app"></div><script src="/app.js"></script>') }, "unreadable"],
  [
    "menus around a script's empty place",
    { "/terms": html(`<nav>${"Teas and tins. ".repeat(30)}</nav><h1>Terms</h1><script src="/terms.js"></script>`) },
    "unreadable",
  ],
  ["a pointer to a ban", { "/terms": pointer, "/full": termsPage(ROBOT_BAN) }, "ban"],
  ["a pointer to nothing", { "/terms": pointer }, "not-found"],
  ["a restriction and an unreadable file", { "/terms": seeAlso("/b", NO_COPYING), "/b": brokenPdf }, "unreadable"],
  ["a ban and an unreadable file", { "/terms": seeAlso("/b", ROBOT_BAN), "/b": brokenPdf }, "ban"],
  ["a ban in the third document", { "/terms": seeAlso("/b"), "/b": seeAlso("/c"), "/c": termsPage(ROBOT_BAN) }, "ban"],
  [
    "a ban in the fourth",
    { "/terms": seeAlso("/b"), "/b": seeAlso("/c"), "/c": seeAlso("/d"), "/d": termsPage(ROBOT_BAN) },
    "none",
  ],
  [
    "a ban behind the homepage's second link",
    {
      "/": storeHomepage(anchor("/terms", "Terms of use") + anchor("/sale", "Terms and conditions of sale")),
      "/sale": termsPage(ROBOT_BAN),
    },
    "ban",
  ],
])("judges a site with %s", async (_, changes, verdict) => {
  expect((await auditSite(store(changes))).report.terms.verdict).toBe(verdict);
});

it("reads two documents that point to each other once each", async () => {
  const { report } = await auditSite(store({ "/terms": seeAlso("/b", ROBOT_BAN), "/b": seeAlso("/terms") }));
  expect([report.terms.documents.length, report.terms.clauses.length]).toEqual([2, 1]);
});

it("judges the terms at one address, through a page that only points to them", async () => {
  const { fetch } = fakeFetch({ "/terms": pointer, "/full": termsPage(ROBOT_BAN) });
  expect(await readTermsAt("store.example/terms", rosterWith(), { fetch, paceMs: 0 })).toMatchObject({
    terms: { url: "https://store.example/full", verdict: "ban" },
    layout: { text: expect.stringContaining(ROBOT_BAN) },
  });
  expect(await readTermsAt("store.example/gone", rosterWith(), { fetch, paceMs: 0 })).toMatchObject({
    terms: { verdict: "not-found", clauses: [] },
    layout: null,
  });
});

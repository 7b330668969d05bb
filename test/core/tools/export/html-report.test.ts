import { readFileSync } from "node:fs";
import { load } from "cheerio";
import { expect, it } from "vitest";
import { VERSION } from "../../../../core/base/version.ts";
import { htmlReport, streamHtmlReport } from "../../../../core/tools/export/html-report.ts";
import { auditSite } from "../../../support/audits.ts";
import { banOf, NO_COPYING, ROBOT_BAN, robots, store, termsPage } from "../../../support/sites.ts";

const { report } = await auditSite(store({ ...robots(banOf("AppWatchBot")), "/terms": termsPage(ROBOT_BAN) }));
const review = (target, decision, note) => ({ id: "1", target, decision, note, at: "2026-11-03T10:00:00Z" });

it("shows each verdict with the line or clause that decides it", () => {
  const $ = load(htmlReport([{ report }]));
  expect($('[data-crawler="AppWatchBot"]').text()).toMatch(/Blocked.*robots\.txt line 2: “Disallow: \/”/s);
  expect($('[data-crawler="PurrScoutBot"]').text()).toContain("(Clause 1)");
  expect($('.item:contains("Clause 1:") blockquote').text()).toBe(ROBOT_BAN);
  expect($(".overview")).toHaveLength(0);
});

it("names a document's ban as it names that of the terms", () => {
  expect(load(htmlReport([{ report }])).text()).toContain("store.example/terms: Ban on robots");
});

it("shows a review beside its own clause or finding, and no other", () => {
  const reviews = [
    review({ kind: "clause", leadIn: null, quote: ROBOT_BAN.replace(" ", "\n ") }, "confirmed", "on the clause"),
    review({ kind: "clause", leadIn: null, quote: "Words since changed." }, "confirmed", "on nothing"),
    review({ kind: "finding", id: report.findings[0].id }, "rejected", "on the finding"),
    review({ kind: "missed-clause", url: report.url, quote: "No bots.", kinds: ["robots"] }, "confirmed", "marked"),
  ];
  const $ = load(htmlReport([{ report, reviews }]));
  const beside = (note) => $(`.item:contains("${note}")`).text();
  expect(beside("on the clause")).toContain(ROBOT_BAN);
  expect(beside("on the finding")).toContain(report.findings[0].message);
  expect([beside("marked").includes("No bots."), beside("on nothing")]).toEqual([true, ""]);
});

it("keeps every text as text, and links only to http(s)", () => {
  const markup = '"><script>alert(1)</script><img src=x>';
  const texts = ["message", "quote", "text", "heading", "name", "language", "platformName"];
  const spoiled = JSON.parse(JSON.stringify(report), (key, value) => {
    if (key === "url" || key === "source") return `javascript:alert(1)//${markup}`;
    return texts.includes(key) ? markup : value;
  });
  const listed = { name: markup, columns: [[markup, markup]] };
  const reviews = [
    { ...review({ kind: "finding", id: report.findings[0].id }, "confirmed", markup), reviewer: markup },
  ];
  const audited = { report: spoiled, listed, reviews, engine: markup, saved: { file: markup, sha256: markup } };
  const $ = load(htmlReport([audited, { url: markup, error: markup, listed }], { appendix: true, notice: markup }));
  expect($("script, img, [src], a:not([href^='#'])")).toHaveLength(0);
  expect($("h1").last().text()).toBe(markup);
});

it("puts all its own words through the translation", () => {
  const $ = load(htmlReport([{ report }], { translate: () => "¶", language: "pl", appendix: true }));
  expect($("html").attr("lang")).toBe("pl");
  expect($("title, h2, h4, thead th, .provenance, .kicker, .verdict, .basis, .tag").text()).not.toMatch(/\p{L}/u);
});

it.each([false, true])("is the same when it is streamed, with the table first (appendix: %s)", async (appendix) => {
  const outcomes = [
    { report, listed: { name: "Żółć 茶", columns: [] } },
    { url: "typo", error: "No address." },
    { report },
  ];
  let streamed = "";
  for await (const piece of streamHtmlReport(ReadableStream.from(outcomes), { appendix })) streamed += piece;
  expect(streamed).toBe(htmlReport(outcomes, { appendix }));
  const $ = load(streamed);
  const parts = $("main > *")
    .toArray()
    .map(({ attribs }) => attribs.id ?? attribs.class);
  expect(parts).toEqual(["overview", "site-1", "site-3", ...(appendix ? ["appendix-1", "appendix-3"] : [])]);
  for (const { attribs } of $("a[href^='#']")) expect($(attribs.href)).toHaveLength(1);
  expect($(".requests").length > 0).toBe(appendix);
  expect($("#site-1").text().includes("which this copy was made without")).toBe(!appendix);
});

it("names each site as its list does, and tells dead, moved and unaudited ones from the rest", async () => {
  const dead = await auditSite({ "/": "no answer", "/robots.txt": "no answer" });
  const listed = {
    name: "Kettle Ltd",
    columns: [
      ["Country", "PL"],
      ["Empty", ""],
    ],
  };
  const moved = { report, landedAt: "https://elsewhere.example/" };
  const $ = load(htmlReport([{ report, listed }, dead, { url: "typo", error: "No address.", listed }, moved]));
  expect(
    $(".sites tbody tr")
      .toArray()
      .map((row) => $(row).text()),
  ).toEqual([
    expect.stringMatching(/^1Kettle Ltdstore\.example · Country: PLBan on robots.*Blocked/),
    expect.stringMatching(/^2store\.exampleNot reached\. /),
    "3Kettle Ltdtypo · Country: PLNot audited: No address.",
    expect.stringContaining("redirects to https://elsewhere.example/"),
  ]);
  expect($(".overview").text()).toContain("4 sites: 2 audited, 1 not reached, 1 not audited.");
  expect($("#site-2 .notice").text()).toContain("Not reached.");
});

it("says beside the terms' verdict what reviewers made of the bans", () => {
  const marked = { kind: "missed-clause", url: report.url, quote: "No bots.", kinds: ["robots"] };
  const reviews = [
    review({ kind: "clause", leadIn: null, quote: ROBOT_BAN }, "rejected", ""),
    review(marked, "confirmed", ""),
    review(marked, "confirmed", "A second reviewer"),
    review({ ...marked, quote: "Withdrawn." }, "rejected", ""),
    ...["confirmed", "rejected"].map((decision) => review({ ...marked, quote: "Disputed." }, decision, "")),
  ];
  const $ = load(htmlReport([{ report, reviews }, { report }]));
  expect($('.sites [data-column="Terms"]').first().text()).toBe(
    "Ban on robotsBans rejected: 1 of 11 ban marked by a reviewerReviewers differ on 1 ban",
  );
  expect(["#site-1", "#site-2"].map((site) => $(site).text().includes("This is before review"))).toEqual([true, false]);
  expect($('#site-1 blockquote:contains("No bots.")')).toHaveLength(1);
});

it("cuts with a count, keeps reviews and bans first, and has everything in the appendix", async () => {
  const bans = Array.from({ length: 40 }, (_, index) => ROBOT_BAN.replace("this site", `part ${index} of this site`));
  const full = (await auditSite(store({ "/terms": termsPage([NO_COPYING, ...bans].join("</p><p>")) }))).report;
  const note = `${"Long. ".repeat(600)}The end.`;
  const reviews = [review({ kind: "clause", leadIn: null, quote: bans[39] }, "rejected", note)];
  const $ = load(htmlReport([{ report: full, reviews }], { appendix: true }));
  const shown = $(".page .item blockquote")
    .toArray()
    .map((quote) => $(quote).text());
  expect(shown).toEqual([bans[39], ...bans.slice(0, shown.length - 1)]);
  const cuts = $(".page .cut").text();
  expect(cuts).toContain(`The appendix has ${41 - shown.length} more clauses, with ${40 - shown.length} bans.`);
  expect(cuts).toContain(`The appendix has ${full.findings.length} more findings,`);
  const [, kept, count] = /^(.*) \[… ([\d,]+) characters cut\]$/.exec($(".page .review .written").text());
  expect(kept.length + Number(count.replace(",", ""))).toBe(note.length);
  for (const words of [NO_COPYING, ...bans, note]) expect($(".appendix").text()).toContain(words);
  expect($(".appendix .cut")).toHaveLength(0);
});

it("shows what the site says of each use, quotes what stands outside the terms, and opens each cell", async () => {
  const reserved = "Text and data mining is reserved.";
  const said = (await auditSite(store(robots(`# ${reserved}`, "User-agent: GPTBot", "Allow: /")))).report;
  const $ = load(htmlReport([{ report: said }, { report: { ...said, rights: undefined } }], { appendix: true }));
  const training = $("#site-1 .rights tr > :nth-child(4)");
  expect(training.text()).toBe("AI training! ConflictNo (Clause 1)Yes (GPTBot)");
  const opened = training
    .find("a")
    .toArray()
    .map(({ attribs }) => $(attribs.href).text());
  expect(opened).toEqual([expect.stringContaining(reserved), expect.stringMatching(/Yes to GPTBot.*Allow: \//)]);
  expect($('#site-1 .item:contains("Clause 1: robots.txt comments") blockquote').text()).toBe(reserved);
  expect($("#appendix-1 pre").text()).toContain("User-agent: GPTBot");
  expect($('.sites [data-column="AI training"]').text()).toBe("! Conflict");
  expect($(".sites tbody tr").last().text()).toContain("not checked");
  expect($("#site-2").text()).toContain("did not read what a site says of each use");
});

it("never lists a channel that it could not read among those that say nothing", async () => {
  const $ = load(htmlReport([await auditSite(store({ "/terms": { status: 500 } }))]));
  expect($('p:contains("Not read")').text()).toMatch(/Terms.*error 500/);
  expect($('p:contains("Nothing found in")').text()).not.toContain("Terms");
});

it("names the version, the bundle and the dates of the policies that judged the site, and claims no others", () => {
  const stands = (outcome) => load(htmlReport([outcome]))(".provenance").text();
  const saved = { file: "store.json", sha256: "ab".repeat(32) };
  expect(stands({ report, saved })).toContain(
    `Evidence: store.json, SHA-256 ${saved.sha256}Audited with wouldread ${VERSION}.`,
  );
  expect(stands({ report })).toMatch(
    /No bundle of its evidence was saved.*Applebot: 20\d\d-.*Other crawlers \(\d+\): 20/,
  );

  const Applebot = { ...report.crawlers.Applebot, policyId: "another" };
  expect(stands({ report: { ...report, crawlers: { ...report.crawlers, Applebot } } })).toContain(
    "Applebot: not known",
  );
  const released = stands(JSON.parse(readFileSync("test/fixtures/bundle-0.1.0.json", "utf8")));
  expect(released).toContain("wouldread 0.1.0.");
  expect(released).not.toMatch(/20\d\d/);
});

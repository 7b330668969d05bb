import { Readable } from "node:stream";
import Papa from "papaparse";
import { expect, it } from "vitest";
import { csvRows, streamCsv } from "../../../../core/tools/export/csv.ts";
import { auditedOf } from "../../../../core/tools/export/outcome.ts";
import { auditSite } from "../../../support/audits.ts";
import { banOf, ROBOT_BAN, robots, store, termsPage } from "../../../support/sites.ts";

it.each([
  ["=1+1", "'=1+1"],
  ["+48 600", "'+48 600"],
  ["-2+3", "'-2+3"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["\t\r=1", "' =1"],
  ["a;=1+1", "a;'=1+1"],
  ["one\ntwo\u001b[2J", "one two [2J"],
  ['a "b", c=d', 'a "b", c=d'],
  [-5, "-5"],
])("the cell %j is read back as %j", (cell, shown) => {
  expect(Papa.parse(csvRows([[cell, "next"]]), { delimiter: "," }).data[0]).toEqual([shown, "next"]);
});

it("gives a site one row, with its verdicts, translated reasons and banning clause", async () => {
  const { report } = await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }));
  const csv = (await Readable.from(streamCsv([{ report }], ({ key }) => key)).toArray()).join("");
  expect(csv.startsWith("\ufeff")).toBe(true);
  expect(Papa.parse(csv.trim(), { header: true }).data).toMatchObject([
    {
      url: report.url,
      PurrScoutBot: "blocked",
      "PurrScoutBot reason": report.crawlers.PurrScoutBot.reasons[0].key,
      "terms clause": ROBOT_BAN,
      error: "",
    },
  ]);
});

async function tableOf(outcomes, headers = []) {
  const csv = (await Readable.from(streamCsv(outcomes, undefined, headers)).toArray()).join("");
  const { data, errors, meta } = Papa.parse(csv.trim(), { header: true });
  expect(errors).toEqual([]);
  return { rows: data, header: meta.fields };
}

it("ends with the name and the list's own columns, which are inert and take no name of ours", async () => {
  const { report } = await auditSite(store());
  const listed = {
    name: "=Fern",
    columns: [
      ["Terms", "30 days"],
      ["@fee", "+5"],
    ],
  };
  const saved = { file: "001-a.json", sha256: "ab" };
  const outcomes = [
    { report, listed, saved },
    { url: "b", error: "No.", listed: { name: "Moss", columns: [] } },
  ];
  const { header, rows } = await tableOf(outcomes, ["Terms", "@fee"]);
  expect(header.slice(-3)).toEqual(["name", "Terms (2)", "'@fee"]);
  expect(rows).toMatchObject([
    {
      terms: "none",
      name: "'=Fern",
      "Terms (2)": "30 days",
      "'@fee": "'+5",
      bundle: "001-a.json",
      "bundle sha256": "ab",
    },
    { url: "b", error: "No.", name: "Moss", "Terms (2)": "" },
  ]);
});

it("has what the site says of each use right after the released columns", async () => {
  const { report } = await auditSite(store(robots("User-agent: *", "Content-Signal: ai-train=no", "Allow: /")));
  const { header, rows } = await tableOf([{ report }]);
  expect(header[header.indexOf("other crawlers: unknown") + 1]).toBe("rights: search");
  expect(rows).toMatchObject([{ "rights: ai-training": "refused" }]);
});

it("shows a rejected clause, a marked ban and a decision on a finding, and keeps the verdict", async () => {
  const { report } = await auditSite(store({ "/terms": termsPage(ROBOT_BAN) }));
  const review = (target, decision, rest) => ({ target, decision, note: "", at: "2026-11-03T10:00:00Z", ...rest });
  const reviews = [
    review({ kind: "clause", leadIn: null, quote: ROBOT_BAN }, "rejected", {
      note: "Only the forum",
      reviewer: "Legal",
    }),
    review({ kind: "missed-clause", url: report.url, quote: "Keep out.", kinds: ["scraping"] }, "confirmed"),
    review({ kind: "finding", id: "robots/x" }, "confirmed"),
  ];
  expect((await tableOf([{ report, reviews }])).rows).toMatchObject([
    {
      terms: "ban",
      "terms clause review": "rejected",
      "clauses confirmed": "",
      "clauses rejected": `“${ROBOT_BAN}” (Legal, 2026-11-03): Only the forum`,
      "clauses marked": "“Keep out.” (scraping, 2026-11-03)",
      "findings confirmed": "robots/x (2026-11-03)",
    },
  ]);
});

const movedTo = (location) => ({ status: 301, headers: { location } });
const OTHER = "https://other.example/";

it.each([
  ["is dead", { "/robots.txt": "no answer", "/": "no answer" }, /robots.txt gave no answer.*audit http:/, ""],
  ["has an outage", store({ "/": { status: 503 } }), /error 503/, ""],
  ["has no homepage", {}, /example\/ answers with error 404/, ""],
  ["keeps wouldread out", store(robots(banOf("wouldread"))), /names wouldread/, ""],
  ["refuses robots", store({ "/": { status: 403 } }), /^$/, ""],
  ["only lacks its terms", store({ "/terms": "no answer" }), /^$/, ""],
  ["moves to www", store({ "/": movedTo("//www.store.example/"), "https://www.store.example/": "Hi" }), /^$/, ""],
  ["has moved, and bans all", store({ ...robots(banOf("*")), "/": movedTo(OTHER), [OTHER]: "Hi" }), /^$/, OTHER],
  ["has moved to a dead host", store({ "/": movedTo(OTHER), [OTHER]: "no answer" }), /other.example\/ gave no/, OTHER],
  ["redirects for ever", store({ "/": movedTo("/a"), "/a": movedTo("/") }), /never reach a page/, ""],
])("the error and target of a site that %s", async (_, site, error, target) => {
  const { rows } = await tableOf([auditedOf((await auditSite(site)).bundle)]);
  expect(rows).toMatchObject([{ error: expect.stringMatching(error), "redirected to": target }]);
});

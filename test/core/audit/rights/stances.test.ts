import { describe, expect, it } from "vitest";
import { LIMITS } from "../../../../core/base/limits.ts";
import { reportSchema } from "../../../../core/base/report/schema.ts";
import { USES } from "../../../../core/base/report/vocabulary.ts";
import { auditSite } from "../../../support/audits.ts";
import { ORIGIN } from "../../../support/fake-web.ts";
import { challengePage, productSite, ROBOT_BAN, robots, textPage } from "../../../support/sites.ts";
import {
  forAll,
  group,
  home,
  licenceFile,
  MINING,
  meta,
  NO_TRAINING,
  notice,
  permits,
  prohibits,
  rsl,
  tdmFile,
  terms,
} from "./sites.ts";

const LETTERS = { refused: "R", allowed: "A", partly: "P", conflict: "C", silent: "-", unknown: "?" };

async function rightsOf(changes, options = {}) {
  const { report } = await auditSite(productSite(changes), options);
  return reportSchema.parse(report).rights;
}

/** Each row's letters are the stances on search, AI answers, AI training, mining and prices. */
function stances(rows) {
  it.each(rows)("%s: %s", async (_, expected, changes, options) => {
    const rights = await rightsOf(changes, options);
    expect(USES.map((use) => LETTERS[rights[use].stance]).join("")).toBe(expected);
  });
}

const licensed = (...contents) => ({
  ...robots(`License: ${ORIGIN}/licence.xml`, "User-agent: *", "Allow: /"),
  ...licenceFile(...contents),
});
const PAID = '<payment type="crawl"><amount currency="USD">0.01</amount></payment>';
const FIRM = "<p>Teegarten Kessel GmbH<br>Lindenweg 4<br>34117 Kassel<br>HRB 1234</p>";

describe("the terms", () => {
  stances([
    ["nothing", "-----", {}],
    ["a ban on robots", "-RRRR", terms(ROBOT_BAN)],
    [
      "a ban that takes in search engines",
      "RRRRR",
      terms("You may not use robots, including search engines, to access this site."),
    ],
    [
      "a ban that leaves them out",
      "-RRRR",
      terms("You may not use robots on this site, except for public search engines."),
    ],
    ["search engines alone", "R----", terms("Search engines may not index this site.")],
    ["a mining reservation", "--RRR", terms(MINING)],
    ["training alone", "--R--", terms(NO_TRAINING)],
    ["answers alone", "-R---", terms("Our content may not be used to generate AI answers.")],
    ["prices alone, by robots", "----R", terms("You may not use robots to monitor our prices.")],
    ["prices among other things", "-RRRR", terms("You may not scrape prices, product descriptions or images.")],
    ["one crawler by name", "--P--", terms("GPTBot may not crawl this site.")],
    ["an exception by name", "-RPPR", terms("No crawler may access the Site, except GPTBot.")],
    ["a permission to train", "--A--", terms("You may use our content to train AI models.")],
    ["a permission to mine", "---A-", terms("We permit text and data mining of this website.")],
    ["the site's own training", "-----", terms("We reserve the right to use your content to train our AI models.")],
    ["a remark on AI", "-----", terms("Due to the nature of machine learning, output may not be unique across users.")],
    ["an outage", "?????", { "/terms": { status: 522 } }],
    ["no terms", "-----", { "/terms": { status: 404 } }],
  ]);
});

describe("the legal notice", () => {
  stances([
    [
      "a reservation",
      "--RRR",
      notice("Impressum", `${FIRM}<p>Wir behalten uns das Text und Data Mining nach § 44b UrhG vor.</p>`),
    ],
    ["beside a contact page", "--RRR", notice("Legal notice & contact", `<p>${MINING}</p>`)],
    ["only an address", "-----", notice("Impressum", FIRM)],
    ["an outage", "?????", notice("Mentions légales", { status: 502 })],
    ["a dead link", "-----", notice("Impressum", { status: 404 })],
    [
      "a language that we do not read",
      "?????",
      notice(
        "Imprint",
        "<p>Het is niet toegestaan om de inhoud van deze website te gebruiken voor het trainen van een model zonder onze toestemming.</p>",
      ),
    ],
    ["a product with such a name", "-----", notice("Imprint your own mug", `<p>${MINING}</p>`)],
  ]);

  it("is pointed to beside terms that have no clause", async () => {
    const { report } = await auditSite(productSite(notice("Legal notice", `<p>${MINING}</p>`)));
    expect(report.terms).toMatchObject({ verdict: "none", summary: { key: "rights_elsewhere" } });
    expect(report.rights.mining.statements).toMatchObject([
      { channel: "legal-notice", machineReadable: false, evidence: { url: `${ORIGIN}/about-the-firm`, quote: MINING } },
    ]);
  });
});

describe("the comments of robots.txt", () => {
  stances([
    ["a reservation", "--RRR", robots(`# ${MINING}`)],
    [
      "a notice over two lines",
      "-RRRR",
      robots("## The use of robots or other automated means to access", "## this site is prohibited."),
    ],
    [
      "a label of the rules",
      "-----",
      robots("# Don't allow crawlers to index the print pages.", "User-agent: *", "Disallow: /print"),
    ],
    ["a label that names a bot", "-----", robots("# Block SomeBot as it cannot parse base addresses properly")],
    [
      "a rule put aside",
      "-----",
      robots("# User-agent: crawlers", "# Disallow: /scraping-is-not-allowed-on-this-site"),
    ],
    ["a word beside a rule", "-----", robots("User-agent: *", "Disallow: /cart # Robots must not access these pages.")],
  ]);
});

describe("the groups of robots.txt", () => {
  stances([
    ["* with housekeeping", "-----", robots(...group("*", "Disallow: /cart"))],
    ["* closes the site", "RRRRR", robots(...group("*", "Disallow: /"))],
    ["all but one search engine", "PRRRR", robots(...group("*", "Disallow: /"), ...group("DuckDuckBot", "Allow: /"))],
    ["one crawler of a purpose", "--P--", robots(...group("GPTBot", "Disallow: /"))],
    ["one invited", "--A--", robots(...group("GPTBot", "Allow: /"))],
    ["one kept from a folder", "--P--", robots(...group("GPTBot", "Disallow: /members/"))],
    [
      "an engine with the housekeeping of *",
      "A----",
      robots(...group("*", "Disallow: /cart"), ...group("Bingbot", "Disallow: /cart")),
    ],
    ["only a delay", "-----", robots(...group("GPTBot", "Crawl-delay: 5"))],
    ["a token that an engine shares with a price bot", "A----", robots(...group("Yandex", "Allow: /"))],
    ["the token for all training", "--R--", robots(...group("__usage_ai-training", "Disallow: /"))],
    ["an outage", "?????", { "/robots.txt": { status: 500 } }],
    ["no file", "-----", { "/robots.txt": { status: 404 } }],
  ]);
});

describe("Content-Signal", () => {
  stances([
    ["each use", "ARR--", forAll("Content-Signal: search=yes, ai-input=no, ai-train=no")],
    ["as people type it", "A-R--", forAll("content-signals: Search = Yes; AI-Train=No,use=reference")],
    ["a path", "--P--", forAll("Content-Signal: /blog/ ai-train=no")],
    [
      "a path that says nothing of the use",
      "A-R--",
      forAll("Content-Signal: ai-train=no", "Content-Signal: /blog/ search=yes"),
    ],
    ["both answers for one path", "--C--", forAll("Content-Signal: ai-train=no", "Content-Signal: ai-train=yes")],
    [
      "another answer for one crawler",
      "--P--",
      robots(
        "User-agent: *",
        "Content-Signal: ai-train=no",
        "Allow: /",
        "User-agent: GPTBot",
        "Content-Signal: ai-train=yes",
        "Allow: /",
      ),
    ],
    ["a header", "--R--", home({ headers: { "content-signal": "ai-train=no" } })],
  ]);
});

describe("Content-Usage", () => {
  stances([
    ["each use", "ARR--", forAll("Content-Usage: search=y, ai-use=n, train-ai=n")],
    ["a repeated key keeps its last value", "--A--", forAll("Content-Usage: train-ai=n, train-ai=y")],
    ["capitals do not parse", "-----", forAll("Content-Usage: search=y, Train-AI=n")],
    ["another value is unknown", "A----", forAll('Content-Usage: search=y, train-ai="n"')],
    ["the longest path wins", "--P--", forAll("Content-Usage: train-ai=n", "Content-Usage: /open/ train-ai=y")],
    [
      "a refused path carries nothing",
      "--R--",
      forAll("Content-Usage: train-ai=n", "Content-Usage: /x/ train-ai=y", "Disallow: /x/"),
    ],
    [
      "a header's n beats the file's y",
      "--R--",
      { ...forAll("Content-Usage: train-ai=y"), ...home({ headers: { "content-usage": "train-ai=n" } }) },
    ],
  ]);
});

describe("TDMRep", () => {
  const header = (value, head = "") => home({ head, headers: { "tdm-reservation": value } });
  stances([
    ["a header", "--RRR", header("1")],
    ["a tag overrides the header", "---A-", header("1", meta("tdm-reservation", "0"))],
    ["an odd tag does not", "--RRR", header("1", meta("tdm-reservation", "maybe"))],
    ["a header overrides the file", "---A-", { ...header("0"), ...tdmFile(["/", 1]) }],
    ["but not for a folder that we did not read", "--PPP", { ...header("0"), ...tdmFile(["/papers/", 1]) }],
    ["the first match wins", "---A-", tdmFile(["/*", 0], ["/papers/", 1])],
    ["a folder", "--PPP", tdmFile(["/*.pdf$", 1])],
    ["0 beside a refusal of training", "--RA-", { ...header("0"), ...forAll("Content-Signal: ai-train=no") }],
    ["a page in place of the file", "-----", { "/.well-known/tdmrep.json": textPage("Welcome") }],
    ["a server that refuses dot-files", "-----", { "/.well-known/tdmrep.json": { status: 403 } }],
    ["a challenge", "--???", { "/.well-known/tdmrep.json": challengePage }],
    ["a broken file", "--???", { "/.well-known/tdmrep.json": '[{"location": "/", "tdm-reservation": 1,}]' }],
    ["a file that robots.txt refuses", "--???", { ...tdmFile(["/", 1]), ...forAll("Disallow: /.well-known/") }],
  ]);
});

describe("RSL", () => {
  const link = { link: `</a.css>; rel=preload, </licence.xml>; rel="license"; type="application/rsl+xml"` };
  const noTraining = ["/", prohibits("ai-train")];
  stances([
    ["a prohibition", "--R--", licensed(noTraining)],
    ["all of AI", "-RR--", licensed(["/", prohibits("ai-all")])],
    ["a list of what is permitted", "ARR--", licensed(["/", permits("search")])],
    ["a prohibition beats a permission", "AARAA", licensed(["/", permits("all") + prohibits("ai-train")])],
    ["a use that must be paid for", "AAR--", licensed(["/", permits("search ai-input"), permits("ai-train") + PAID])],
    ["the narrower scope wins", "AAPAA", licensed(["/", permits("all")], [`${ORIGIN}/news/*`, prohibits("ai-train")])],
    ["another site's content", "-----", licensed(["https://other.example/", prohibits("all")])],
    ["a header", "--R--", { ...home({ headers: link }), ...licenceFile(noTraining) }],
    [
      "a tag",
      "--R--",
      {
        ...home({ head: '<link rel="license" type="application/rsl+xml" href="/licence.xml">' }),
        ...licenceFile(noTraining),
      },
    ],
    [
      "inline",
      "--R--",
      home({ head: `<script type="application/rsl+xml">${rsl(["", prohibits("ai-train")])}</script>` }),
    ],
    [
      "in one crawler's group",
      "--P--",
      { ...robots("User-agent: CCBot", `License: ${ORIGIN}/licence.xml`), ...licenceFile(noTraining) },
    ],
    ["a licence that is gone", "?????", robots(`License: ${ORIGIN}/licence.xml`)],
  ]);
});

describe("a page's tags", () => {
  const guide = (head) => [{ "/guide": textPage("Guide", head) }, { path: "/guide" }];
  stances([
    ["noai", "--R--", home({ head: meta("robots", "index, noai") })],
    ["noai as a header", "--R--", home({ headers: { "x-robots-tag": "noimageai" } })],
    ["noindex", "R----", home({ head: meta("robots", "noindex") })],
    ["noindex for one engine", "P----", home({ head: meta("googlebot", "noindex") })],
    ["noindex on the audited page alone", "P----", ...guide(meta("robots", "noindex"))],
    ["nosnippet", "-R---", home({ head: meta("robots", "nosnippet") })],
    ["noarchive, which only some crawlers read so", "-PP--", home({ head: meta("robots", "noarchive") })],
    ["a homepage that is down", "?????", { "/": { status: 500 } }],
  ]);
});

describe("channels together", () => {
  stances([
    ["a group invites what the terms refuse", "--CRR", { ...terms(MINING), ...robots(...group("GPTBot", "Allow: /")) }],
    [
      "a search engine is no trainer",
      "A-RRR",
      { ...terms(MINING), ...robots(...group("Bingbot", "Allow: /"), ...group("Applebot", "Allow: /")) },
    ],
    [
      "the terms name another crawler",
      "--P--",
      { ...terms("GPTBot may not crawl this site."), ...robots(...group("CCBot", "Allow: /")) },
    ],
    [
      "the terms allow what a signal refuses",
      "--C--",
      { ...terms("You may use our content to train AI models."), ...forAll("Content-Signal: ai-train=no") },
    ],
    [
      "two formats split the site alike",
      "--PPP",
      { ...tdmFile(["/blog/", 1]), ...forAll("Content-Signal: ai-train=yes", "Content-Signal: /blog/ ai-train=no") },
    ],
    [
      "one engine is kept out of an open search",
      "P----",
      robots("User-agent: *", "Content-Signal: search=yes", "Allow: /", ...group("Baiduspider", "Disallow: /")),
    ],
    [
      "a signal stands beside unread terms",
      "??R??",
      { "/terms": { status: 500 }, ...forAll("Content-Signal: ai-train=no") },
    ],
  ]);
});

describe("a statement", () => {
  it("names its crawlers once for each line, and says where it holds for a part", async () => {
    const rights = await rightsOf(robots("User-agent: GPTBot", "User-agent: CCBot", "Disallow: /members/"));
    expect(rights["ai-training"].statements.filter(({ says }) => says === "no")).toMatchObject([
      { channel: "robots-group", crawlers: ["GPTBot", "CCBot"], somePaths: true, evidence: { line: 3 } },
    ]);
  });

  it("is left out past the limit, which the report says", async () => {
    const bans = Array.from({ length: 40 }, (_, n) => `You must not scrape part ${n} of this site.`);
    const { mining } = await rightsOf(terms(bans.join("</p><p>")));
    expect([mining.statements.length, mining.isCut]).toEqual([LIMITS.statementsOfKind, true]);
  });

  it("may be among rules that were not read, which the report says", async () => {
    const folders = Array.from({ length: LIMITS.signalRules }, (_, n) => [`/${n}/`, 2]);
    const { mining } = await rightsOf(tdmFile(...folders, ["/", 1]));
    expect(mining).toMatchObject({ stance: "unknown", unread: [{ channel: "tdmrep", key: "rights_too_many" }] });
  });

  it("reaches a known crawler at the end of a long group", async () => {
    const strangers = Array.from({ length: 150 }, (_, n) => `User-agent: Stranger-${"x".repeat(n + 1)}`);
    const rights = await rightsOf(robots(...strangers, "User-agent: GPTBot", "Content-Signal: ai-train=no"));
    const [{ crawlers }] = rights["ai-training"].statements;
    expect([crawlers.length, crawlers.at(-1)]).toEqual([LIMITS.signalRules + 1, "GPTBot"]);
  });

  it("may be in a License line past the limit, which the report says", async () => {
    const lines = Array(LIMITS.signalRules).fill(`License: ${ORIGIN}/licence.xml`);
    const foreign = licenceFile(["https://other.example/", prohibits("all")]);
    const { mining } = await rightsOf({ ...robots(...lines, `License: ${ORIGIN}/last.xml`), ...foreign });
    expect(mining).toMatchObject({ stance: "unknown", unread: [{ channel: "rsl", key: "rights_too_many" }] });
  });

  it.each([
    [LIMITS.licences - 1, { stance: "refused" }],
    [LIMITS.licences, { stance: "unknown", unread: [{ channel: "rsl", key: "rights_too_many_licences" }] }],
  ])("is read, or said not to be, in a page's licence after %i others", async (count, expected) => {
    const others = Array.from({ length: count }, (_, n) => [`https://other-${n}.example/`, prohibits("all")]);
    const scripts = [...others, ["", prohibits("ai-train")]].map(
      (content) => `<script type="application/rsl+xml">${rsl(content)}</script>`,
    );
    expect((await rightsOf(home({ head: scripts.join("") })))["ai-training"]).toMatchObject(expected);
  });
});

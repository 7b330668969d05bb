import { load } from "cheerio";
import { describe, expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { analyzeDocument } from "../../../../core/read/terms/document.ts";
import { readPage } from "../../../../core/read/terms/layout/content.ts";

const html = (body: string) =>
  analyzeTerms(`<p>These terms govern your use of this website.</p>${body}`, { format: "html" });
const text = (body: string) => analyzeTerms(body, { format: "text" });
const ITEM = "scrape any page of the Site";

describe("a lead-in governs", () => {
  it.each([
    ["the last item of a list", `<p>You may not:</p><ul><li>break the law;</li><li>be rude;</li><li>${ITEM}</li></ul>`],
    [
      "a nested list",
      `<ol><li>You may not:<ul><li>misuse us, in particular:<ul><li>${ITEM}</li></ul></li></ul></li></ol>`,
    ],
    ["lettered paragraphs", `<p>You may not:</p><p>(a) break the law;</p><p>(b) ${ITEM}</p>`],
    ["lines after <br>", `<p>You may not:<br>- break the law<br>- ${ITEM}</p>`],
    ["inline items", `<p>You may not: (a) break the law, (b) be rude, or (c) ${ITEM}</p>`],
    [
      "table rows",
      `<p>You may not:</p><table><tr><td>1.</td><td>be rude;</td></tr><tr><td>2.</td><td>${ITEM}</td></tr></table>`,
    ],
    ["preformatted lines", `<pre>You may not:\n  1. be rude\n  2. ${ITEM}</pre>`],
    ["an item after a note", `<p>You may not:</p><p>a) be rude;</p><p>Page 2 is next.</p><p>b) ${ITEM}</p>`],
    [
      "an item after one that allows",
      `<p>You may not:</p><ul><li>resell, but you may give away;</li><li>${ITEM}</li></ul>`,
    ],
  ])("%s", (_, body) => {
    expect(html(body).clauses).toMatchObject([{ kinds: ["scraping"], quote: ITEM, leadIn: "You may not:" }]);
  });

  it.each([
    ["numbered subsections", "4.1. You agree not to:\n\n4.1.1. be rude;\n\n4.1.2. scrape the Site."],
    [
      "lines with no bullets",
      "Zabrania się:\nPrzesyłania treści obraźliwych albo niezgodnych z prawem\nAutomatycznego pobierania treści",
    ],
    ["Markdown bullets under a heading", "## Prohibited uses\n\n* Spamming\n* Scraping the Site"],
    ["a list that it follows", "(a) Scraping the Site and (b) reselling vouchers are prohibited."],
    ["a list that it announces", "Do not do any of the following.\n\n1. Be rude.\n2. Crawl the Site."],
    ["lines that go on in lower case", "You may not resell vouchers.\nuse bots on the Site."],
    ["an object in an item", "You may not use:\n- stolen cards\n- bots"],
    ["a purpose in an item", "You may not use bots to:\n- place orders\n- read our pages"],
  ])("%s", (_, body) => {
    expect(text(body).verdict).toBe("ban");
  });

  it.each([
    ["the next list", "You may not:\n- be rude\n\nYou may:\n- scrape the Site"],
    ["the next section", "You may not:\n- be rude\n\n## Open data\n\nScraping the Site helps research."],
    ["the prose after its list", "You may not:\n- be rude\n\nWe use crawlers to check the Site."],
    ["items that only name other purposes", "You may not use bots to:\n- place orders\n- post comments"],
    ["the next numbered clause", "1. You may not:\na) be rude;\n2. Crawlers are welcome on the Site."],
  ])("but not %s", (_, body) => {
    expect(text(body).verdict).toBe("none");
  });
});

describe("a clause is found", () => {
  it.each([
    ["across wrapped lines", "You may not use robots or other automated\nmeans to read\n\nthe Site."],
    ["across Windows line ends", "You may not use any\r\nautomated means\r\nto access the Site.\r\n"],
    ["across wrapped capitals", "YOU SHALL NOT, AT ANY TIME AND FOR WHATEVER REASON,\nUSE ROBOTS TO ACCESS THE SITE."],
    ["through a hyphen at a line's end", "You may not use auto-\nmated means to access the Site."],
    ["through soft hyphens", "Scra\u00ADping the Site is pro\u00ADhibited."],
    ["through ligatures", "Automated traﬃc is not allowed on the Site."],
    ["through Markdown", "**You may _not_** [scrape](https://example.org/why) the Site."],
    ["past an abbreviation", "Der Einsatz von Crawlern bzw. Bots ist untersagt."],
    ["through a defined term", "“Fetch Tools” means crawlers and bots.\n\nYou may not use Fetch Tools."],
    ["through a term in brackets", "Many firms run spiders (“Visitor Software”).\n\nVisitor Software is prohibited."],
    ["in the answer to a question", "May I scrape the Site?\n\nNo."],
  ])("%s", (_, body) => {
    expect(text(body).verdict).toBe("ban");
  });

  it("in a footer", () => {
    expect(html("<footer>© Example. Text and data mining is reserved.</footer>").verdict).toBe("ban");
  });

  it("in a long page that a banner's class wraps", () => {
    const page = `<div class="cookie-notice-shown">${"<p>Prices include tax.</p>".repeat(200)}<p>No scraping.</p></div>`;
    expect(html(page).verdict).toBe("ban");
  });
});

it.each([
  ["a menu", "<nav><a href='/a'>No scraping</a></nav>"],
  ["a cookie banner", "<div id='cookie-banner'>Bots are not allowed on this site.</div>"],
  ["a script", "<script>const clause = 'You may not scrape the Site.'</script>"],
  ["a comment", "<!-- You may not scrape the Site. -->"],
  ["a footer's link", "<footer><a href='/robots.txt'>robots.txt</a></footer>"],
  ["a heading that names the topic", "<h2>Scraping</h2>"],
  ["a name", "<p>You may not sue Acme Bot over the Site.</p>"],
])("%s holds no clause", (_, body) => {
  expect(html(body)).toMatchObject({ verdict: "none", clauses: [] });
});

it("gives a clause's words, heading, reason and anchor", () => {
  const [clause] = html("<h2>Fair use</h2><p>Be kind. You <b>must  not</b>\n scrape the Site. Thanks.</p>").clauses;
  expect(clause).toMatchObject({
    quote: "You must not scrape the Site.",
    heading: "Fair use",
    leadIn: null,
    language: "en",
    needsReview: false,
    why: { key: "terms_why_forbidden", values: { act: "scrape", rule: "must not" } },
    anchor: {
      exact: "You must not scrape the Site.",
      prefix: expect.stringMatching(/Be kind\. $/),
      suffix: " Thanks. ",
    },
  });
});

describe("a clause's heading", () => {
  const headingIn = (analysis: ReturnType<typeof text>) => analysis.clauses.map(({ heading }) => heading);

  it("is never the item before it", () => {
    expect(headingIn(html("<ul><li>Be kind to others</li><li>You may not scrape the Site.</li></ul>"))).toEqual([null]);
    expect(headingIn(text("- Be kind to others\n- You may not scrape the Site."))).toEqual([null]);
    expect(headingIn(text("## Rules\n\n1. Be kind to others\n2. You may not scrape the Site."))).toEqual(["Rules"]);
  });

  it("may be an item that it stands under", () => {
    expect(headingIn(html("<ol><li>Fair use<ul><li>You may not scrape the Site.</li></ul></li></ol>"))).toEqual([
      "Fair use",
    ]);
    expect(headingIn(text("4. Fair use\n\nYou may not scrape the Site."))).toEqual(["Fair use"]);
  });
});

it("lists a repeated clause once", () => {
  expect(text("No scraping.\n\nNo scraping.").clauses).toHaveLength(1);
});

it("shows a doubt beside a restriction in the same words", () => {
  const { verdict, clauses } = text("You may not copy our content, nor use bots that overload the Site.");
  expect(verdict).toBe("restricted");
  expect(clauses.map(({ why }) => why.key)).toEqual(["terms_why_forbidden", "terms_review_rate"]);
});

it("leaves a parsed page as it is", () => {
  const $ = load("<nav>Menu</nav><script>1</script><p>You may not scrape the Site.</p>");
  const before = $.html();
  expect(analyzeDocument(readPage($), rosterWith().names).verdict).toBe("ban");
  expect($.html()).toBe(before);
});

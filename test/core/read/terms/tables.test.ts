import { describe, expect, it } from "vitest";
import { analyzeTerms } from "../../../../core/audit/analyze-terms.ts";

const html = (body: string) => analyzeTerms(body, { format: "html" });
const row = (cells: string[]) => `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`;
const inHtml = (...rows: string[][]) => html(`<table>${rows.map(row).join("")}</table>`);
const inMarkdown = (head: string[], ...rows: string[][]) =>
  analyzeTerms([head, ["---", ":-:"], ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"), {
    format: "text",
  });

describe.each([
  ["an HTML table", inHtml],
  ["a Markdown table", inMarkdown],
])("in %s", (_, table) => {
  it("a column's heading governs its own cells", () => {
    const head = ["You may", "You may not"];
    expect(table(head, ["Link to the site", "Scrape the site"]).clauses).toMatchObject([
      { kinds: ["scraping"], quote: "Scrape the site", leadIn: "You may not" },
    ]);
    expect(table(head, ["Crawl the site", "Resell the vouchers"]).verdict).toBe("none");
  });

  it("a cell rules on the one before it, and not on the next row", () => {
    const head = ["What you do", "Is it allowed?"];
    expect(table(head, ["Linking to the site", "Yes"], ["Scraping the site", "No"]).verdict).toBe("ban");
    expect(table(head, ["Framing the site", "Prohibited"], ["Scraping the site", "Yes"]).verdict).toBe("none");
  });

  it("a row's label governs that row", () => {
    expect(table(["Prohibited", "Scraping the site"], ["Allowed", "Linking"]).verdict).toBe("ban");
    expect(table(["Prohibited", "Reselling the vouchers"], ["Allowed", "Crawling the site"]).verdict).toBe("none");
  });

  it("“No” under “Prohibited” bars nothing", () => {
    expect(table(["What you do", "Prohibited"], ["Crawling the site", "No"]).verdict).toBe("none");
  });

  it("each cell has its own language", () => {
    const polish = "Sklep prowadzi sprzedaż towarów przez Internet na terenie Polski oraz w krajach, które są w Unii";
    expect(table([polish, "You may not use bots to access the Site"]).clauses).toMatchObject([{ language: "en" }]);
  });
});

it.each([
  ["ban", "<dl><dt>Scraping</dt><dd>Not permitted.</dd><dt>Linking</dt><dd>Permitted.</dd></dl>"],
  ["none", "<dl><dt>Scraping</dt><dd>Permitted.</dd><dt>Framing</dt><dd>Not permitted.</dd></dl>"],
  ["ban", "<h3>Robots and crawlers</h3><p>Not allowed without our written consent.</p>"],
  ["none", "<h3>Robots and crawlers</h3><p>No fee is charged for a visit.</p>"],
  ["none", "<p>Allowed</p><p>Crawling the site</p><p>Prohibited</p><p>Reselling the vouchers</p>"],
  ["ban", "<details><summary>Can I scrape your site?</summary><p>No.</p></details>"],
  ["none", "<details><summary>Can I scrape your site?</summary><p>Yes. You may not resell it.</p></details>"],
  ["ban", "<h2>What is not allowed?</h2><ul><li>Spam</li><li>Scraping the Site</li></ul>"],
  ["none", "<h2>What is allowed?</h2><ul><li>Linking</li><li>Scraping the Site</li></ul>"],
  ["ban", "<h2>Don'ts</h2><ul><li>Scrape our pages</li><li>Send spam</li></ul>"],
  ["none", "<h2>Do's</h2><ul><li>Crawl our pages</li></ul><h2>Don'ts</h2><ul><li>Send spam</li></ul>"],
])("a label and its ruling give %s: %s", (verdict, body) => {
  expect(html(body).verdict).toBe(verdict);
});

it("says why a site for people only bars robots", () => {
  expect(html("<p>This website is for human visitors only.</p>").clauses).toMatchObject([
    { kinds: ["robots"], why: { key: "terms_why_humans_only" } },
  ]);
});

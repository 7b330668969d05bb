import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError } from "../../../../core/base/input-error.ts";
import { say } from "../../../../core/base/messages/say.ts";
import { readSiteList, readUrlList } from "../../../../core/read/lists/read-list.ts";

const CART = "https://shop.example/cart";
const SALE = "https://shop.example/sale";
const read = (content, options = {}) => readUrlList(content, { limit: 1000, ...options });
const sitemap = (...urls) =>
  `<?xml version="1.0"?>\n<urlset>${urls.map((url) => `<url><loc>${url}</loc></url>`).join("")}</urlset>`;
const index = (...urls) =>
  `<sitemapindex>${urls.map((url) => `<sitemap><loc>${url}</loc></sitemap>`).join("")}</sitemapindex>`;

describe("a URL list gives the same addresses", () => {
  it.each([
    ["as plain lines", `${CART}\n${SALE}\n`],
    ["with old Mac line ends", `${CART}\r${SALE}`],
    ["with blank lines, indents and comments", `# pages\n\n  ${CART}  # basket\n\n\t${SALE}\n`],
    ["as bullets", `- ${CART}\n- <${SALE}>`],
    ["numbered", `1. ${CART}\n2) ${SALE}`],
    ["on one line", `${CART} ${SALE}`],
    ["on one line with commas", `${CART}, ${SALE}`],
    ["with a comma after each", `${CART},\n${SALE},\n`],
    ["without schemes", "shop.example/cart\nshop.example/sale"],
    ["under a title", `Pages to check, November\n${CART}\n${SALE}`],
    ["quoted under a header", `"URL"\n"${CART}"\n"${SALE}"`],
    [
      "from a Polish spreadsheet",
      `\ufeffEksport\r\n\r\nNazwa;Adres;Cena\r\nKoszyk;${CART};1,5\r\n;;\r\nPromocje;${SALE};2,5\r\n`,
    ],
    ["with Excel's separator line", `sep=;\nURL;Hits\n${CART};4\n${SALE};5`],
    ["under a title that holds an address", `Site;shop.example\n\nTitle;URL\nCart;${CART}\nSale;${SALE}`],
    ["with tabs and no header", `${CART}\t200\n${SALE}\t200`],
    ["with names after them and no header", `${CART},The cart\n${SALE},Sale`],
    ["with names before them and no header", `Cart|${CART}\nSale|${SALE}`],
    [
      "beside another column of addresses",
      `Image,URL\nhttps://cdn.example/1.png,${CART}\nhttps://cdn.example/2.png,${SALE}`,
    ],
    ["under a header in any language", `Seite,Klicks\n${CART},4\n${SALE},5`],
    ["beside a cell of several lines", `Note,Url\n"one,\ntwo",${CART}\nthree,${SALE}`],
    ["in UTF-16", Buffer.from(`\ufeffurl\tname\r\n${CART}\ta\r\n${SALE}\tb`, "utf16le")],
    ["as Markdown links", `- [Cart](${CART})\n- [Sale](${SALE})`],
    ["as a sitemap", sitemap(CART, SALE)],
    ["as a gzip sitemap", gzipSync(sitemap(CART, SALE))],
    ["as gzip text", gzipSync(`${CART}\n${SALE}`)],
  ])("%s", async (_, content) => {
    expect(await read(content)).toMatchObject({ urls: [CART, SALE], skipped: { count: 0, samples: [] } });
  });
});

describe("a separator inside an address stays there", () => {
  it.each([
    [[`${CART},12.html`, `${SALE},13.html`]],
    [[`${CART}?ids=1,2`, `${SALE}?ids=3,4`]],
    [[`${CART};jsessionid=1`, `${SALE};jsessionid=2`]],
    [[`${CART},a`, SALE]],
    [[`${CART}?next=a,https://other.example/`]],
  ])("%j", async (urls) => {
    expect((await read(urls.join("\n"))).urls).toEqual(urls);
  });

  it("under a “url” header, whatever follows it", async () => {
    expect((await read(`url\n${CART},1\n${SALE},2`)).urls).toEqual([`${CART},1`, `${SALE},2`]);
  });
});

it("completes a path by the base, and keeps it without one", async () => {
  expect((await read("/cart", { base: SALE })).urls).toEqual([CART]);
  expect((await read("/cart")).urls).toEqual(["/cart"]);
});

it("names the line and cause of what it leaves out", async () => {
  const { urls, skipped } = await read(`Note,URL\n"a\nb",${CART}\nc,ftp://old.example\nTotal,\nd,${SALE}`);
  expect(urls).toEqual([CART, SALE]);
  expect(skipped.samples).toEqual([
    say("lists_not_an_address", { line: 4, text: "ftp://old.example" }),
    say("lists_no_address", { line: 5 }),
  ]);
});

it.each([
  ["a mistyped first address", `htps://shop.example/\n${CART}`, "lists_not_an_address", 1],
  ["a first address among words", `Sale - ${SALE}\n${CART}`, "lists_not_an_address", 1],
  ["a first path without its slash", `sale/shoes\n${CART}`, "lists_not_an_address", 1],
  ["a first row under the header", `Name,URL\nSale,soon\nCart,${CART}`, "lists_not_an_address", 2],
  ["an address with a note after it", `${CART}\n${SALE} (old)`, "lists_has_space", 2],
])("names %s, which it leaves out", async (_, text, key, line) => {
  expect(await read(text)).toMatchObject({ urls: [CART], skipped: { count: 1, samples: [{ key, values: { line } }] } });
});

it.each([`${SALE} list.pdf`, `${SALE}?q=red shoes`, `url\n${SALE} list`])("keeps the space in %j", async (text) => {
  expect((await read(text)).urls).toEqual([encodeURI(text.replace("url\n", ""))]);
});

it("leaves out an address whose letters are not UTF-8, and keeps a row where only the name is not", async () => {
  const list = await read(Buffer.from(`Name,URL\nCafé,${CART}\nSale,${SALE}/café`, "latin1"));
  expect(list).toMatchObject({ urls: [CART], skipped: { samples: [{ key: "lists_not_utf8" }] } });
});

it("takes no cell for the file's encoding", async () => {
  const { urls } = await read(Buffer.from(`Tag,URL\n<meta charset=koi8-r>,${SALE}/café`));
  expect(urls).toEqual([`${SALE}/caf%C3%A9`]);
});

it("counts all that it leaves out, and keeps a sample", async () => {
  const { skipped } = await read(`${CART}\n${"junk\n".repeat(500)}`);
  expect([skipped.count, skipped.samples.length]).toEqual([500, 20]);
});

it("says that a sitemap is cut short", async () => {
  const list = await read(sitemap(CART, SALE).slice(0, -30));
  expect(list).toMatchObject({ urls: [CART], skipped: { samples: [{ key: "lists_sitemap_cut" }] } });
});

describe("a list is refused", () => {
  it.each([
    ["when it is empty", "\n\n", "lists_empty"],
    ["when it holds no address", "Node.js\n3.11.2026\nann@shop.example", "lists_empty"],
    ["when it is a workbook", Buffer.from("PK\x03\x04\x14\0\0\0"), "lists_not_text"],
    ["when it is JSON", JSON.stringify([CART, SALE]), "lists_json"],
    ["when it is a web page", "<!doctype html><html></html>", "lists_not_a_sitemap"],
    ["when its gzip is cut", gzipSync(sitemap(CART)).subarray(0, 30), "lists_broken_gzip"],
    ["when a quote never closes", `Name,URL\nCart,${CART}\n"Sale,${SALE}\nHome,/\n`, "lists_open_quote"],
    ["when two columns could be meant", `From,To\n${CART},${SALE}`, "lists_several_columns"],
    ["when a comma may or may not split it", `${CART},200\n${SALE},404`, "lists_unclear_separator"],
    ["when it is an index that cannot be followed", index(`${CART}.xml`), "lists_index_only"],
    ["when a line has no end", `${CART}\n${",".repeat(200_000)}`, "lists_long_line"],
    ["when blank lines flood it", CART + "\r".repeat(5000), "lists_too_long"],
    ["one line past its limit", `${CART}\n`.repeat(1001), "lists_too_long"],
  ])("%s", async (_, content, key) => {
    await expect(read(content)).rejects.toMatchObject({ name: "InputError", said: { key } });
  });

  it("but not at its limit", async () => {
    expect((await read(`url\n${`${CART}\n`.repeat(1000)}`)).urls).toHaveLength(1000);
  });
});

it("follows a sitemap index through nesting, a loop and a failure", async () => {
  const at = (name) => `https://shop.example/${name}`;
  const files = { [at("a")]: gzipSync(sitemap(CART)), [at("b")]: index(at("a"), at("b"), at("c")), [at("c")]: SALE };
  const asked = [];
  const download = async (url) => {
    asked.push(url);
    if (!files[url]) throw new InputError(say("lists_empty"));
    return Buffer.from(files[url]);
  };
  const list = await read(index(at("a"), at("gone"), at("b")), { download });
  expect(list).toMatchObject({ urls: [CART, SALE], skipped: { samples: [{ values: { url: at("gone") } }] } });
  expect(asked).toEqual(["a", "gone", "b", "c"].map(at));
});

describe("a site list", () => {
  it.each([
    ["takes bare names", "shop.pl\nwww.sklep.com.ua", ["https://shop.pl/", "https://www.sklep.com.ua/"]],
    ["takes a row of names", "a.pl, b.pl", ["https://a.pl/", "https://b.pl/"]],
    ["drops repeats", "shop.pl\nhttps://SHOP.pl/", ["https://shop.pl/"]],
    ["takes a local server", "localhost:3000", ["http://localhost:3000/"]],
    ["tells a site from an e-mail address", "Contact;Shop\nann@a.pl;a.pl", ["https://a.pl/"]],
    ["takes names beside a second column", "a.pl,Shoes\nb.pl,Hats", ["https://a.pl/", "https://b.pl/"]],
    ["leaves out a bare path", "a.pl\n/cart", ["https://a.pl/"]],
  ])("%s", async (_, text, urls) => {
    expect((await readSiteList(text, { limit: 10 })).urls).toEqual(urls);
  });
});

describe("for any input", () => {
  it("a table with a “url” column gives that column", async () => {
    const url = fc.webUrl({ withQueryParameters: true }).map((address) => new URL(address).href);
    const rows = fc.array(fc.tuple(fc.stringMatching(/^[a-z ,;"\n]{0,12}$/), url), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(
        rows,
        fc.constantFrom(",", ";", "\t"),
        fc.constantFrom("\n", "\r\n"),
        async (table, separator, end) => {
          const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
          const text = [["Name", "URL"], ...table].map((row) => row.map(quoted).join(separator)).join(end);
          expect((await read(text)).urls).toEqual(table.map(([, address]) => address));
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  });

  it("the answer is web addresses or an InputError", async () => {
    const piece = fc.oneof(
      fc.constantFrom(CART, "a.pl", "/x", "url", ",", ";", '"', "\n", "\t", "<", "#"),
      fc.string(),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) => {
        const result = await read(pieces.join(""), { base: CART }).catch((error) => error);
        if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
        else for (const url of result.urls) expect(new URL(url).protocol).toMatch(/^https?:$/);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

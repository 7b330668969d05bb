import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { say } from "../../../../core/base/messages/say.ts";
import { joinRows } from "../../../../core/read/lists/listed.ts";
import { readSiteList } from "../../../../core/read/lists/read-list.ts";

const read = (content) => readSiteList(content, { limit: 100 });
const saved = (name) => readFileSync(new URL(`../../../fixtures/lists/libreoffice-${name}.csv`, import.meta.url));
const names = ({ sites }) => sites.map(({ url, rows }) => `${new URL(url).host} ${joinRows(rows)?.name ?? "-"}`);
const keys = ({ samples }) => samples.map(({ key }) => key);

describe("a sheet that LibreOffice saved", () => {
  it.each(["comma", "semicolon-quoted", "tab-utf16"])("as %s keeps every name and column", async (form) => {
    const list = await read(saved(form));
    expect(names(list)).toEqual([
      "fern.example Fern & Moss, Ltd | Fern Outlet",
      "toys.example #1 Toys",
      "xn--mller-kva.example Müller GmbH",
      "unknown.example #N/A",
    ]);
    expect(joinRows(list.sites[0].rows).columns).toEqual([
      ["LinkedIn URL", "https://social.example/fern"],
      ["Fee", "1200 | 75"],
      ["Notes", 'Store #12; says "hello"\nsecond line | '],
    ]);
    expect(list.skipped.samples).toEqual([say("lists_no_address", { line: 9 })]);
    expect(list.notes.samples).toEqual([
      say("lists_column", { line: 3, number: 3, header: "Homepage" }),
      say("lists_title", { line: 1, text: "Clients to audit" }),
      say("lists_repeated", { url: "https://fern.example/" }),
    ]);
  });

  it("in Windows-1252 names the encoding, and how to save it", async () => {
    const { skipped } = await read(saved("windows-1252"));
    expect(skipped.samples[0].message).toMatch(/^“m\uFFFDller\.example” was left out.*Windows-1252.*“CSV UTF-8”/);
  });
});

it.each([
  ["müller.de", "latin1"],
  ["Firma;Website\r\nMüller;müller.de", "latin1"],
  ["\xf1\xe0\xe9\xf2.\xf3\xea\xf0", "latin1"],
])("a list whose one address is %j in a Windows encoding is refused for that", async (text, encoding) => {
  await expect(read(Buffer.from(text, encoding))).rejects.toMatchObject({ said: { key: "lists_not_utf8" } });
});

it("says once that names have lost letters", async () => {
  const { notes } = await read(Buffer.from("Client;Website\nMüller;a.example\nCafé;b.example", "latin1"));
  expect(notes.samples).toEqual([say("lists_names_not_utf8", { text: "M\uFFFDller" })]);
});

it.each([
  ["a plain header", "Client;Website\nFern;a.pl", ["a.pl Fern"], [], []],
  ["a company before a contact", "Name,Company,Site\nA. B.,Fern,a.pl", ["a.pl Fern"], [], []],
  ["a numbered header", "#;Nazwa;Strona WWW\n1;Fern;a.pl", ["a.pl Fern"], [], []],
  ["no header", "#1 Toys;a.pl\n#2 Toys;b.pl", ["a.pl #1 Toys", "b.pl #2 Toys"], [], []],
  ["notes that are no name", "Website,Notes\na.pl,call back", ["a.pl -"], [], []],
  ["a name that is an address", "Client,Website\nFern.com,a.pl", ["a.pl Fern.com"], ["lists_column"], []],
  ["the same with no header", "Fern.com,a.pl\nMoss,b.pl", ["a.pl Fern.com", "b.pl Moss"], ["lists_column_number"], []],
  ["an unknown header", "Kunde;Auftritt;Facebook URL\nFern;a.pl;f.example/a", ["a.pl Fern"], ["lists_column"], []],
  ["only profiles", "Client,Website,LinkedIn\nFern,,l.example/a", ["l.example Fern"], ["lists_column"], []],
  [
    "a first row with no address",
    "Kunde;Auftritt\nA;keine\nB;b.pl",
    ["b.pl B"],
    ["lists_column"],
    ["lists_not_an_address"],
  ],
  ["a # row with no address", "Client;Website\n#1 Toys;\nFern;a.pl", ["a.pl Fern"], [], ["lists_no_address"]],
  ["an error in one column", "Website\na.pl\n#N/A", ["a.pl -"], [], ["lists_not_an_address"]],
  ["a first site with no ending", "fern\nb.pl", ["b.pl -"], ["lists_title"], []],
  ["comments among plain lines", "# old, b.pl\n# older, c.pl\na.pl", ["a.pl -"], [], []],
  ["a row that is there twice", "Client,Site\nFern,a.pl\nFern,a.pl", ["a.pl Fern"], ["lists_repeated"], []],
])("a list with %s", async (_, text, sites, notes, skipped) => {
  const list = await read(text);
  expect([names(list), keys(list.notes), keys(list.skipped)]).toEqual([sites, notes, skipped]);
});

it.each(["Shop,Review URL\na.pl,r.example/a", "Website,Homepage\na.pl,b.pl"])("%j is not guessed at", async (text) => {
  await expect(read(text)).rejects.toMatchObject({ said: { key: "lists_several_columns" } });
});

it("keeps cells under a repeated header, an empty one and none", async () => {
  const { sites } = await read("url,Phone,phone,,\na.pl,1,2,3,,5");
  expect(Object.fromEntries(sites[0].rows[0].columns)).toEqual({
    Phone: "1",
    "phone (2)": "2",
    "column 4": "3",
    "column 6": "5",
  });
});

it("refuses a header that would make every row huge", async () => {
  await expect(read(`url${",a".repeat(500)}\na.pl`)).rejects.toMatchObject({ said: { key: "lists_too_wide" } });
});

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { whatIsUnread } from "../../../core/audit/lint/unread.ts";
import { fileText, fileTextPieces } from "../../../core/base/file-text.ts";
import { listPolicies, readBundle, readHar, readPolicy, readWishes } from "../../../core/index.ts";
import { readSiteList } from "../../../core/read/lists/read-list.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";

const savedAsWindows = (text: string) => Buffer.from(text, "latin1");

test.each([
  ["UTF-8", Buffer.from("żółw")],
  ["UTF-8 with a mark", Buffer.from("\uFEFFżółw")],
  ["UTF-16", Buffer.from("\uFEFFżółw", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\uFEFFżółw", "utf16le").swap16()],
])("%s is the same text whole and a byte at a time", async (_, bytes) => {
  let streamed = "";
  for await (const text of fileTextPieces([...bytes].map((byte) => Uint8Array.of(byte)))) streamed += text;
  expect([fileText(bytes), streamed]).toEqual(["żółw", "żółw"]);
});

describe("a letter in a Windows encoding", () => {
  const wishes = "# Café\r\nwishes:\r\n  - { crawlers: [GPTBot], paths: [/café], allowed: false } # né\r\n";

  test("is refused in a wish, and passes in a comment", () => {
    const read = (text: string) => readWishes(fileText(savedAsWindows(text)));
    expect(() => read(wishes)).toThrow("Line 3 holds a letter that is not saved as UTF-8");
    expect(read(wishes.replace("/café", "/tea")).wishes[0].paths).toEqual(["/tea"]);
  });

  test("passes in a policy's prose, where it decides nothing", () => {
    const policy = JSON.stringify({ ...listPolicies()[0], operator: "Müller" }).replace(/[^ -ÿ]/g, "");
    expect(readPolicy(Buffer.from(policy)).operator).toBe("Müller");
    expect(readPolicy(savedAsWindows(policy)).operator).toBe("M\uFFFDller");
  });

  test("is named in a rule of robots.txt, and not in a comment", () => {
    const unread = (text: string) => whatIsUnread(parseRobots(savedAsWindows(text))).map(({ values }) => values);
    expect(unread("# Café\nUser-agent: *\nDisallow: /café\n")).toEqual([{ line: 3 }]);
    expect(unread("User-agent: *\nDisallow: /tea # café\n")).toEqual([]);
  });
});

test("wishes that were copied from a web page keep their meaning", () => {
  const text = "wishes:\n  - purpose: ai-training\n    allowed: false\n  - { crawlers: [Bingbot, GPTBot], delay: 5 }\n";
  expect(readWishes(text.replaceAll(" ", "\u00a0")).wishes).toEqual([
    { purpose: "ai-training", allowed: false },
    { crawlers: ["Bingbot", "GPTBot"], delay: 5 },
  ]);
});

test.each(["Smith &amp; Sons", "Smith\tSons"])(
  "“%s” in a list with no header does not choose its separator",
  async (name) => {
    const { sites } = await readSiteList(`a.example,Fern\nhttps://b.example/shop,${name}\nc.example,Oak`, { limit: 9 });
    expect(sites.map(({ url, rows }) => [url, rows[0].name])).toEqual([
      ["https://a.example/", "Fern"],
      ["https://b.example/shop", name],
      ["https://c.example/", "Oak"],
    ]);
  },
);

describe("a JSON file", () => {
  const text = readFileSync("test/fixtures/bundle-0.1.0.json", "utf8");
  const { report, har } = JSON.parse(text);

  test("may have a byte-order mark", () => {
    expect(readBundle(`\uFEFF${text}`).report.url).toBe(report.url);
    expect(readHar(`\uFEFF${JSON.stringify(har)}`).log.entries).toHaveLength(har.log.entries.length);
  });

  test.each([
    ["a report", JSON.stringify(report), "This is a report"],
    ["several reports", JSON.stringify([report, report]), "This is a report"],
    ["a HAR file", JSON.stringify(har), "This is a HAR file"],
    ["nothing", "\r\n", "The file is empty."],
    ["a comma too many", '{\r\n"a": 1,\r\n}', "line 3"],
  ])("that holds %s in place of a bundle is told so", (_, given, message) => {
    expect(() => readBundle(given)).toThrow(message);
  });
});

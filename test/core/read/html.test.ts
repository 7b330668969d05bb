import { load } from "cheerio";
import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeText, parseHtml } from "../../../core/read/html.ts";

it.each([
  ["windows-1252", [0x92, 0x80], "’€"],
  ["ISO-8859-1", [0x93, 0xe4], "“ä"],
  ["iso-8859-16", [0xb3, 0xfd], "łę"],
  ["ISO_8859-2:1987", [0xb1], "ą"],
  ["x-mac-cyrillic", [0x80], "А"],
  ["koi8-u", [0xa4], "є"],
  ["iso-8859-8-i", [0xe0], "א"],
  ["iso-2022-jp", [0x1b, 0x24, 0x42, 0x24, 0x22], "あ"],
  ["shift_jis", [0x82, 0xa0], "あ"],
  ["x-user-defined", [0x41, 0x80], "A\uf780"],
  ["iso-2022-kr", [0x41, 0x42], "\ufffd"],
  ["no-such-encoding", [0xc5, 0x82], "ł"],
])("reads %s as browsers do", (label, bytes, text) => {
  expect(decodeText(new Uint8Array(bytes), `text/html; charset=${label}`)).toBe(text);
});

it("lets a byte-order mark win over the header, and the header over a meta tag", () => {
  expect(decodeText(Buffer.from("\ufeffł"), "text/html; charset=windows-1250")).toBe("ł");
  const page = Buffer.from('<meta charset="iso-8859-2">\xb9', "latin1");
  expect([decodeText(page).at(-1), decodeText(page, "text/html; charset=windows-1250").at(-1)]).toEqual(["š", "ą"]);
});

it("builds the tree that stock parse5 builds, whatever the markup", () => {
  const tags = "html head body p b a pre table tr td select option script style title textarea noscript svg template";
  const pieces = [
    ...tags.split(" ").flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} `]),
    ...["<!--", "-->", "-", "<", ">", "/", "=", '"', "'", 'id="', "data-X1='", "<![CDATA[", "]]>"],
    ...[
      "&",
      "&amp;",
      "&not",
      "&#10;",
      "&#13;",
      "\0",
      "\r",
      "\n",
      "\r\n",
      " ",
      "\t\f",
      "two words",
      "ł",
      "😀",
      "\ud83d",
    ],
  ];
  const property = fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 30, size: "max" }), (parts) => {
    const html = parts.join("");
    const written = (source) => load(source, { scriptingEnabled: false }).html();
    expect(written(parseHtml(html)?.root()[0])).toBe(written(html));
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { asReason } from "../../../core/base/messages/fill.ts";
import { say } from "../../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../../core/base/readable.ts";

test.each([
  ["/%C5%BC%c3%b3%C5%82w?q=%C4%85", "/żółw?q=ą"],
  ["https://shop.example/%D1%97%D0%B6%D0%B0%D0%BA", "https://shop.example/їжак"],
  ["/%E6%9C%AC/%F0%A0%AE%B7", "/本/𠮷"],
  ["/z%CC%87/%E0%A4%95%E0%A4%BF", "/z\u0307/कि"],
  ["/%C5%BC%20%2F%C5%BC%FF%C5", "/ż%20%2Fż%FF%C5"],
])("%s is shown as %s", (address, shown) => {
  expect(readableAddress(address)).toBe(shown);
});

test.each([
  ["reserved characters and ASCII", "/%2F%3F%23%26%3D%41%25C5%25BC"],
  ["spaces", "/%20%C2%A0%E2%80%83%E3%80%80"],
  ["controls", "/%00%0A%1B%C2%85%C2%9B"],
  ["bidi controls", "/%E2%80%AE%E2%81%A6%D8%9C"],
  ["invisible characters", "/%E2%80%8B%C2%AD%EF%BB%BF%E3%85%A4a%EF%B8%8F"],
  ["look-alikes of separators", "/%E2%88%95%EF%BC%8F%EF%BC%9F"],
  ["an accent on a separator", "/%CC%B8%2F%CC%B8"],
  ["bytes that are not UTF-8", "/%BF%F3%B3w%C0%AF%ED%A0%80%E2%82%"],
])("%s stay encoded", (_, address) => {
  expect(readableAddress(address)).toBe(address);
});

test("what is shown leads to the same address", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      const { href } = new URL(`https://shop.example/${encodeURIComponent(text)}`);
      expect(new URL(readableAddress(href)).href).toBe(href);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a sentence shows its address with letters, and quotes robots.txt as it is written", () => {
  const said = say("logs_disallowed", { path: "/%C5%BC", robotsLine: 2, text: "Disallow: /%C5%BC" });
  expect(readable(said).message).toBe("It asked for /ż, which robots.txt line 2 refuses it: Disallow: /%C5%BC");
  expect(readable(say("reports_not_audited", asReason(said))).values["reason.path"]).toBe("/ż");
});

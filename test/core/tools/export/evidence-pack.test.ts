import fc from "fast-check";
import { expect, it } from "vitest";
import { BUNDLE_NAME, bundleName } from "../../../../core/tools/export/evidence-pack.ts";

it.each([
  ["https://shop.example/", 6, 20, "007-shop.example.json"],
  ["https://con.example/Sale/%2e%2e%2f/?token=secret", 0, 1000, "0001-con.example-sale-2e-2e-2f.json"],
  ["http://[::1]:8080/", 0, 1, "001--1-8080.json"],
])("the bundle of %s has a plain name", (url, index, count, name) => {
  expect(bundleName(url, index, count)).toBe(name);
});

it("any address gives a short name that is known for a bundle's", () => {
  const isSafe = (name) => BUNDLE_NAME.test(name) && name.length < 100;
  fc.assert(
    fc.property(fc.webUrl({ size: "large" }), (url) => isSafe(bundleName(url, 0, 1))),
    { seed: 1 },
  );
});

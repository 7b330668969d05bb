// scripts/bundle-fixture.ts made these files. They never change: each release adds its own.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { VERSION } from "../../../../core/base/version.ts";
import { readBundle } from "../../../../core/tools/bundle/read.ts";
import { verifyBundle } from "../../../../core/tools/bundle/verify.ts";

const releases = readdirSync("test/fixtures").flatMap((name) => /^bundle-(.+)\.json$/.exec(name)?.[1] ?? []);

it("keeps a bundle of this release", () => {
  expect(releases).toContain(VERSION);
});

describe.each(releases)("a bundle of release %s", (release) => {
  const saved = readFileSync(`test/fixtures/bundle-${release}.json`, "utf8");

  it("opens with nothing lost", () => {
    expect(readBundle(saved)).toMatchObject(JSON.parse(saved));
  });

  // Where a change to the report fails this, raise the version: users' saved bundles would fail in the same way.
  it("verifies", async () => {
    expect(await verifyBundle(readBundle(saved))).toMatchObject({ verified: true, differences: [] });
  });

  it("agrees with today's analysis", async () => {
    const { disagreements = [], unchecked = [] } = await verifyBundle(readBundle(saved));
    expect([...disagreements, ...unchecked]).toEqual([]);
  });

  it("does not verify with a quote that its evidence lacks", async () => {
    const bundle = readBundle(saved);
    bundle.report.terms.clauses[0].quote = "Nobody may read this store on a Sunday.";
    expect((await verifyBundle(bundle)).verified).toBe(false);
  });
});

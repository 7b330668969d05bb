import { describe, expect, test, vi } from "vitest";
import { rosterWith } from "../../../../core/crawlers/roster.ts";
import { readWishes } from "../../../../core/tools/wishes/file.ts";
import { differences, undone } from "../../../../extension/workspace/wishes/change.ts";
import { EMPTY_FIELDS, slipsIn, wishOf } from "../../../../extension/workspace/wishes/fields.ts";
import { exported, imported, isForAnotherSite } from "../../../../extension/workspace/wishes/file.ts";
import { ORIGIN } from "../../../support/fake-web.ts";

vi.mock("webextension-polyfill", () => import("../../fake-browser.ts"));

const roster = rosterWith();
const typed = (fields) => wishOf({ ...EMPTY_FIELDS, ...fields }, "store.example", roster);
const out = (name) => ({ crawlers: [name], allowed: false });

describe("the form", () => {
  test.each([
    ["/a\n\n/b\n/a\n", ["/a", "/b"]],
    ["/a, /b;\n/c /d", ["/a", "/b", "/c", "/d"]],
    ["/tea,12,p.html", ["/tea,12,p.html"]],
    ["/green tea/", ["/green%20tea/"]],
    ["*.pdf$", ["/*.pdf$"]],
    [`${ORIGIN}/blog/?page=2#top`, ["/blog/?page=2"]],
    ["http://www.store.example/%C5%BC%C3%B3%C5%82w/\n/książki/", ["/żółw/", "/książki/"]],
  ])("reads the paths %j as %j", (paths, read) => {
    expect(typed({ whom: "prices", paths })).toEqual({ purpose: "prices", paths: read, allowed: false });
  });

  test.each([
    [{}, "no_crawler"],
    [{ names: "Mozilla/5.0 (compatible; GPTBot/1.2)" }, "bad_name"],
    [{ names: "Some Frog" }, "bad_name"],
    [{ names: "x".repeat(101) }, "too_long"],
    [{ names: "GPTBot", paths: "blog/" }, "bad_path"],
    [{ names: "GPTBot", paths: "/a#b" }, "bad_path"],
    [{ kind: "noindex", paths: "https://elsewhere.example/a" }, "bad_path"],
    [{ kind: "slow", names: "GPTBot", seconds: "0" }, "bad_seconds"],
    [{ kind: "slow", names: "GPTBot", seconds: "" }, "bad_seconds"],
    [{ kind: "slow", names: "GPTBot", seconds: "86401" }, "bad_seconds"],
  ])("refuses %j as %s", (fields, problem) => {
    expect(typed(fields)).toBe(problem);
  });

  test.each([
    [{ names: "applebot, User-agent: GPTBot/1.2; Applebot" }, { crawlers: ["Applebot", "GPTBot"], allowed: false }],
    [
      { kind: "welcome", whom: "everyone", names: "left over" },
      { crawlers: ["*"], allowed: true },
    ],
    [
      { kind: "slow", whom: "seo", seconds: "2,5", paths: "left over" },
      { purpose: "seo", delay: 2.5 },
    ],
    [
      { kind: "noindex", paths: "/sale/" },
      { indexed: false, paths: ["/sale/"] },
    ],
    [
      { kind: "refuse_use", use: "mining" },
      { use: "mining", allowed: false },
    ],
    [{ kind: "terms", terms: "none" }, { terms: "none" }],
  ])("reads %j", (fields, wish) => {
    expect(typed(fields)).toEqual(wish);
  });

  test("takes every name that it suggests, and doubts none of them", () => {
    for (const { name } of roster.all) {
      expect(typed({ names: name })).toEqual(out(name));
      expect(slipsIn(out(name), roster)).toEqual([]);
    }
  });
});

describe("undo", () => {
  const change = { before: { wishes: [out("A"), out("B")] }, after: { robots: "r.txt", wishes: [out("B"), out("C")] } };

  test("brings back what was there", () => {
    expect(undone(change.after, change)).toEqual(change.before);
  });

  test("keeps what another tab has added and removed since", () => {
    expect(undone({ wishes: [out("C"), out("D")] }, change).wishes).toEqual([out("A"), out("D")]);
  });

  test("takes a wish with its fields in another order for the same", () => {
    const after = { wishes: [{ allowed: false, crawlers: ["A"] }] };
    expect(differences({ before: { wishes: [out("A")] }, after })).toEqual({ added: [], removed: [] });
  });
});

describe("wouldread.yaml", () => {
  const stated = { robots: "public/robots.txt", wishes: [{ ...out("GPTBot"), paths: ["/wóz/"] }] };
  const text = exported(stated, `${ORIGIN}/tea?x=1`);

  test.each([
    ["UTF-8", Buffer.from(text)],
    ["a BOM and CRLF", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("comes back whole, saved with %s", async (_, bytes) => {
    expect(await imported(new Blob([bytes]), roster)).toEqual({ site: `${ORIGIN}/`, ...stated });
  });

  test("is refused where letters are lost, or where it is too large", async () => {
    await expect(imported(new Blob([Buffer.from(text, "latin1")]), roster)).rejects.toThrow("UTF-8");
    await expect(imported(new Blob(["#".repeat(100_001)]), roster)).rejects.toThrow("100 kB");
  });

  test("stays readable with a name that is close to a known one", () => {
    expect(readWishes(exported({ wishes: [out("GPTBott")] }, ORIGIN)).wishes).toEqual([out("GPTBott")]);
  });

  test.each([
    [undefined, false],
    ["store.example", false],
    ["http://WWW.store.example/tea", false],
    ["https://staging.store.example/", true],
  ])("for %s is another site's: %s", (site, other) => {
    expect(isForAnotherSite({ site, wishes: [] }, "store.example")).toBe(other);
  });
});

import { describe, expect, it } from "vitest";
import { directivesFor, readRobotsTags } from "../../../../core/read/page/directives.ts";
import { htmlPage, plainPage } from "./pages.ts";

const meta = (name, content) => `<meta name="${name}" content="${content}">`;
const forApple = (page) =>
  directivesFor(readRobotsTags({ ...htmlPage(""), ...page, $: page.$ ?? htmlPage("").$ }), ["applebot"]);
const given = (page) => ["noindex", "nosnippet", "nofollow"].filter(forApple(page)).join(" ");

describe("Applebot's directives", () => {
  it.each([
    [meta("ROBOTS", "NoIndex,nofollow"), "noindex nofollow"],
    [meta("robots", "all") + meta("applebot", "nosnippet"), "nosnippet"],
    [meta("robots", "none"), "noindex nosnippet nofollow"],
    [meta("robots", "noindex nofollow"), "noindex nofollow"],
    [meta("robots", "max-image-preview: none, max-snippet:0"), ""],
    [meta("googlebot", "noindex") + meta("applebot-extended", "noindex"), ""],
    [
      '<meta name="robots" content="nosnippet, noindex”><meta name="applebot" content=“nofollow">',
      "noindex nosnippet nofollow",
    ],
    [`<noscript><img src="/pixel"></noscript>${meta("robots", "noindex")}`, "noindex"],
    [`<!-- ${meta("robots", "noindex")} --><script>'${meta("robots", "noindex")}'</script>`, ""],
  ])("in the head %s are %j", (head, directives) => {
    expect(given(htmlPage("", { head }))).toBe(directives);
  });

  it("do not count in the body", () => {
    expect(given(htmlPage(meta("robots", "noindex")))).toBe("");
  });

  it.each([
    ["noindex", "noindex"],
    ["Applebot: nosnippet, nofollow", "nosnippet nofollow"],
    ["nofollow, bingbot: noindex, nosnippet", "nofollow"],
    ["bingbot: none, applebot:nosnippet", "nosnippet"],
    ["unavailable_after: Friday, 25-Jun-27 15:00:00 GMT, noindex", "noindex"],
    ["bingbot: max-snippet: 20, noindex", ""],
    ["applebot: max-image-preview:none, nofollow", "nofollow"],
  ])("in the header %j are %j", (header, directives) => {
    expect(given(plainPage("%PDF", { headers: { "x-robots-tag": header } }))).toBe(directives);
  });

  it("show their tag", () => {
    expect(forApple(htmlPage("", { head: meta("robots", "none") }))("noindex").text).toBe(meta("robots", "none"));
  });
});

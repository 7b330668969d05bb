import { expect, it, vi } from "vitest";
import { badgeFor, withMark } from "../../../extension/background/badge.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

function badge(verdicts, wished = {}) {
  const crawlers = Object.fromEntries(Object.entries(verdicts).map(([name, verdict]) => [name, { verdict }]));
  const report = { crawlers, auditedAt: "2026-03-01T10:00:00Z" };
  return badgeFor({ audit: { report }, wanted: { welcome: {} }, wishes: [], ...wished });
}

it.each([
  [["reads", "reads", "partial", "reads"], "4/4"],
  [["reads", "nothing-to-read", "blocked", "partial"], "2/4"],
  [["blocked", "blocked", "blocked", "blocked"], "0/4"],
  [["reads", "unknown", "reads", "reads"], "3?"],
  [["deferred", "deferred", "deferred", "deferred"], "?"],
])("the badge for %j is %s", (verdicts, text) => {
  expect(badge(verdicts).text).toBe(text);
});

it("a wished block has the colour of an open site, and a broken wish that of a closed one", () => {
  const oneBlocked = { Applebot: "reads", PurrScoutBot: "blocked" };
  const [open, closed] = ["reads", "blocked"].map((verdict) => badge([verdict]).color);
  expect([open, closed]).not.toContain(badge(oneBlocked).color);
  expect(badge(oneBlocked, { wanted: { welcome: { PurrScoutBot: false } } })).toMatchObject({
    text: "1/2",
    color: open,
  });
  expect(badge(["reads"], { wishes: [{ met: false }] })).toMatchObject({
    color: closed,
    title: expect.stringContaining("1 wish not met"),
  });
});

it("the button's title gives each verdict in words", () => {
  expect(badge({ Applebot: "blocked" }).title).toContain("Applebot: Blocked");
});

it("Sync's mark stands beside a verdict, and shows where there is none", () => {
  const blocked = badge({ Applebot: "blocked" });
  expect(withMark(blocked, [])).toEqual(blocked);
  expect(withMark(blocked, ["Not sent: 1."])).toEqual({
    text: "0/1•",
    color: blocked.color,
    title: `${blocked.title}\n• Sync needs attention. Not sent: 1.`,
  });
  expect(withMark(badgeFor({ audit: null }), ["Not sent: 1."]).text).toBe("•");
});

import { describe, expect, it, onTestFinished, vi } from "vitest";
import browser from "webextension-polyfill";
import { asReason } from "../../../core/base/messages/fill.ts";
import { say } from "../../../core/base/messages/say.ts";
import { NO_TIME } from "../../../core/evidence/exchange.ts";
import { formatAddress, formatDateTime, formatDuration } from "../../../extension/i18n/format.ts";
import { t, translate } from "../../../extension/i18n/translate.ts";
import { CATALOGUES } from "../../../extension/locales/locale-files.ts";

vi.mock("webextension-polyfill", () => import("../fake-browser.ts"));

describe("a sentence", () => {
  it("is filled once, so a value is never read as a template", () => {
    expect(t("run_fetching", { count: "{address}", address: "$1" })).toBe("Request {address}: $1");
  });

  it("has the sentence within it translated too, with that one's own values", () => {
    const reason = { key: "lists_index_only", values: { url: "inner" }, message: "As saved." };
    const outer = say("lists_sitemap_failed", { url: "outer", ...asReason(reason) });
    expect(outer.message).toBe("The sitemap outer was left out. As saved.");
    expect(translate(outer)).toMatch(/^The sitemap outer was left out. This is a sitemap index.* such as inner.$/);
  });

  it.each([
    ["comes from the catalogue", "run_allow_host", { site: "a.example" }, "Allow a.example"],
    ["keeps its own English where the key is unknown", "of_a_later_release", {}, "As saved."],
    ["keeps its own English where the template now wants another value", "run_allow_host", { host: "a" }, "As saved."],
  ])("of a report %s", (_, key, values, shown) => {
    expect(translate({ key, values, message: "As saved." })).toBe(shown);
  });
});

describe("a plural", () => {
  function speak(language) {
    browser.i18n.getMessage.mockImplementation((key) => CATALOGUES[language][key] ?? "");
    onTestFinished(() => browser.i18n.getMessage.mockReset());
  }

  it.each([
    ["en", "0 audits, 1 audit, 2 audits, 12 audits, 21 audits, 22 audits, 10,000 audits"],
    ["pl", "0 audytów, 1 audyt, 2 audyty, 12 audytów, 21 audytów, 22 audyty, 10\u00a0000 audytów"],
    ["uk", "0 аудитів, 1 аудит, 2 аудити, 12 аудитів, 21 аудит, 22 аудити, 10\u00a0000 аудитів"],
  ])("follows the rules of %s", (language, expected) => {
    speak(language);
    expect([0, 1, 2, 12, 21, 22, 10_000].map((count) => t("history_count", { count })).join(", ")).toBe(expected);
  });

  it.each([
    ["a count", "traffic_broke", { count: 3 }, "3 naruszenia"],
    ["a fraction", "policy_cache", { hours: 1.5 }, "przez 1,5 godziny."],
    ["a count that an earlier release wrote as text", "lists_too_long", { limit: "100,000" }, "100,000 wierszy."],
    ["no count", "traffic_broke", {}, "As saved."],
  ])("of a stored report with %s translates", (_, key, values, shown) => {
    speak("pl");
    expect(translate({ key, values, message: "As saved." })).toContain(shown);
  });
});

it.each([
  [0.5, "0.5 seconds"],
  [59, "59 seconds"],
  [90, "1.5 minutes"],
  [21_600, "6 hours"],
  [604_800, "7 days"],
])("%d seconds read as %s", (seconds, text) => {
  expect(formatDuration(seconds)).toBe(text);
});

it.each([
  ["https://shop.example/terms?v=2", "/terms?v=2"],
  ["https://shop.example/", "/"],
  ["https://shop.example:8443/terms", "shop.example:8443/terms"],
  ["https://shop.exam/terms", "shop.exam/terms"],
  ["https://other.example/", "other.example"],
  ["not an address", "not an address"],
])("beside https://shop.example/page, %s shows as %s", (url, text) => {
  expect(formatAddress(url, "https://shop.example/page")).toBe(text);
});

it("gives no date for an audit that sent no request", () => {
  expect(formatDateTime(NO_TIME)).toBe("(date unknown)");
  expect(formatDateTime("2026-06-15T12:00:00.000Z")).toContain("Jun 2026");
});

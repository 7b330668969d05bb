import { describe, expect, it } from "vitest";
import { english } from "../../../core/base/messages/english/index.ts";
import { PLACEHOLDER } from "../../../core/base/messages/fill.ts";
import { en } from "../../../extension/locales/en/index.ts";
import { CATALOGUES, localeFiles } from "../../../extension/locales/locale-files.ts";

const keys = [...Object.keys(english), ...Object.keys(en)];
const TRANSLATED = Object.keys(CATALOGUES).filter((language) => language !== "en");
const LITERALS =
  /AppWatchBot|PurrScoutBot|AgeTechPrismReader|Applebot(-Extended)?|Googlebot|User-agent|Disallow\b|Crawl-delay|Request-rate|Retry-After|no(index|snippet|follow)|\w+@\w+\.\w+/g;
const placeholders = (template) =>
  [...new Set([...template.matchAll(PLACEHOLDER)].map(([, name, forms]) => (forms ? `${name}|` : name)))].sort();

describe("the catalogues", () => {
  it("have only keys that browser.i18n accepts", () => {
    expect(keys.filter((key) => !/^\w+$/.test(key))).toEqual([]);
  });

  it("have no two keys that browser.i18n, which ignores case, takes for one", () => {
    const lowerCase = keys.map((key) => key.toLowerCase());
    expect(lowerCase.filter((key, index) => lowerCase.indexOf(key) !== index)).toEqual([]);
  });

  it.each(Object.keys(CATALOGUES))("keep the English placeholders in %s", (language) => {
    for (const [key, template] of Object.entries(CATALOGUES[language])) {
      expect(placeholders(template), key).toEqual(placeholders(CATALOGUES.en[key]));
    }
  });

  it.each(Object.keys(CATALOGUES))("give every plural the forms that whole numbers take in %s", (language) => {
    const rules = new Intl.PluralRules(language);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count))).size;
    const plurals = Object.entries(CATALOGUES[language]).flatMap(([key, template]) =>
      [...template.matchAll(PLACEHOLDER)].flatMap(([, , forms]) => (forms ? { key, forms: forms.split("|") } : [])),
    );
    expect(plurals.length).toBeGreaterThan(0);
    for (const { key, forms } of plurals) {
      expect([needed, rules.resolvedOptions().pluralCategories.length], key).toContain(forms.filter(Boolean).length);
      expect(new Set(forms.map((form) => form.includes("#"))).size, `${key} has # in only some forms`).toBe(1);
    }
  });

  it("put no English plural straight after a number, where it would give “1 requests”", () => {
    const counted = /\{(count|total|limit|most|hours|lines|characters)\} (more |further )?[a-z]{3,}s\b/;
    expect(keys.filter((key) => counted.test(CATALOGUES.en[key]))).toEqual([]);
  });

  it.each(TRANSLATED)("have every English key in %s, and no other", (language) => {
    const translated = Object.keys(CATALOGUES[language]);
    expect({
      missing: keys.filter((key) => !CATALOGUES[language][key]?.trim()),
      obsolete: translated.filter((key) => !keys.includes(key)),
    }).toEqual({ missing: [], obsolete: [] });
  });

  it.each(TRANSLATED)("have no sentence left in English in %s", (language) => {
    const sentences = keys.filter((key) => /\b[a-z]{2,} [a-z]{2,}\b/.test(CATALOGUES.en[key]));
    expect(sentences.filter((key) => CATALOGUES[language][key] === CATALOGUES.en[key])).toEqual([]);
  });

  it.each(TRANSLATED)("keep the crawlers' names and the directives as they are written in %s", (language) => {
    for (const [key, template] of Object.entries(CATALOGUES[language])) {
      expect(template.match(LITERALS) ?? [], key).toEqual(
        expect.arrayContaining(CATALOGUES.en[key].match(LITERALS) ?? []),
      );
    }
  });

  it.each(Object.keys(CATALOGUES))("name their own language in %s", (language) => {
    expect(CATALOGUES[language].extension_language).toBe(language);
  });

  it("keep the description within the stores' 132 characters", () => {
    for (const { extension_description = "" } of Object.values(CATALOGUES)) {
      expect(extension_description.length).toBeLessThanOrEqual(132);
    }
  });

  it("become one file a language, with the core's sentences and the views'", () => {
    const files = localeFiles();
    expect(files.map(({ relativeDest }) => relativeDest.split("/")[1])).toEqual(["en", "pl", "uk"]);
    expect(Object.keys(JSON.parse(files[0].contents))).toEqual(keys);
  });
});

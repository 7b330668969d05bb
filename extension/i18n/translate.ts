import browser from "webextension-polyfill";
import { InputError } from "../../core/base/input-error.ts";
import { fill, PLACEHOLDER, reasonIn, type ValuesFor } from "../../core/base/messages/fill.ts";
import { readable, readableValues } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import type { Catalogue } from "../locales/translation.ts";

/** The keys whose sentence takes no values, for tables of labels. */
export type LabelKey = {
  [Key in keyof Catalogue]: ValuesFor<Catalogue[Key]> extends [] ? Key : never;
}[keyof Catalogue];

/** A sentence in the browser's language. */
export function t<Key extends keyof Catalogue>(key: Key, ...[values]: ValuesFor<Catalogue[Key]>): string {
  return fill(browser.i18n.getMessage(key), readableValues(values ?? {}), locale());
}

/** A report's sentence in the browser's language, or in its own English where another release worded it. */
export function translate(said: Message): string {
  return translateEncoded(readable(said));
}

/** The same for a file that programs read: its addresses stay encoded. */
export function translateEncoded({ key, values, message }: Message): string {
  const template = browser.i18n.getMessage(key);
  const fits = [...template.matchAll(PLACEHOLDER)].every(([, name = ""]) => name in values);
  if (!template || !fits) return message;
  const reason = reasonIn(values);
  return fill(template, reason ? { ...values, reason: translateEncoded(reason) } : values, locale());
}

/** What to show a person for anything that was thrown. */
export function errorText(error: unknown): string {
  if (error instanceof InputError || error instanceof SyncError) return translate(error.said);
  return error instanceof Error ? error.message : String(error);
}

/** The language that the sentences are in, which is English where we lack the browser's own. */
export function language(): string {
  return browser.i18n.getMessage("extension_language");
}

/** The browser's own region (en-GB) where it speaks the language of the sentences. */
export function locale(): string {
  const preferred = browser.i18n.getUILanguage();
  return preferred.startsWith(language()) ? preferred : language();
}

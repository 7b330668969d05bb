// Short texts beside the database: no backup holds them, and “Delete everything” removes them.
import browser from "webextension-polyfill";
import { t } from "../i18n/translate.ts";
import { inPrivateWindow } from "./private-window.ts";
import { NotStored } from "./store.ts";

/** The name that signs the user's exported reviews. */
export const REVIEWER_NAME = "reviewerName";

export async function keptText(key: string): Promise<string | undefined> {
  const { [key]: text } = await browser.storage.local.get(key);
  return typeof text === "string" ? text : undefined;
}

/** Undefined removes it. */
export async function keepText(key: string, text: string | undefined): Promise<void> {
  if (inPrivateWindow()) throw new NotStored(t("ui_storage_private"));
  await (text === undefined ? browser.storage.local.remove(key) : browser.storage.local.set({ [key]: text }));
}

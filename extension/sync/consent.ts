// Firefox has its own consent for data that leaves the browser: here the pages' text, and their addresses.
import browser from "webextension-polyfill";
import { InputError } from "../../core/base/input-error.ts";
import { say } from "../../core/base/messages/say.ts";

const DATA = ["browsingActivity", "websiteContent"] as const;

export class NoConsent extends InputError {
  constructor() {
    super(say("sync_no_consent"));
  }
}

/** Call it first in a click: Firefox asks only in answer to the user. */
export async function requestConsent(): Promise<boolean> {
  return !import.meta.env.FIREFOX || browser.permissions.request({ data_collection: [...DATA] });
}

export async function assertConsent(): Promise<void> {
  if (!import.meta.env.FIREFOX) return;
  const { data_collection: granted = [] } = await browser.permissions.getAll();
  if (!DATA.every((kind) => granted.includes(kind))) throw new NoConsent();
}

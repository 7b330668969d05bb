// The files of a list's evidence, which are the same in the command's folder and in the extension's zip.

import type { SavedBundle } from "./outcome.ts";

export const CHECKSUMS_FILE = "SHA256SUMS";

/** Matches every name that `bundleName` gives. */
export const BUNDLE_NAME: RegExp = /^\d{3,}-[a-z\d.-]+\.json$/;

const LONGEST_NAME = 80;

/**
 * Such as `007-shop.example.json`. The site's place in the list keeps names apart on any file system, and from those
 * that Windows reserves. A query may hold a secret, and is left out.
 */
export function bundleName(url: string, index: number, count: number): string {
  const { host, pathname } = new URL(url);
  const words = `${host}${pathname}`.toLowerCase().replace(/[^a-z\d.]+/g, "-");
  const number = String(index + 1).padStart(Math.max(3, String(count).length), "0");
  return `${number}-${words.slice(0, LONGEST_NAME).replace(/(?<=.)[.-]+$/, "")}.json`;
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** As `sha256sum --check` reads it. */
export function checksums(files: SavedBundle[]): string {
  return files.map((saved) => `${saved.sha256}  ${saved.file}\n`).join("");
}

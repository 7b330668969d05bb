// The ways in which a real server answers in place of a page.
import { gzipSync } from "node:zlib";
import type { Reply } from "./fake-web.ts";
import { challengePage, html, loginPage } from "./sites.ts";

export const notFoundPage = html("<main><h1>Page not found</h1><p>Try the search, or go back to the shop.</p></main>");
export const maintenancePage = html("<h1>Down for maintenance</h1><p>We will be back in an hour.</p>");
export const consentPage = html(`<main><h1>We value your privacy</h1>
  <p>We and our partners use cookies to show you personalised advertising.</p><button>Accept all</button></main>`);

/** A `fetch` failure as Node reports it. */
export function failure(code: string) {
  return () => {
    throw new TypeError("fetch failed", { cause: Object.assign(new Error(code), { code }) });
  };
}

/** A body whose connection is lost after `start`. */
export function brokenStream(start: string | Uint8Array, headers: Record<string, string> = {}): Reply {
  const pieces = [Buffer.from(start)];
  const pull = (stream) =>
    pieces.length > 0 ? stream.enqueue(pieces.pop()) : stream.error(new TypeError("terminated"));
  return { headers, body: new ReadableStream({ pull }) };
}

export const gzipFile = (text: string): Reply => ({
  headers: { "content-type": "application/gzip" },
  body: gzipSync(text),
});

export const WALLS = [{ status: 401 }, { status: 403 }, { status: 451 }, challengePage, loginPage, consentPage];

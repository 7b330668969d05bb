import { existsSync } from "node:fs";
import { readable } from "../core/base/readable.ts";
import { siteUrl } from "../core/base/site-url.ts";
import { type Download, download } from "../core/evidence/download.ts";
import type { Send } from "../core/evidence/send.ts";
import { namesHost } from "../core/read/lists/address.ts";
import type { List } from "../core/read/lists/read-list.ts";
import { warn } from "./terminal/output.ts";
import { showStatus } from "./terminal/status.ts";

/** For an argument that may be a file or an address: the address in full, or null where it is a file. */
export function addressIn(argument: string): string | null {
  // Markdown's ending is also Moldova's domain.
  const isFile = existsSync(argument) || /^[^/]*\.md$/i.test(argument) || !namesHost(argument);
  return isFile ? null : siteUrl(argument);
}

export function fetchFile(url: string, fetch: Send): Promise<Download> {
  showStatus(`Fetching ${url}`);
  return download(url, { fetch });
}

/** Says what was left out of a list, and what was assumed of it. */
export function warnOfSkipped(source: string, { skipped, notes }: List): void {
  for (const [{ count, samples }, rest] of [
    [notes, "more notes are not shown"],
    [skipped, "more were left out"],
  ] as const) {
    for (const said of samples) warn(`${source}: ${readable(said).message}`);
    if (count > samples.length) warn(`${source}: ${count - samples.length} ${rest}.`);
  }
}

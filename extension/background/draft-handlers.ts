import { z } from "zod";
import { record } from "../../core/audit/index.ts";
import { auditInputSchema } from "../../core/audit/input.ts";
import { DEFAULT_PACE_MS, LIMITS } from "../../core/base/limits.ts";
import { sleep } from "../../core/evidence/deadline.ts";
import { download } from "../../core/evidence/download.ts";
import type { Send } from "../../core/evidence/send.ts";
import { readUrlList } from "../../core/read/lists/read-list.ts";
import { recordRobots } from "../../core/tools/fix/fresh.ts";
import { handler } from "../messaging/handler.ts";
import { browserFetch } from "./browser-fetch.ts";
import { keepAlive } from "./keep-alive.ts";
import { whileOnline } from "./while-online.ts";

const address = z.url({ protocol: /^https?$/ });
const named = z.object({ id: z.string() });
const sitemapReads = new Map<string, AbortController>();

/** What the editor and the fix view fetch. None of it is saved as an audit. */
export const draftHandlers = {
  /** The evidence of a fresh audit under a draft. Only the firewall check poses as a crawler. */
  "draft.record": handler(auditInputSchema.omit({ probe: true, probeAgents: true }), ({ url, ...options }) =>
    keepAlive(() => whileOnline(url, async (fetch, signal) => (await record(url, { ...options, fetch, signal })).har)),
  ),
  /** The site's robots.txt as it is now, in one request. */
  "robots.fetch": handler(z.object({ url: address }), ({ url }) =>
    keepAlive(() => whileOnline(url, (fetch, signal) => recordRobots(url, { fetch, signal }))),
  ),
  /** Null where it was cancelled. */
  "sitemap.read": handler(named.extend({ url: address, auditedUrl: address }), async ({ id, url, auditedUrl }) => {
    const stop = new AbortController();
    sitemapReads.set(id, stop);
    try {
      const list = await keepAlive(() => readSitemap(url, browserFetch(auditedUrl), stop.signal));
      return stop.signal.aborted ? null : list;
    } catch (error) {
      if (stop.signal.aborted) return null;
      throw error;
    } finally {
      sitemapReads.delete(id);
    }
  }),
  "sitemap.cancel": handler(named, ({ id }) => sitemapReads.get(id)?.abort()),
};

async function readSitemap(url: string, fetch: Send, signal: AbortSignal): ReturnType<typeof readUrlList> {
  const get = async (address: string): Promise<Uint8Array> => (await download(address, { fetch, signal })).body;
  return readUrlList(await get(url), {
    limit: LIMITS.urlsInExtension,
    base: url,
    download: (listed) => sleep(DEFAULT_PACE_MS, signal).then(() => get(listed)),
  });
}

import { gunzipped, joinBytes } from "../../base/bytes.ts";
import type { Sampled } from "../../base/collections.ts";
import { fileText } from "../../base/file-text.ts";
import { InputError } from "../../base/input-error.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { excerpt } from "../../base/shorten.ts";
import { webUrl } from "../../base/web-url.ts";
import { readSitemap } from "../page/sitemap.ts";
import { pageAddress, siteAddress } from "./address.ts";
import { addRows, Entries, SiteEntries } from "./entries.ts";
import type { ListedSite } from "./listed.ts";

export type List = {
  /** In the list's order. */
  urls: string[];
  /** What was left out, each with its line and cause. */
  skipped: Sampled<Message>;
  /** How the list was read, where that could be done another way. */
  notes: Sampled<Message>;
};

export type SiteList = List & { sites: ListedSite[] };

export type ListOptions = {
  /** The most lines that the list may have. */
  limit: number;
  /** Completes entries that are only a path. Without it they stay paths. */
  base?: string;
  /** Fetches the sitemaps that an index lists, and throws InputError for one that it cannot. */
  download?: (url: string) => Promise<Uint8Array>;
};

type Content = Uint8Array | string;

const LARGEST_MB = 200;
const MOST_SITEMAPS = 1000;
const JSON_START = /^\s*(\[\s*["{]|\{\s*")/;
const SITEMAP_END = /<\/([\w.-]+:)?(urlset|sitemapindex|rss|feed|rdf)|<urlset[^<>]*\/>/i;

async function textOf(content: Content): Promise<string> {
  if (typeof content === "string") return fileText(content);
  const pieces: Uint8Array[] = [];
  let size = 0;
  for await (const piece of gunzipped([content])) {
    size += piece.length;
    if (size > LARGEST_MB * 1e6) throw new InputError(say("lists_too_large", { megabytes: LARGEST_MB }));
    pieces.push(piece);
  }
  return fileText(joinBytes(pieces, size));
}

/** Adds a file's own addresses, and gives the sitemaps that it points to. */
async function addFile(content: Content, entries: Entries): Promise<string[]> {
  const text = await textOf(content);
  const opening = text.slice(0, 2000);
  if (opening.includes("\0") || opening.startsWith("%PDF-")) throw new InputError(say("lists_not_text"));
  if (JSON_START.test(opening)) throw new InputError(say("lists_json"));
  if (!/^\s*<(?!https?:)/i.test(opening)) {
    addRows(text, entries);
    return [];
  }
  const sitemap = readSitemap(text);
  if (!sitemap) throw new InputError(say("lists_not_a_sitemap"));
  const notAnAddress = (entry: string) => () => say("lists_entry_not_an_address", { text: excerpt(entry) });
  for (const page of sitemap.pages) entries.add(page, notAnAddress(page));
  for (const entry of sitemap.sitemaps) if (!webUrl(entry)) entries.skipped.add(notAnAddress(entry));
  if (!SITEMAP_END.test(text.slice(-5000))) entries.skipped.add(() => say("lists_sitemap_cut"));
  return sitemap.sitemaps.flatMap((entry) => webUrl(entry) ?? []);
}

async function addIndexed(sitemaps: string[], entries: Entries, { download }: ListOptions): Promise<void> {
  // A set visits what is added to it on the way, once each, so indexes may nest and even loop.
  const queue = new Set(sitemaps);
  for (const url of queue) {
    if (!download) throw new InputError(say("lists_index_only", { url }));
    if (queue.size > MOST_SITEMAPS) throw new InputError(say("lists_too_many_sitemaps", { limit: MOST_SITEMAPS }));
    try {
      for (const inner of await addFile(await download(url), entries)) queue.add(inner);
    } catch (error) {
      if (!(error instanceof InputError) || error.said.key === "lists_too_long") throw error;
      entries.skipped.add(() => say("lists_sitemap_failed", { url, ...asReason(error.said) }));
    }
  }
}

async function readList(content: Content, entries: Entries, options: ListOptions): Promise<List> {
  await addIndexed(await addFile(content, entries), entries, options);
  if (entries.urls.length === 0) throw new InputError(entries.skipped.samples[0] ?? say("lists_empty"));
  return { urls: entries.urls, skipped: entries.skipped.result(), notes: entries.notes.result() };
}

/** The pages in plain lines, a CSV file or a sitemap, gzip too. */
export function readUrlList(content: Content, options: ListOptions): Promise<List> {
  return readList(content, new Entries(options.limit, (text) => pageAddress(text, options.base)), options);
}

/** The addresses to audit, once each and with their rows' other cells, from the same formats. */
export async function readSiteList(content: Content, options: Pick<ListOptions, "limit">): Promise<SiteList> {
  const entries = new SiteEntries(options.limit, siteAddress);
  const list = await readList(content, entries, options);
  return { ...list, sites: Array.from(entries.rows, ([url, rows]) => ({ url, rows })) };
}

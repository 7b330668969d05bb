import type { CheerioAPI } from "cheerio/slim";
import type { Platform } from "../../base/report/vocabulary.ts";

/** What a server answered, with the body parsed once. Header names are lower case, and cookies are never kept. */
export type PageSource = {
  url: string;
  status: number;
  headers: Record<string, string>;
  text: string;
  /** Null where the body is not HTML. */
  $: CheerioAPI | null;
};

export type HtmlPage = PageSource & { $: CheerioAPI };

/** An absolute http(s) address without a fragment, and the words that a visitor sees or hears for it. */
export type Link = { url: string; text: string };

/** A fact about a page, with the header, tag or text that shows it. */
export type Sign = { name: string; text: string };

export type DetectedPlatform = { id: Platform; name: string };

import type { Citation } from "../base/report/schema.ts";
import { webUrl } from "../base/web-url.ts";
import { parseHtml } from "../read/html.ts";
import { isHtml } from "../read/page/markup.ts";
import type { HtmlPage } from "../read/page/page.ts";
import type { Exchange } from "./exchange.ts";
import type { ParsedPage, ParsedPages } from "./parsed-pages.ts";

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];

/** One exchange, and the facts that have been read from it. */
export class Answer {
  readonly exchange: Exchange;
  readonly #pages: ParsedPages;
  readonly #facts = new Map<unknown, unknown>();

  constructor(exchange: Exchange, pages: ParsedPages) {
    this.exchange = exchange;
    this.#pages = pages;
  }

  get url(): string {
    return this.exchange.request.url;
  }

  get status(): number | null {
    return this.exchange.status;
  }

  get isBusy(): boolean {
    return this.status === 429 || this.status === 503;
  }

  get redirectsTo(): string | null {
    const { location } = this.exchange.headers;
    return location && REDIRECT_STATUSES.includes(this.status ?? 0) ? webUrl(location, this.url) : null;
  }

  /** Retry-After in seconds. A date is measured by the evidence's own clock, so a replay agrees. */
  get retryAfter(): number | null {
    const { headers, startedAt } = this.exchange;
    const value = headers["retry-after"]?.trim() ?? "";
    if (/^\d+$/.test(value)) return Number(value);
    const seconds = (Date.parse(value) - (Date.parse(headers.date ?? "") || Date.parse(startedAt))) / 1000;
    return value.endsWith("GMT") && seconds > 0 ? Math.ceil(seconds) : null;
  }

  get citation(): Citation {
    return { kind: "response", url: this.url, status: this.status };
  }

  get page(): ParsedPage {
    return this.#pages.get(this.exchange);
  }

  /** A fact about the page, read once. An answer that is not HTML counts as an empty page with its headers. */
  fact<Fact>(read: (page: HtmlPage) => Fact): Fact {
    if (!this.#facts.has(read)) this.#facts.set(read, read(this.html));
    return this.#facts.get(read) as Fact;
  }

  get html(): HtmlPage {
    const { page } = this;
    return isHtml(page) ? page : { ...page, text: "", $: parseHtml("") as HtmlPage["$"] };
  }
}

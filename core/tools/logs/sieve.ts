import { Sampler } from "../../base/collections.ts";
import { CRAWLER_NAMES, type CrawlerName } from "../../base/report/vocabulary.ts";
import { excerpt } from "../../base/shorten.ts";
import { OWN_TOKEN } from "../../base/version.ts";
import { VISITORS } from "../../crawlers/visitors.ts";
import { type Hit, hitReader } from "../../read/logs/hit.ts";
import type { UnreadableLine } from "./log-report.ts";

const UNREADABLE_SHOWN = 20;
const HOSTS_NAMED = 5;
const ANY_CRAWLER = new RegExp(CRAWLER_NAMES.map((name) => VISITORS[name].inLogs.userAgent.source).join("|"), "i");

/** Reads every line, keeps what the log as a whole shows, and picks out the crawlers' requests. */
export class Sieve {
  lastLine = 0;
  readable = 0;
  from = Number.POSITIVE_INFINITY;
  to = Number.NEGATIVE_INFINITY;
  logsRobots = false;
  /** Whether an unreadable line may have been a request for robots.txt. */
  hidesRobots = false;
  ownProbes = 0;
  otherHosts = 0;
  /** The first few hosts that crawlers asked. */
  readonly hosts = new Set<string>();
  readonly unreadable = new Sampler<UnreadableLine>(UNREADABLE_SHOWN);
  readonly #read = hitReader(0);
  readonly #host: string | null;

  constructor(host: string | null) {
    this.#host = host;
  }

  sift(lines: string[]): Map<CrawlerName, Hit[]> {
    const found = new Map<CrawlerName, Hit[]>(CRAWLER_NAMES.map((name) => [name, []]));
    for (const text of lines) {
      const hit = this.#hitOf(text, ++this.lastLine);
      const name = hit && this.#crawlerOf(hit);
      if (name) found.get(name)?.push(hit);
    }
    return found;
  }

  #hitOf(text: string, line: number): Hit | null {
    if (!/\S/.test(text)) return null;
    const hit = this.#read(text, line);
    if ("message" in hit) {
      this.hidesRobots ||= text.includes("robots.txt");
      this.unreadable.add(() => ({ line, text: excerpt(text), ...hit }));
      return null;
    }
    this.readable++;
    this.from = Math.min(this.from, hit.time);
    this.to = Math.max(this.to, hit.time);
    this.logsRobots ||= hit.path.startsWith("/robots.txt");
    return hit;
  }

  #crawlerOf({ userAgent, host, path }: Hit): CrawlerName | null {
    if (!ANY_CRAWLER.test(userAgent) || !path.startsWith("/")) return null;
    if (userAgent.includes(`${OWN_TOKEN}/`)) {
      this.ownProbes++;
      return null;
    }
    if (host !== null && this.hosts.size < HOSTS_NAMED) this.hosts.add(host);
    if (host !== null && this.#host !== null && host !== this.#host) {
      this.otherHosts++;
      return null;
    }
    return CRAWLER_NAMES.find((name) => VISITORS[name].inLogs.userAgent.test(userAgent)) ?? null;
  }
}

import { detached } from "../../base/collections.ts";
import { excerpt } from "../../base/shorten.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import { standardCrawler } from "../../crawlers/policy/resolve.ts";
import type { Hit } from "../../read/logs/hit.ts";
import { type BotLog, busiestFirst } from "./log-report.ts";
import { refusalOf } from "./refusal.ts";
import type { RobotsHistory } from "./robots-history.ts";
import type { Scale } from "./series.ts";
import { Traffic } from "./traffic.ts";

const MOST_COUNTED = 2000;
const MOST_LISTED = 200;

type Bot = { reader: Crawler; userAgent: string; traffic: Traffic; disallowed: number };

/** The bots that have no policy, by name in any letter case. */
export class Bots {
  #uncounted = 0;
  readonly #bots = new Map<string, Bot>();
  readonly #history: RobotsHistory;

  constructor(history: RobotsHistory) {
    this.#history = history;
  }

  add(name: string, hit: Hit): void {
    const bot = this.#bots.get(name.toLowerCase()) ?? this.#meet(name, hit);
    if (!bot) {
      this.#uncounted++;
      return;
    }
    bot.traffic.add(hit);
    const held = this.#history.heldAt(hit.time, bot.reader.policy.cache.hours);
    if (!hit.path.startsWith("/robots.txt") && refusalOf(hit.path, held, [bot.reader])) bot.disallowed++;
  }

  /** `unlisted` counts the requests of those that find no room in the list. */
  result(scale: Scale, isJudged: boolean): { listed: BotLog[]; unlisted: number } {
    const newest = this.#history.files.at(-1);
    const all = [...this.#bots.values()]
      .map(({ reader: { name }, userAgent, traffic, disallowed }) => ({
        name,
        userAgent,
        disallowed: isJudged ? disallowed : 0,
        isNamed: newest?.names(name) ?? false,
        ...traffic.result(scale),
      }))
      .sort(busiestFirst);
    const unlisted = all.slice(MOST_LISTED).reduce((sum, { requests }) => sum + requests, this.#uncounted);
    return { listed: all.slice(0, MOST_LISTED), unlisted };
  }

  #meet(name: string, { userAgent }: Hit): Bot | null {
    if (this.#bots.size >= MOST_COUNTED) return null;
    const bot = {
      reader: standardCrawler(name),
      userAgent: detached(excerpt(userAgent)),
      traffic: new Traffic(),
      disallowed: 0,
    };
    this.#bots.set(name.toLowerCase(), bot);
    return bot;
  }
}

import { say } from "../../base/messages/say.ts";
import { excerpt } from "../../base/shorten.ts";
import type { Breach, LogRules } from "../../crawlers/log-rules.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Hit } from "../../read/logs/hit.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { HostVisits } from "./host-visits.ts";
import type { CrawlerLog, Place } from "./log-report.ts";
import type { Claim } from "./recognise.ts";
import { type Refusal, refusalOf } from "./refusal.ts";
import type { RobotsHistory } from "./robots-history.ts";
import type { Scale } from "./series.ts";
import { type Premise, Tally } from "./tally.ts";
import { type Holdings, TimeOrder } from "./time-order.ts";

export type LogSetting = {
  holdings: Holdings;
  history: RobotsHistory;
  /** Since when the log has run without a gap, at that time. */
  coveredSince(time: number): number;
  placeOf(hit: Hit): Place;
};

/** Past this many hosts, requests are counted and not timed. */
const MOST_HOSTS = 200;

function breachBy({ path }: Hit, { robots, line, rule, basis }: Refusal): Breach {
  const said = say("logs_disallowed", { path: excerpt(path), robotsLine: line, text: excerpt(robots.lineText(line)) });
  return { rule, basis, said, robotsLine: line, restsOn: "given-file" };
}

/** Judges one crawler's requests as they come. */
export class CrawlerRecord {
  /** Requests that came too far out of order to be timed. */
  untimed = 0;
  /** Requests after robots.txt had answered that there are no rules. */
  withoutRules = 0;
  #exempt = 0;
  #unjudged = 0;
  readonly crawler: Crawler;
  readonly #readers: readonly Crawler[];
  readonly #rules: LogRules;
  readonly #setting: LogSetting;
  readonly #askedSeconds: Map<RobotsFile, number>;
  readonly #tally = new Tally();
  readonly #hosts = new Map<string | null, HostVisits>();
  readonly #order: TimeOrder | null;

  constructor({ crawler, twins, rules }: Claim, setting: LogSetting) {
    this.crawler = crawler;
    this.#readers = [crawler, ...twins];
    this.#setting = setting;
    this.#askedSeconds = new Map(setting.history.files.map((file) => [file, crawler.pace(file)?.seconds ?? 0]));
    const isTimed = rules.timing?.robotsFirst !== undefined || [...this.#askedSeconds.values()].some(Boolean);
    this.#rules = isTimed ? rules : { ...rules, timing: undefined };
    this.#order = this.#rules.timing
      ? new TimeOrder(setting.holdings, (hit, following) => this.#judge(hit, following, this.#visitsTo(hit.host)))
      : null;
  }

  /** Absent where its times are not judged. */
  get timing(): LogRules["timing"] {
    return this.#rules.timing;
  }

  add(hit: Hit): void {
    if (!this.#order) {
      this.#judge(hit, [], this.#visitsTo(hit.host));
    } else if (!this.#order.hold(hit)) {
      this.untimed++;
      this.#judge(hit, [], null);
    }
  }

  finish(): void {
    this.#order?.finish();
  }

  result(scale: Scale, withdrawn: Premise[]): Omit<CrawlerLog, "identity" | "impostors"> {
    const { operator, purpose } = this.crawler.policy;
    const tallied = this.#tally.result(scale, withdrawn);
    const judging = withdrawn.includes("given-file")
      ? { exempt: 0, unjudged: tallied.requests }
      : { exempt: this.#exempt, unjudged: this.#unjudged };
    return { operator, purpose: purpose.main, ...judging, ...tallied };
  }

  #visitsTo(host: string | null): HostVisits | null {
    if (!this.#hosts.has(host) && this.#hosts.size < MOST_HOSTS)
      this.#hosts.set(host, new HostVisits(this.crawler, this.#rules));
    return this.#hosts.get(host) ?? null;
  }

  #judge(hit: Hit, following: Hit[], visits: HostVisits | null): void {
    const { history, coveredSince, placeOf } = this.#setting;
    const job = this.#rules.jobOf(hit, following);
    this.#tally.count(hit, job);
    const governed = job !== "robots" && this.#rules.obeysRobots(hit, job);
    if (governed && visits?.sawNoRules) this.withoutRules++;
    const known = history.heldAt(hit.time, this.crawler.policy.cache.hours);
    if (known.length === 0) this.#unjudged++;
    const held = job === "robots" || visits?.sawNoRules ? [] : known;
    const refusal = refusalOf(hit.path, held, this.#readers);
    if (refusal && !governed) this.#exempt++;
    const notFirst = governed ? visits?.robotsNotFirst(hit, following, coveredSince) : null;
    const own = visits?.judge(hit, job, governed ? this.#leastAsked(held) : null);
    const what = refusal && governed ? breachBy(hit, refusal) : own?.what;
    for (const breach of [what, own?.when, notFirst]) if (breach) this.#tally.accuse(hit, placeOf(hit), breach);
  }

  #leastAsked(files: RobotsFile[]): number | null {
    return files.length > 0 ? Math.min(...files.map((file) => this.#askedSeconds.get(file) ?? 0)) : null;
  }
}

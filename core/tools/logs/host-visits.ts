import { HOUR } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { excerpt } from "../../base/shorten.ts";
import type { Breach, LogRules, Moment } from "../../crawlers/log-rules.ts";
import type { Crawler } from "../../crawlers/policy/crawler.ts";
import type { Hit } from "../../read/logs/hit.ts";
import type { Job } from "../../read/logs/jobs.ts";
import { jobOfPath } from "../../read/logs/jobs.ts";
import { Pacing } from "./pacing.ts";

/** So that a crawler which reads robots.txt “once a day” is not accused over a few minutes. */
const GRACE = 1.05;

function isSameRequest(first: Hit, second: Hit): boolean {
  return first.time === second.time && first.path === second.path && first.userAgent === second.userAgent;
}

/** One crawler's requests to one host, in order of time, judged by the rules that need what came before. */
export class HostVisits {
  /** Whether the last robots.txt that it got said that there are no rules. */
  sawNoRules = false;
  readonly #rules: LogRules;
  readonly #pacing: Pacing | null;
  readonly #own: ReturnType<NonNullable<LogRules["watch"]>> | null;
  readonly #readsAllOnFailure: boolean;
  #recent: Hit[] = [];
  #robotsReadAt = Number.NEGATIVE_INFINITY;

  constructor(crawler: Crawler, rules: LogRules) {
    this.#rules = rules;
    this.#pacing = rules.timing ? new Pacing(rules.timing, crawler.policy.pace) : null;
    this.#own = rules.watch?.(crawler) ?? null;
    this.#readsAllOnFailure = crawler.policy.failingRobots.does === "reads-all";
  }

  /** The breach by what it asked for, then the one by when it asked. */
  judge(hit: Hit, job: Job, askedSeconds: number | null): { what: Breach | null; when: Breach | null } {
    const moment: Moment = { hit, job, askedSeconds, previous: this.#recent.at(-1) ?? null };
    // A proxy and the server behind it may each log the same request.
    const isEcho = this.#recent.filter((earlier) => isSameRequest(earlier, hit)).length === 1;
    this.#recent = [...this.#recent.slice(-3), hit];
    if (job === "robots") {
      this.#robotsReadAt = hit.time;
      this.sawNoRules = hit.status >= 500 || hit.status === 429 ? this.#readsAllOnFailure : hit.status >= 400;
    }
    const what = this.#own?.breachOf(moment) ?? null;
    const isUnpaced = isEcho || this.#rules.timing?.unpaced.includes(job) || this.#own?.excusesPace?.(moment);
    return { what, when: isUnpaced ? null : (this.#pacing?.breachOf(moment) ?? null) };
  }

  /** Only where the log reaches back far enough to have shown the request for robots.txt. */
  robotsNotFirst(hit: Hit, following: Hit[], coveredSince: (time: number) => number): Breach | null {
    const promise = this.#rules.timing?.robotsFirst;
    if (!promise) return null;
    if (hit.time - Math.max(this.#robotsReadAt, coveredSince(hit.time)) <= promise.seconds * GRACE) return null;
    if (following.some(({ time, path }) => time === hit.time && jobOfPath(path) === "robots")) return null;
    // One accusation stands for the whole visit.
    this.#robotsReadAt = hit.time;
    const said = say("logs_robots_not_first", { path: excerpt(hit.path), hours: promise.seconds / HOUR });
    return { rule: "robots/not-read-first", basis: promise.basis, said, restsOn: "whole-log" };
  }
}

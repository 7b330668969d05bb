import { say } from "../../base/messages/say.ts";
import type { Breach, LogRules, Moment } from "../../crawlers/log-rules.ts";
import type { Policy } from "../../crawlers/policy/schema.ts";
import type { Hit } from "../../read/logs/hit.ts";

type Timing = NonNullable<LogRules["timing"]>;

/** Logs round to the second, and the network shifts arrivals. */
const TOLERANCE = 1;

function gapBetween(earlier: Hit, later: Hit): number {
  return Math.round((later.time - earlier.time) * 10) / 10;
}

/** Follows one crawler's paced requests to one host, in order of time. */
export class Pacing {
  readonly #timing: Timing;
  readonly #policy: Policy["pace"];
  /** `earliest` is the earliest moment at which the request can have started, had the crawler kept its pace. */
  #last: { hit: Hit; earliest: number; rushed: boolean } | null = null;
  #failure: { hit: Hit; inARow: number } | null = null;

  constructor(timing: Timing, policy: Policy["pace"]) {
    this.#policy = policy;
    this.#timing = timing;
  }

  breachOf(moment: Moment): Breach | null {
    const tooFast = this.#pace(moment);
    return this.#backoff(moment.hit) ?? tooFast;
  }

  /** The tolerance is granted once to a run of requests, not to each, so three in one second are too many. */
  #pace({ hit, job, askedSeconds }: Moment): Breach | null {
    const { leastSeconds = 0, rule = "robots/pace", basis = "stated" } = this.#policy ?? {};
    // It cannot know a delay before it has read the file.
    const seconds = job === "robots" ? leastSeconds : Math.max(leastSeconds, askedSeconds ?? 0);
    const last = this.#last;
    const due = last ? last.earliest + seconds : Number.NEGATIVE_INFINITY;
    const rushed = due > hit.time + TOLERANCE || (last?.rushed === true && last.hit.time === hit.time);
    const start = hit.time - hit.duration;
    this.#last = { hit, earliest: rushed ? start : Math.max(start, due), rushed };
    if (!last || !rushed) return null;
    const said = say("logs_too_fast", { gap: gapBetween(last.hit, hit), seconds });
    return {
      rule,
      basis: this.#timing.paceBasis ?? basis,
      said,
      restsOn: seconds > leastSeconds ? "given-file" : undefined,
    };
  }

  #backoff(hit: Hit): Breach | null {
    const { backoff } = this.#timing;
    if (!backoff) return null;
    const failure = this.#failure;
    this.#failure = backoff.statuses.includes(hit.status) ? { hit, inARow: (failure?.inARow ?? 0) + 1 } : null;
    if (!failure) return null;
    const seconds = backoff.seconds(failure.inARow);
    if (failure.hit.time - failure.hit.duration + seconds <= hit.time + TOLERANCE) return null;
    const { status, line: failedLine } = failure.hit;
    const said = say("logs_no_backoff", { gap: gapBetween(failure.hit, hit), status, failedLine, seconds });
    return { rule: backoff.rule, basis: backoff.basis, said };
  }
}

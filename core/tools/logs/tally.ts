import { detached, Sampler } from "../../base/collections.ts";
import { excerpt } from "../../base/shorten.ts";
import type { Breach } from "../../crawlers/log-rules.ts";
import type { Hit } from "../../read/logs/hit.ts";
import type { Job } from "../../read/logs/jobs.ts";
import { isoTime } from "../../read/logs/time.ts";
import { busiestFirst, type CrawlerLog, type Place, type Violation } from "./log-report.ts";
import type { Scale } from "./series.ts";
import { TopPaths } from "./top-paths.ts";
import { Traffic } from "./traffic.ts";

const PATHS_SHOWN = 10;
const VIOLATIONS_SHOWN = 100;

export type Premise = Breach["restsOn"];
export type Tallied = Omit<CrawlerLog, "operator" | "purpose" | "identity" | "impostors" | "exempt" | "unjudged">;

function inOrderOfLog(first: Violation, second: Violation): number {
  const byTime = first.file === undefined ? 0 : Date.parse(first.at) - Date.parse(second.at);
  return byTime || first.line - second.line;
}

/** What one crawler did: full counts, and bounded samples. */
export class Tally {
  readonly #traffic = new Traffic();
  readonly #paths = new TopPaths();
  readonly #statuses = new Map<number, number>();
  readonly #jobs = new Map<Job, { requests: number; paths: Set<string> }>();
  readonly #violations = new Map<string, { rule: string; restsOn: Premise; found: Sampler<Violation> }>();

  count(hit: Hit, job: Job): void {
    this.#traffic.add(hit);
    this.#paths.add(hit.path);
    this.#statuses.set(hit.status, (this.#statuses.get(hit.status) ?? 0) + 1);
    const done = this.#jobs.get(job) ?? { requests: 0, paths: new Set() };
    this.#jobs.set(job, done);
    done.requests++;
    if (done.paths.size < PATHS_SHOWN) done.paths.add(detached(excerpt(hit.path)));
  }

  accuse({ time, path }: Hit, place: Place, { rule, basis, said, robotsLine = null, restsOn }: Breach): void {
    const key = `${rule} ${restsOn}`;
    const kind = this.#violations.get(key) ?? { rule, restsOn, found: new Sampler<Violation>(VIOLATIONS_SHOWN) };
    this.#violations.set(key, kind);
    kind.found.add(() => ({ rule, ...place, at: isoTime(time), path: excerpt(path), basis, robotsLine, ...said }));
  }

  /** Only the end of a log shows whether an accusation's setting held. Those that rest on `withdrawn` ones go. */
  result(scale: Scale, withdrawn: Premise[]): Tallied {
    const jobs = [...this.#jobs].map(([job, { requests, paths }]) => ({ job, requests, paths: [...paths] }));
    const upheld = [...this.#violations.values()].filter(({ restsOn }) => !withdrawn.includes(restsOn));
    const violationCounts: Record<string, number> = {};
    for (const { rule, found } of upheld) violationCounts[rule] = (violationCounts[rule] ?? 0) + found.count;
    return {
      ...this.#traffic.result(scale),
      jobs: jobs.sort(busiestFirst),
      statuses: Object.fromEntries(this.#statuses),
      ...this.#paths.result(),
      violationCounts,
      violations: upheld.flatMap(({ found }) => found.samples).sort(inOrderOfLog),
    };
  }
}

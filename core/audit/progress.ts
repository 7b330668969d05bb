import type { PartialReport, Progress, Visit } from "../base/report/schema.ts";
import type { CrawlerName } from "../base/report/vocabulary.ts";
import type { Assignment } from "../crawlers/visit/trip.ts";
import { SOONEST_SETTLED, visitAs } from "../crawlers/visitors.ts";
import type { Source } from "../evidence/exchange.ts";
import { reportRobots, robotsUrlOf } from "../evidence/origin-robots.ts";
import type { AuditInput } from "./input.ts";

/** Tells a listener of each request, and of each verdict as soon as the evidence settles it. */
export class ProgressFeed {
  readonly #listener: ((progress: Progress) => void) | undefined;
  readonly #awaitsProbes: boolean;
  #report: PartialReport;
  #requests = 0;

  constructor({ url, probeAgents, probe }: AuditInput, listener?: (progress: Progress) => void) {
    this.#listener = listener;
    this.#awaitsProbes = Boolean(probeAgents || probe);
    this.#report = { url, robots: { url: robotsUrlOf(url), state: "unknown", text: "" }, crawlers: {} };
  }

  watch(source: Source): Source {
    return (request, asked) => {
      this.#requests++;
      this.#tell(request.url);
      return source(request, asked);
    };
  }

  /** Runs the open visits over what is already here. One that needs more ends as `unknown`, and stays open. */
  async preview(assignment: Assignment): Promise<void> {
    if (!this.#listener) return;
    const evidence = assignment.evidence.memory;
    this.#report = { ...this.#report, robots: reportRobots(await evidence.robotsFor(assignment.url)) };
    for (const name of SOONEST_SETTLED.filter((open) => !this.#report.crawlers[open])) {
      const visit = await visitAs(name, { ...assignment, evidence });
      if (visit.verdict !== "unknown") this.settle(name, visit);
    }
  }

  settle(name: CrawlerName, visit: Visit): void {
    // A probe can still turn any other verdict into `blocked`.
    if (this.#awaitsProbes && visit.verdict !== "blocked") return;
    this.#report = { ...this.#report, crawlers: { ...this.#report.crawlers, [name]: visit } };
    this.#tell(null);
  }

  #tell(fetching: string | null): void {
    this.#listener?.({ requests: this.#requests, fetching, report: this.#report });
  }
}

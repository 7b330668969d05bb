import { detached } from "../../base/collections.ts";
import { excerpt } from "../../base/shorten.ts";
import type { CrawlerLog } from "./log-report.ts";

const SHOWN = 10;
const MOST_COUNTED = 1000;

/** The paths that were asked for most. When there are too many to count, the rarer half is forgotten. */
export class TopPaths {
  #counts = new Map<string, { requests: number }>();
  #isExact = true;

  add(whole: string): void {
    const path = excerpt(whole);
    const known = this.#counts.get(path);
    if (known) {
      known.requests++;
      return;
    }
    if (this.#counts.size >= MOST_COUNTED) {
      this.#counts = new Map(this.#busiest(MOST_COUNTED / 2));
      this.#isExact = false;
    }
    this.#counts.set(detached(path), { requests: 1 });
  }

  result(): Pick<CrawlerLog, "topPaths" | "topPathsExact"> {
    const topPaths = this.#busiest(SHOWN).map(([path, { requests }]) => ({ path, requests }));
    return { topPaths, topPathsExact: this.#isExact };
  }

  #busiest(count: number): [string, { requests: number }][] {
    return [...this.#counts].sort(([, first], [, second]) => second.requests - first.requests).slice(0, count);
  }
}

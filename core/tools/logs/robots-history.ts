import { HOUR } from "../../base/limits.ts";
import { isoTime } from "../../read/logs/time.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import type { RobotsChange } from "./log-report.ts";

/** A robots.txt, and a moment at which it was live. */
export type RobotsSighting = { robots: RobotsFile; at: Date };

type Run = { robots: RobotsFile; first: number; last: number };
/** A file, and the longest that it can have been live. Null stands for a file that nobody saw. */
type Version = { robots: RobotsFile | null; from: number; until: number };

const EVER = Number.POSITIVE_INFINITY;

function runsOf(sightings: RobotsSighting[]): Run[] {
  const runs: Run[] = [];
  for (const { robots, at } of sightings.toSorted((first, second) => first.at.getTime() - second.at.getTime())) {
    const [time, run] = [at.getTime() / 1000, runs.at(-1)];
    if (run?.robots.text === robots.text) run.last = time;
    else runs.push({ robots, first: time, last: time });
  }
  return runs;
}

/** Which robots.txt was live when. Times are seconds since 1970. */
export class RobotsHistory {
  /** Oldest first. */
  readonly files: RobotsFile[];
  readonly changes: RobotsChange[] = [];
  /** When a file was first and last seen, where the files come from sightings. */
  readonly seen: { from: number; to: number } | null;
  readonly #versions: Version[] = [];

  /** `since` is when the newest file went live. */
  constructor(given: RobotsFile | RobotsSighting[], since?: Date) {
    const runs = Array.isArray(given) ? runsOf(given) : [{ robots: given, first: -EVER, last: -EVER }];
    const [oldest, newest] = [runs[0], runs.at(-1)];
    this.files = runs.map(({ robots }) => robots);
    this.seen = Array.isArray(given) && oldest && newest ? { from: oldest.first, to: newest.last } : null;
    for (const [index, run] of runs.entries()) {
      const before = runs[index - 1];
      if (run === newest && since) this.#change(run.robots, since.getTime() / 1000, since.getTime() / 1000, before);
      else if (before) this.#change(run.robots, before.last, run.first, before);
      else this.#versions.push({ robots: run.robots, from: -EVER, until: EVER });
    }
  }

  /** Every file that a crawler may hold at that time, oldest first. None where one of them is not known. */
  heldAt(time: number, cacheHours: number): RobotsFile[] {
    const held: RobotsFile[] = [];
    for (const { robots, from, until } of this.#versions) {
      if (time < from || time - cacheHours * HOUR >= until) continue;
      if (!robots) return [];
      held.push(robots);
    }
    return held;
  }

  #change(robots: RobotsFile, notBefore: number, at: number, before: Run | undefined): void {
    const replaced = this.#versions.pop() ?? { robots: null, from: -EVER };
    this.#versions.push({ ...replaced, until: Math.max(at, before?.last ?? at) });
    this.#versions.push({ robots, from: notBefore, until: EVER });
    this.changes.push({ at: isoTime(at), ...(notBefore < at && { notBefore: isoTime(notBefore) }) });
  }
}

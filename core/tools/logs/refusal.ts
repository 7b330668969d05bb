import type { Crawler, Decision } from "../../crawlers/policy/crawler.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";

export type Refusal = Decision & { line: number; robots: RobotsFile };

function refusalIn(robots: RobotsFile, crawler: Crawler, url: string): Refusal | null {
  const decision = crawler.decide(robots, url);
  const { allowed, line, unlessItFollows } = decision;
  return allowed || line === null || unlessItFollows ? null : { ...decision, line, robots };
}

/**
 * Where every file refuses the path to every crawler that the request may have come from: the line of the last file
 * that refuses it to the first of them.
 */
export function refusalOf(path: string, files: RobotsFile[], crawlers: readonly Crawler[]): Refusal | null {
  // A policy looks at the path alone, so any origin will do.
  const url = `https://site.invalid${path}`;
  let cited: Refusal | null = null;
  for (const robots of files) {
    for (const crawler of crawlers) {
      const refusal = refusalIn(robots, crawler, url);
      if (!refusal) return null;
      if (crawler === crawlers[0]) cited = refusal;
    }
  }
  return cited;
}

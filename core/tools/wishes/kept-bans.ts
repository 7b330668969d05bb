import type { Crawler } from "../../crawlers/policy/crawler.ts";
import { coveredBy } from "../../read/robots/overlap.ts";
import {
  compilePattern,
  coversSite,
  fixedStart,
  normalisePath,
  normalisePattern,
  samplePath,
} from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { allows } from "../fix/answers.ts";
import { addressOf, type Setting } from "./demands.ts";
import { wishedFor } from "./matching.ts";

/**
 * The listed bans under a path that was just opened, or the exceptions to them, which the draft no longer keeps.
 * A crawler that was shut out gets those for all crawlers too.
 */
export function keptBeneath(
  path: string,
  kind: "block" | "allow",
  crawler: Crawler,
  before: RobotsFile,
  { wishes, file }: Setting,
): string[] {
  const [opened, allow] = [normalisePattern(path), kind === "allow"];
  const address = normalisePath(addressOf(path));
  const isShutOut = !allows(before, crawler, opened);
  const sources = [...crawler.sourcesIn(before), ...(isShutOut ? ["*"] : [])];
  const patterns = sources
    .flatMap((source) => before.groupsFor(source).flatMap(({ rules }) => rules))
    .filter((rule) => rule.allow === allow && rule.pattern !== "" && !coversSite(rule.pattern))
    .map(({ pattern }) => (pattern.startsWith("*") ? `/${pattern}` : pattern))
    .filter((pattern) => !compilePattern(pattern)(address))
    .map((pattern) => within(opened, pattern))
    .filter(coveredBy(opened));
  const wasAllowed = (pattern: string): boolean =>
    allows(before, crawler, pattern) || (allow && isShutOut && before.check(samplePath(pattern), "*").allowed);
  return [...new Set(patterns)].filter(
    (pattern) =>
      wasAllowed(pattern) === allow &&
      allows(file, crawler, pattern) !== allow &&
      !(allow && wishedFor(wishes, crawler, samplePath(pattern)) === false),
  );
}

/** A wildcard rule from higher up, as it applies under the opened path. */
function within(opened: string, pattern: string): string {
  const start = fixedStart(pattern);
  const reachesIn = pattern.includes("*") && !opened.endsWith("$") && fixedStart(opened).startsWith(start);
  return reachesIn ? opened + pattern.slice(start.length) : pattern;
}

import { canMatch, compilePattern, fixedStart, samplePath } from "./pattern.ts";

const MOST_CROSSINGS = 20_000;
const LONGEST_CROSSED = 200;

/** Gives a test of whether `wide` matches every path that another pattern does. */
export function coveredBy(wide: string): (pattern: string) => boolean {
  const matches = compilePattern(wide);
  return (pattern) => canMatch(pattern) && matches(samplePath(pattern)) && matches(samplePath(pattern, ""));
}

/** False only where no path can match both patterns. */
export function mayOverlap(a: string, b: string): boolean {
  if (!canMatch(a) || !canMatch(b)) return false;
  if (isOnePath(a)) return coveredBy(b)(a);
  if (isOnePath(b)) return coveredBy(a)(b);
  const [startOfA, startOfB] = [fixedStart(a), fixedStart(b)];
  return startOfA.startsWith(startOfB) || startOfB.startsWith(startOfA);
}

/** Patterns for the paths that a wildcard pattern shares with another one. A large file gets the first of them. */
export function crossings(patterns: string[]): string[] {
  const short = patterns.filter(({ length }) => length <= LONGEST_CROSSED);
  const open = short.filter((pattern) => !pattern.endsWith("$"));
  const wildcards = short.filter((pattern) => pattern.includes("*")).slice(0, MOST_CROSSINGS / (open.length || 1));
  return wildcards.flatMap((wildcard) =>
    open.filter((other) => other !== wildcard).map((other) => other + wildcard.slice(wildcard.indexOf("*"))),
  );
}

function isOnePath(pattern: string): boolean {
  return pattern.endsWith("$") && !pattern.includes("*");
}

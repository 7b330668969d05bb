import { isReading } from "../../core/base/report/answers.ts";
import type { Use, Verdict } from "../../core/base/report/vocabulary.ts";

/** The wishes, as far as a screen needs them to colour a verdict. */
export type Wanted = {
  /** By crawler name, whether it is welcome on the homepage. Absent where no wish says. */
  welcome: Record<string, boolean>;
  /** The crawlers for which the newest audit shows a wish to be broken, on any path. */
  fallingShort: string[];
  /** Whether the terms, and the site's stance on each use, are as wished. */
  statements: Partial<Record<Use | "terms", boolean>>;
};

export const NOTHING_WANTED: Wanted = { welcome: {}, fallingShort: [], statements: {} };

/** `by-other-means`: an unwanted crawler is blocked, as by the terms, though robots.txt does not keep it out. */
export type Agreement = "met" | "unmet" | "by-other-means";

/** Whether a verdict is what the owner wants. Null where no wish, or no verdict, says. */
export function agreementOf({ welcome, fallingShort }: Wanted, name: string, verdict: Verdict): Agreement | null {
  const isWelcome = Object.hasOwn(welcome, name) ? welcome[name] : undefined;
  const fallsShort = fallingShort.includes(name);
  if (verdict === "blocked" && isWelcome === false) return fallsShort ? "by-other-means" : "met";
  if (verdict === "blocked") return isWelcome || fallsShort ? "unmet" : null;
  if (isReading(verdict) && fallsShort) return "unmet";
  if (verdict !== "reads" || isWelcome === undefined) return null;
  return isWelcome ? "met" : "unmet";
}

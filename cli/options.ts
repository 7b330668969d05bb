import { InvalidArgumentError, Option } from "commander";
import { DEFAULT_PACE_MS, REQUESTS_AT_ONCE } from "../core/base/limits.ts";

/** Makes an option repeatable: `.option("--block <crawler>", "…", each(String))`. */
export function each<Value>(parse: (typed: string) => Value): (typed: string, earlier?: Value[]) => Value[] {
  return (typed, earlier = []) => [...earlier, parse(typed)];
}

/** One of a list of words, in any letter case. */
export function oneOf<Word extends string>(words: readonly Word[], typed: string): Word {
  const word = words.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  if (!word) throw new InvalidArgumentError(`"${typed}" is not one of ${words.join(", ")}.`);
  return word;
}

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const number = /^\d+$/.test(typed) ? Number(typed) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function paceOption(): Option {
  return new Option(
    "--pace <ms>",
    `the audit's own gap between requests (default: none for the first ${REQUESTS_AT_ONCE}, then ${DEFAULT_PACE_MS})`,
  ).argParser(wholeNumber(0, 60_000));
}

export function ignoreOption(rules: readonly string[]): Option {
  return new Option("--ignore <rules>", "leave out the remarks of these rules (repeatable)").argParser(
    (typed, earlier: string[] = []) => [
      ...earlier,
      ...(typed.match(/[^\s,]+/g) ?? []).map((rule) => oneOf(rules, rule)),
    ],
  );
}

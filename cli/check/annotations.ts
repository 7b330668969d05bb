// A check's results, each at the line of a file in the repository.
import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { readable } from "../../core/base/readable.ts";
import type { Severity } from "../../core/base/report/vocabulary.ts";
import type { Check } from "../../core/tools/wishes/check.ts";
import { UNCHECKED_RULE } from "../../core/tools/wishes/validate.ts";

export type Location = { file: string; line: number };
export type Annotation = Location & { rule: string; level: Severity; text: string; wish?: Location };

/** `robots` is absent where the file was the live site's. */
export type Sources = { wishes: string; lines: number[]; robots?: string; base?: string };

/** Only what fails the job is an error. */
export function annotationsOf(
  check: Check,
  sources: Sources,
  failing: { unchecked: boolean; remarks: boolean },
): Annotation[] {
  const wishesFile = inRepository(sources.wishes);
  const robotsFile = sources.robots === undefined ? null : inRepository(sources.robots);
  const at = (line: number | null, fallback: Location): Location =>
    robotsFile && line !== null ? { file: robotsFile, line } : fallback;
  const top = { file: wishesFile, line: 1 };
  const unmet = check.wishes.flatMap(({ description, gaps }, index) => {
    const wish = { file: wishesFile, line: sources.lines[index] ?? 1 };
    return gaps.map(
      (gap): Annotation => ({
        ...at(gap.line, wish),
        rule: gap.certain ? "wishes/not-met" : UNCHECKED_RULE,
        level: gap.certain || failing.unchecked ? "error" : "warning",
        text: `${description.message}. ${gap.certain ? "Not met" : "Unknown"}: ${readable(gap).message}`,
        wish,
      }),
    );
  });
  const remarks = check.remarks.map(
    ({ rule, severity, line, message, fix }): Annotation => ({
      ...at(line, top),
      rule,
      level: severity === "note" ? "note" : failing.remarks ? "error" : "warning",
      text: [!robotsFile && `Line ${line} of the live robots.txt:`, message, fix?.message].filter(Boolean).join(" "),
    }),
  );
  const changes = (check.changes?.summary ?? []).map(
    (change): Annotation => ({
      ...at(1, top),
      rule: "robots/answer-changed",
      level: "note",
      text: readable(change).message,
    }),
  );
  return [...unmet, ...remarks, ...changes];
}

/** From the root of the checkout that holds the file, or else from the working folder. */
function inRepository(path: string): string {
  const file = resolve(path);
  return relative(checkoutOf(dirname(file)) ?? ".", file).replaceAll(sep, "/");
}

function checkoutOf(folder: string): string | null {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? null : checkoutOf(dirname(folder));
}

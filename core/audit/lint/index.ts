import { groupBy } from "../../base/collections.ts";
import { say } from "../../base/messages/say.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { audiencesOf, firstTokens } from "./audiences.ts";
import { lintCancelled } from "./cancelled.ts";
import { lintClosed } from "./closed.ts";
import { atLine, type Diagnostic } from "./diagnostic.ts";
import { lintDropped } from "./dropped.ts";
import { pastSizeLimit, wrongFormat } from "./format.ts";
import { lintCappedDelays } from "./pace.ts";
import { lintRunOns } from "./run-on.ts";
import { lintLines } from "./syntax.ts";

export type { Diagnostic };

const MOST_OF_A_KIND = 100;

/** Where the file does not do what its author probably meant, in the order of its lines. */
export function lintRobots(file: RobotsFile, roster: Roster = rosterWith()): Diagnostic[] {
  const format = wrongFormat(file);
  const { audiences, complete } = audiencesOf(file, roster);
  const found = [
    ...(format ? [format] : [...lintLines(file), ...pastSizeLimit(file)]),
    ...lintClosed(file, roster),
    ...lintRunOns(file),
    ...lintCancelled(file, audiences, firstTokens(roster)),
    ...lintDropped(file, audiences, roster),
    ...lintCappedDelays(file, roster),
    ...(complete ? [] : [atLine(1, "robots/lint-cut", "note", say("robots_lint_incomplete"))]),
  ];
  return [...groupBy(found, ({ rule }) => rule).values()].flatMap(firstOfKind).sort((a, b) => a.line - b.line);
}

function firstOfKind(diagnostics: Diagnostic[]): Diagnostic[] {
  const firstLeftOut = diagnostics[MOST_OF_A_KIND];
  if (!firstLeftOut) return diagnostics;
  const message = say("robots_lint_more", { rule: firstLeftOut.rule, count: diagnostics.length - MOST_OF_A_KIND });
  return [...diagnostics.slice(0, MOST_OF_A_KIND), atLine(firstLeftOut.line, "robots/lint-cut", "note", message)];
}

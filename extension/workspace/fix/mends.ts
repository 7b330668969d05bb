// What a link asks of one fix alone. Unlike a wish, it ends once it is published.
import { z } from "zod";
import { type Intent, intentSchema } from "../../../core/base/report/intent.ts";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { patchRobots } from "../../../core/tools/fix/patch.ts";

/** `file` is the robots.txt that the link was made for. Null where that is not known. */
export const mendSchema = z.object({ intent: intentSchema, file: z.string().nullable() });
export type Mend = z.infer<typeof mendSchema>;

/** `outdated`: it counts the lines of another file, and the served one does not show it done. */
export type MendState = "due" | "done" | "outdated";

/** Some servers put the time in a comment, so that no two answers are the same. */
export function isSameFile(one: string, other: string): boolean {
  return one.replace(/#.*/g, "") === other.replace(/#.*/g, "");
}

export function stateOf({ intent, file }: Mend, served: string, roster: Roster): MendState {
  const isCounted = file !== null && isSameFile(file, served);
  if ("line" in intent) {
    if (isCounted) return "due";
    return file !== null && showsChange(file, patchRobots(file, [intent], roster), served) ? "done" : "outdated";
  }
  // It would lift a ban that the owner has added since. Its wish does the rest.
  if (intent.kind === "allow") return isCounted ? "due" : "done";
  // It may also need a file beside robots.txt.
  if (intent.kind === "reserve") return "due";
  return isCounted || patchRobots(served, [intent], roster) !== served ? "due" : "done";
}

/** A newer mend replaces its like, and with `areCurrent` those that count another file's lines. */
export function withMends(existing: Mend[], added: Mend[], areCurrent: boolean): Mend[] {
  const replaces = (newer: Mend, older: Mend): boolean =>
    isSameIntent(newer.intent, older.intent) ||
    (areCurrent && "line" in newer.intent && "line" in older.intent && newer.file !== older.file);
  return [...existing.filter((older) => !added.some((newer) => replaces(newer, older))), ...added];
}

export function isSameMend(one: Mend, other: Mend): boolean {
  return one.file === other.file && isSameIntent(one.intent, other.intent);
}

export function isSameIntent(one: Intent, other: Intent): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** Whether `served` has gained each line that `after` gains, and lost each that it loses. */
function showsChange(before: string, after: string, served: string): boolean {
  const [was, wanted, now] = [countLines(before), countLines(after), countLines(served)];
  const moved = (counts: Map<string, number>, line: string): number =>
    Math.sign((counts.get(line) ?? 0) - (was.get(line) ?? 0));
  const changed = [...was.keys(), ...wanted.keys()].filter((line) => line && moved(wanted, line) !== 0);
  return changed.length > 0 && changed.every((line) => moved(now, line) === moved(wanted, line));
}

function countLines(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const line of text.replace(/#.*|[^\S\r\n]/g, "").split(/[\r\n]/)) counts.set(line, (counts.get(line) ?? 0) + 1);
  return counts;
}

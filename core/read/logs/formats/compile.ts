import { type Fields, isGiven, targetOf, withQuery } from "../fields.ts";
import { literal, patternOf } from "./patterns.ts";
import { type Layout, type Part, partOf, VARIABLES } from "./variables.ts";

/** `rest` is what the line holds after the format's end. */
export type FormatReader = (line: string) => (Fields & { rest: string }) | null;

/** Apache and nginx write quotes, backslashes and bytes beyond ASCII as escapes. */
function unescaped(target: string | undefined): string | undefined {
  if (!target?.includes("\\")) return target;
  return target.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, byte?: string, plain = "") => (byte ? `%${byte}` : plain));
}

/** The first of these groups that holds a value, or else the last one's dash. */
function best(match: RegExpExecArray, groups: number[]): string | undefined {
  let value: string | undefined;
  for (const group of groups) {
    value = match[group];
    if (isGiven(value)) break;
  }
  return value;
}

function durationIn(match: RegExpExecArray, at: Record<Part, number[]>): number | undefined {
  if (at.seconds.length > 0) return Number(best(match, at.seconds));
  if (at.milliseconds.length > 0) return Number(best(match, at.milliseconds)) / 1e3;
  return at.microseconds.length > 0 ? Number(best(match, at.microseconds)) / 1e6 : undefined;
}

/** The reader of one format's lines. Throws an InputError where the format does not show where a value ends. */
export function compile({ opening, slots }: Layout, { spaceless = false } = {}): FormatReader {
  const captured: string[] = [];
  const pieces = slots.map((slot, index) => {
    const isWanted = partOf(slot.name) !== undefined && !captured.includes(slot.name);
    // A repeated variable is passed over as plain text, so that few patterns can end in several places.
    const isRepeat = captured.includes(slot.name) && !slot.after.startsWith(" ");
    const pattern = patternOf(isRepeat ? { ...slot, name: "_" } : slot, slots.slice(index + 1), spaceless);
    if (isWanted) captured.push(slot.name);
    return `(${isWanted ? "" : "?:"}${pattern})${literal(slot.after)}`;
  });
  const end = slots.at(-1)?.after === "" ? "(?!\\S)" : "";
  const pattern = new RegExp(`^${literal(opening)}${pieces.join("")}${end}`, "s");
  const groupsOf = (names: readonly string[]): number[] =>
    names.map((name) => captured.indexOf(name) + 1).filter((group) => group > 0);
  const at = Object.fromEntries(Object.entries(VARIABLES).map(([part, names]) => [part, groupsOf(names)])) as Record<
    Part,
    number[]
  >;

  return (line) => {
    const match = pattern.exec(line);
    if (!match) return null;
    const request = best(match, at.request);
    const target =
      best(match, at.uri) ??
      (request === undefined ? withQuery(best(match, at.path), best(match, at.query)) : targetOf(request));
    const time = best(match, at.time);
    return {
      time: at.date.length > 0 ? `${best(match, at.date)} ${time}` : time,
      target: unescaped(target),
      status: best(match, at.status),
      bytes: best(match, at.bytes),
      userAgent: best(match, at.userAgent),
      address: best(match, at.address),
      forwarded: best(match, at.forwarded),
      host: best(match, at.host),
      duration: durationIn(match, at),
      rest: line.slice(match[0].length),
    };
  };
}

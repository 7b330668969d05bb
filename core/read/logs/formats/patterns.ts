import { InputError } from "../../../base/input-error.ts";
import { say } from "../../../base/messages/say.ts";
import { type Part, partOf, type Slot } from "./variables.ts";

// Each pattern is short, or can end in only one place. So a line is read in linear time, whatever it holds.

const TIME = String.raw`(?=\d\d?/|\d{4}[-/]|\d{10})[\w/:.,+-]{8,40}(?: \d\d:[\d:.,]{5,15}Z?)?(?: ?[+-]\d\d:?\d\d| UTC)?`;
const SHORT_VALUES: Partial<Record<Part, string>> = {
  date: String.raw`\d{4}-\d\d-\d\d`,
  time: TIME,
  status: String.raw`\d{1,3}|-`,
};
const ADDRESS_BEFORE_PORT = String.raw`[\da-fA-F:.[\]]{2,47}`;
/** One value for each proxy or upstream server: `a, b : c`. */
const LIST = String.raw`\S*(?:(?:(?<=,) |(?<!,) : )\S*)*(?<!,)(?! : )`;
const ONE_WORD: (Part | undefined)[] = ["bytes", "address", "host", "seconds", "milliseconds", "microseconds"];
/** Text that User-Agents hold themselves, and so cannot mark the end of one. */
const WITHIN_AGENTS = /^[ ,;:()/.+_-]+$/;

export function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/-]/g, "\\$&");
}

/** Whether the values after this one can be counted off from the line's end. */
function onlyWordsFollow(separator: string, later: Slot[]): boolean {
  const isPlain = ({ name }: Slot): boolean => name === "status" || ONE_WORD.includes(partOf(name));
  return later.every((slot, at) => isPlain(slot) && slot.after === (at === later.length - 1 ? "" : separator));
}

function agentPattern(slot: Slot, later: Slot[]): string {
  if (later.length === 0 || !WITHIN_AGENTS.test(slot.after)) {
    return later.length === 0 ? `.*(?=${literal(slot.after)}$)` : `(?:(?!${literal(slot.after)}).)*`;
  }
  if (slot.after.length > 1 || !onlyWordsFollow(slot.after, later)) throw ambiguity(slot);
  return `.*(?=(?:${literal(slot.after)}[^${literal(slot.after)}]*){${later.length}}$)`;
}

function ambiguity({ name }: Slot): InputError {
  return new InputError(say("logFormat_ambiguous", { name: `$${name}` }));
}

/** Where no text parts two variables, a path still shows where it starts. */
function patternBefore(slot: Slot, next: Slot): string {
  const nextPart = partOf(next.name);
  if (nextPart === "uri" || nextPart === "path") return String.raw`[^/\s]*(?=/)`;
  if (partOf(slot.name) || nextPart) throw ambiguity(slot);
  return "";
}

/** The pattern of a variable's value. `spaceless`: the format's values hold no spaces, as in W3C. */
export function patternOf(slot: Slot, later: Slot[], spaceless: boolean): string {
  const part = partOf(slot.name);
  const [next] = later;
  const stop = slot.after.charAt(0);
  if (stop === "" && next) return patternBefore(slot, next);
  if (spaceless) return (part !== "time" && part && SHORT_VALUES[part]) || `[^${stop || "\\t"}]*`;
  if (stop === '"') return String.raw`[^"\\]*(?:\\.[^"\\]*)*`;
  if (part === "time" && stop === "]") return String.raw`\d[^\]"]{9,39}`;
  const short = part && SHORT_VALUES[part];
  if (short) return short;
  if (slot.name === "scheme") return "[a-z][a-z\\d]{0,9}|-";
  if (part === "address" && stop === ":") return ADDRESS_BEFORE_PORT;
  if (ONE_WORD.includes(part)) return `[^\\s",${literal(stop)}]*`;
  if (stop === "") return ".*";
  if (part === "userAgent") return agentPattern(slot, later);
  if (stop === " " && part === "request") return "[^ ]+ [^ ]+ [^ ]+";
  if (stop === " " && (part === "forwarded" || slot.name.startsWith("upstream_"))) return LIST;
  return `[^${literal(stop)}]*`;
}

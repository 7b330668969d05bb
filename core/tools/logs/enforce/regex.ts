// Regular expressions that PCRE and RE2 read alike. They hold no quote, space or brace, so no configuration needs more escapes.
import { literalParts } from "../../../read/robots/pattern.ts";
import type { Agent } from "./agents.ts";

/** With or without a query. */
export const ROBOTS_TXT: string = String.raw`/robots\.txt`;
const SENT_UNESCAPED = /["$'*<>[\\\]^`{|}]/;

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0");
}

function literal(text: string): string {
  return text.replace(/[^\w/%~=-]/g, (mark) => (/[.?+()]/.test(mark) ? `\\${mark}` : `\\x${hex(mark)}`));
}

function escapeOf(digits: string): string {
  return `%${digits.replace(/[A-F]/g, (digit) => `[${digit}${digit.toLowerCase()}]`)}`;
}

/** Servers see an address as it was sent, and robots.txt takes `%7e`, `%7E` and `~` for the same. */
function inAnySpelling(part: string): string {
  return part.replace(/%[\dA-F]{2}|./g, (unit) => {
    if (unit.length === 1) return /[\w.~-]/.test(unit) ? `(?:${literal(unit)}|${escapeOf(hex(unit))})` : literal(unit);
    const character = String.fromCharCode(Number.parseInt(unit.slice(1), 16));
    const escaped = escapeOf(unit.slice(1));
    return SENT_UNESCAPED.test(character) ? `(?:${literal(character)}|${escaped})` : escaped;
  });
}

export type Dialect = {
  /** PCRE would otherwise try every way to share an address among the wildcards. */
  backtracks: boolean;
  /** What follows an address. */
  end: string;
  /** One character of an address. */
  any: string;
};

/** For an address from its start. */
export function pathRegex(pattern: string, use: "refuse" | "except", { backtracks, end, any }: Dialect): string {
  const [start = "", ...rest] = literalParts(pattern);
  const isAnchored = pattern.endsWith("$");
  const later = rest.map((part, index) => {
    // The e of /*e must not be found in %7e.
    const step = use === "refuse" && /^[\da-f]/i.test(part) ? String.raw`(?:[^%\s]|%..)` : any;
    const found = `${step}*?${inAnySpelling(part)}`;
    return backtracks && index < rest.length - 1 ? `(?>${found})` : found;
  });
  return inAnySpelling(start) + later.join("") + (isAnchored ? end : "");
}

/** A whole word, and not one in a link: Googlebot is not Googlebot-Image, nor bingbot in /bingbot.htm. */
export function agentRegex(agents: Agent[]): string {
  const isLink = agents.some(({ text }) => text.includes("/"));
  const before = isLink ? String.raw`[^\w-]` : String.raw`[^\w./@-]`;
  return String.raw`(?:^|${before})${anyText(agents.map(({ text }) => text))}(?:[^\w-]|$)`;
}

export function anyText(texts: string[]): string {
  return `(?:${texts.map(literal).join("|")})`;
}

import robotsParser from "robots-parser";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";

/** Without a port, robots-parser would set one, and so parse each address again. */
const ANY_ORIGIN = "http://site.invalid:1";
const UNRESERVED = /[\w.~-]/;
const ESCAPE_OR_UNSAFE = /%[\da-fA-F]{2}|[^\w.~!&()+,/:;=?@%-]+/g;
/** A host name that is surely valid, and a path and query that a URL parser would leave as they are. */
const PLAIN_ADDRESS =
  /^(?:https?:\/\/(?:(?!xn--)[a-z\d-]+\.)*(?!xn--)[a-z][a-z\d-]*)?(?:\/(?!\.|%2)[\w.~!&()+,:;=?@%-]*)+$/;
/** The expression's stack grows with the address. */
const LONGEST_PLAIN_ADDRESS = 2000;
/** robots-parser takes a step for each pair of characters. Past this, the literal parts decide alone. */
const MOST_PARSER_STEPS = 100_000;
const encoder = new TextEncoder();

/** A test of normalised paths. */
export type PathTest = (path: string) => boolean;

/** Whether a robots.txt pattern, with its `*` and `$`, covers the URL. An empty pattern covers nothing. */
export function matchesPattern(pattern: string, url: string): boolean {
  return pattern !== "" && compilePattern(normalisePattern(pattern))(normalisePath(url));
}

/** The path and query of an address, spelt as patterns are. */
export function normalisePath(address: string): string {
  // Parsing costs more than matching, and most addresses need none.
  if (address.length <= LONGEST_PLAIN_ADDRESS && PLAIN_ADDRESS.test(address)) {
    const path = address[0] === "/" ? address : address.slice(address.indexOf("/", "https://".length));
    return path.includes("%") ? normaliseLiteral(path) : path;
  }

  const { href, protocol, hash } = parseAddress(address);
  // URL.search drops a bare "?", which a rule can still match.
  const start = href.indexOf("/", protocol.length + 2);
  const end = hash !== "" || href.endsWith("#") ? href.indexOf("#") : href.length;
  return normaliseLiteral(href.slice(start, end));
}

/** One spelling for all the ways to write a pattern (RFC 9309, 2.2.2 and 2.2.3). */
export function normalisePattern(pattern: string): string {
  if (isPlain(pattern)) return normaliseLiteral(pattern);
  const anchor = pattern.endsWith("$") ? "$" : "";
  return literalParts(pattern).map(normaliseLiteral).join("*") + anchor;
}

/** Whether the pattern is only a fixed start, with no wildcard and no anchor. */
function isPlain(pattern: string): boolean {
  return !pattern.includes("*") && !pattern.endsWith("$");
}

/** What stands between a pattern's wildcards. The first part is its fixed start. */
export function literalParts(pattern: string): string[] {
  return (pattern.endsWith("$") ? pattern.slice(0, -1) : pattern).split("*");
}

/** What every path that matches starts with. */
export function fixedStart(pattern: string): string {
  const wildcard = pattern.indexOf("*");
  if (wildcard >= 0) return pattern.slice(0, wildcard);
  return pattern.endsWith("$") ? pattern.slice(0, -1) : pattern;
}

/** Whether the pattern matches every path, as `/` and `/*` do. */
export function coversSite(pattern: string): boolean {
  return /^(?:\/|\/?\*+\$?)$/.test(pattern);
}

/** Whether any path can match the pattern. */
export function canMatch(pattern: string): boolean {
  return pattern.startsWith("/") || pattern.startsWith("*");
}

/** A path that the pattern matches, with `filler` wherever the pattern leaves room. Real rules do not hinge on `)`. */
export function samplePath(pattern: string, filler: string = ")"): string {
  const path = literalParts(pattern).join(filler) + (pattern.endsWith("$") ? "" : filler);
  return path.startsWith("/") ? path : `/${path}`;
}

/** Whether a path holds the pattern's literal parts, each in its place. Both must be spelt alike. */
export function literalTest(pattern: string): PathTest {
  const parts = literalParts(pattern);
  const [start = "", ...rest] = parts;
  const anchored = pattern.endsWith("$");
  if (rest.length === 0) return anchored ? (path) => path === start : (path) => path.startsWith(start);

  const end = anchored ? (parts.at(-1) ?? "") : "";
  const between = (anchored ? rest.slice(0, -1) : rest).filter((part) => part !== "");
  return (path) =>
    endOfParts(path, between, start.length) <= path.length - end.length && path.startsWith(start) && path.endsWith(end);
}

/** robots-parser matches the wildcards. It is slow, so it sees only paths that hold every literal part. */
export function compilePattern(pattern: string): PathTest {
  const holdsParts = literalTest(pattern);
  if (!pattern.includes("*")) return holdsParts;
  let matchWildcards: PathTest | undefined;
  return (path) => {
    if (!holdsParts(path)) return false;
    if (pattern.length * path.length > MOST_PARSER_STEPS) return true;
    matchWildcards ??= wildcardMatcher(pattern);
    return matchWildcards(path);
  };
}

function wildcardMatcher(pattern: string): PathTest {
  // Both sides travel as a query, where robots-parser's own URL parsing changes nothing.
  const parser = robotsParser(ANY_ORIGIN, `User-agent: *\nDisallow: /?_${pattern.replace(/\*+/g, "*")}`);
  return (path) => parser.isAllowed(`${ANY_ORIGIN}/?_${path}`) === false;
}

/** Where the parts end, found in order and each as early as it can be. Infinity where one is missing. */
function endOfParts(path: string, parts: string[], from: number): number {
  let position = from;
  for (const part of parts) {
    const found = path.indexOf(part, position);
    if (found < 0) return Number.POSITIVE_INFINITY;
    position = found + part.length;
  }
  return position;
}

function parseAddress(address: string): URL {
  try {
    const url = new URL(address.startsWith("/") ? ANY_ORIGIN + address : address);
    if (url.protocol === "https:" || url.protocol === "http:") return url;
  } catch {
    // Refused below, like an address of another scheme.
  }
  throw new InputError(say("robots_bad_address", { address }));
}

function normaliseLiteral(text: string): string {
  return text.replace(ESCAPE_OR_UNSAFE, (found) => (found.startsWith("%") ? normaliseEscape(found) : encode(found)));
}

function normaliseEscape(escaped: string): string {
  const character = String.fromCharCode(Number.parseInt(escaped.slice(1), 16));
  return UNRESERVED.test(character) ? character : escaped.toUpperCase();
}

function encode(text: string): string {
  return Array.from(encoder.encode(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
}

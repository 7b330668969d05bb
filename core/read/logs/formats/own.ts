import { InputError } from "../../../base/input-error.ts";
import { say } from "../../../base/messages/say.ts";
import type { Message } from "../../../base/report/schema.ts";
import { shortText } from "../../../base/shorten.ts";
import { fromApache } from "./apache.ts";
import { compile, type FormatReader } from "./compile.ts";
import { NAMED_FORMATS } from "./known.ts";
import { layoutOf, type Part, partOf } from "./variables.ts";

const LONGEST_FORMAT = 4000;

const DIRECTIVE = /^(?:log_format\s+[^\s'"]+(?:\s+escape=\w+)?|LogFormat|CustomLog\s+(?:"[^"]*"|\S+))\s+/i;
/** A quoted piece, with the space or comments after it. */
const PIECE = /(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')(?:\s|#.*)*/gy;
/** What may follow the pieces: nginx's semicolon, or Apache's nickname or condition. */
const CLOSING = /^(?:;\s*(?:#.*)?|[\w-]+|(?:env|expr)=.*)?$/;
const NGINX_VARIABLE = /\$\{?[a-z_]/i;

const NEEDED: [Message, Part[]][] = [
  [say("logFormat_noTime"), ["time"]],
  [say("logFormat_noPath"), ["request", "uri", "path"]],
  [say("logFormat_noStatus"), ["status"]],
  [say("logFormat_noAgent"), ["userAgent"]],
];

/** The format itself, out of what was pasted from a configuration. */
function unwrapped(pasted: string): string {
  const text = pasted.replace(/\\\r?\n/g, "").replace(DIRECTIVE, "");
  const pieces = [...text.matchAll(PIECE)];
  const closing = text.slice(pieces.reduce((length, [piece]) => length + piece.length, 0));
  // In `"$time_local" "$request"` with no directive before it, the quotes are the line's own.
  const quotesValues = text === pasted && pieces.length > 1 && pieces.every(([piece]) => /^"\S*"\s*$/.test(piece));
  const isQuoted = pieces.length > 0 && CLOSING.test(closing) && !quotesValues;
  const bare = text === pasted ? text : text.replace(/;$/, "");
  const format = isQuoted ? pieces.map(([, double, single]) => double ?? single).join("") : bare;
  return format.replace(/\\(["'\\tn])/g, (_, sign: string) => ({ t: "\t", n: "\n" })[sign] ?? sign).trim();
}

/** The reader of a user's nginx `log_format` or Apache `LogFormat`. Throws an InputError that says what is amiss. */
export function ownFormat(pasted: string): FormatReader {
  if (pasted.length > LONGEST_FORMAT) throw new InputError(say("logFormat_long", { characters: LONGEST_FORMAT }));
  const text = unwrapped(pasted.trim());
  const named = Object.entries(NAMED_FORMATS).find(([name]) => name === text.toLowerCase())?.[1];
  const layout = layoutOf(named ?? (NGINX_VARIABLE.test(text) ? text : fromApache(text)));
  if (layout.slots.length === 0) throw new InputError(say("logFormat_noVariables", { text: shortText(text) }));
  const parts = layout.slots.map(({ name }) => partOf(name));
  const lack = NEEDED.find(([, any]) => !any.some((part) => parts.includes(part)));
  if (lack) throw new InputError(lack[0]);
  return compile(layout);
}

import type { Fields } from "../fields.ts";
import { compile } from "./compile.ts";
import { COMBINED_ENDINGS, FROM_THE_TIME, NAMED_FORMATS } from "./known.ts";
import { layoutOf } from "./variables.ts";

const readPlain = compile(layoutOf(NAMED_FORMATS.combined));
const FROM_TIME_READERS = FROM_THE_TIME.map((format) => compile(layoutOf(format)));
const ENDING_READERS = COMBINED_ENDINGS.map((format) => compile(layoutOf(format)));

const TIME_AND_QUOTE = /\[\d[^\]"]{9,39}\]\s+"/;
const VIRTUAL_HOST = /^[\w.-]+\.[a-z][\w-]*(:\d+)?$/i;
const ADDRESS = /^[\d.]{7,15}$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i;
const DURATION = /\s(?:rt|request_time)="?([\d.]+)/;
const FORWARDED =
  /\s(?:xff|(?:http_)?(?:(?:x.)?forwarded.for|cf.connecting.ip|true.client.ip|(?:x.)?real.ip))="?([\da-f:.]+(?:, ?[\da-f:.]+)*)/i;

function isAddress(word: string | undefined): boolean {
  return word !== undefined && word.length < 46 && ADDRESS.test(word);
}

function withEnding(fields: Fields & { rest: string }): Fields {
  const { rest } = fields;
  if (rest === "") return fields;
  let ending: Fields | null = null;
  for (const read of ENDING_READERS) ending ??= read(rest);
  const unnamed = ending?.forwarded?.split(/, */).some(isAddress) ? ending.forwarded : undefined;
  fields.forwarded ??= FORWARDED.exec(rest)?.[1] ?? unnamed;
  fields.duration = ending?.duration ?? Number(DURATION.exec(rest)?.[1]);
  return fields;
}

/** The virtual host stands first, or in the place of the identity that nobody logs. */
function hostAmong(words: string[]): string | undefined {
  const [first = "", second = ""] = words;
  if (isAddress(first)) return words.length > 2 && VIRTUAL_HOST.test(second) ? second : undefined;
  // A word that ends in a colon is a program's, and the one before it a machine's.
  const leads = isAddress(second) || (words.length > 3 && !second.endsWith(":"));
  return leads && VIRTUAL_HOST.test(first) ? first : undefined;
}

/** The combined format as it comes, with anything after it. */
export function plainCombined(line: string): Fields | null {
  const fields = readPlain(line);
  return fields && withEnding(fields);
}

/** The combined or common format with other words before its time: a virtual host, or the addresses of proxies. */
export function looseCombined(line: string): Fields | null {
  const start = line.search(TIME_AND_QUOTE);
  if (start < 0) return null;
  const fromTime = line.slice(start).replace(/\s{2,}|\t/g, " ");
  let fields: (Fields & { rest: string }) | null = null;
  for (const read of FROM_TIME_READERS) fields ??= read(fromTime);
  if (!fields) return null;
  const head = line.slice(0, start).trim();
  const words = head.split(/[\s",()]+/).filter(Boolean);
  const addresses = words.filter(isAddress);
  fields.host = hostAmong(words);
  // In a list, each proxy adds the address that connected to it.
  const isList = head.includes(",");
  fields.address = isList ? addresses.at(-1) : addresses[0];
  if (addresses.length > 1) fields.forwarded = addresses.slice(isList ? 0 : 1).join(", ");
  return withEnding(fields);
}

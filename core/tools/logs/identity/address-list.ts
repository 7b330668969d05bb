import { decodeHTML } from "entities";
import { fileText } from "../../../base/file-text.ts";
import { InputError } from "../../../base/input-error.ts";
import { say } from "../../../base/messages/say.ts";
import { excerpt } from "../../../base/shorten.ts";
import { type Range, RangeSet, rangeIn } from "./ranges.ts";

export type AddressList = {
  ranges: RangeSet;
  /** A web page's prose may show only a part, and a lone address may be from an error message. */
  isPartial: boolean;
};

const LARGEST_LIST_MB = 5;
export const LARGEST_LIST_BYTES = LARGEST_LIST_MB * 1e6;

const IS_PAGE = /^<|<(!doctype )?html\b/i;
const IS_JSON = /^(\{|\[\s*["{])/;
/** A log is full of addresses too, and would vouch for each of them. */
const IS_LOG = /HTTP\/\d|Mozilla\/\d|\b(GET|HEAD)\b/;
const UNSEEN = /<(script|style|svg)\b.*?(<\/\1>|$)|<!--.*?(-->|$)|<[^<>]*>/gis;
const LIKE_RANGE = /^(\d{1,3}\.){3}[\dx*]|^[\d.]+\.\d+\/\d|^[\da-f]{4}:[\da-f]{0,4}:/i;
/** No crawler has more than an IPv4 /8 or an IPv6 /16. */
const WIDEST = { ipv4: 1n << 24n, ipv6: 1n << 112n };

function isWholeJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function wordsIn(text: string): string[] {
  const joined = text.replaceAll("\\/", "/").replace(/(?<=[\d.:]\w{1,4}) ?[-–] ?(?=\w{1,4}[.:])/g, "-");
  return joined.split(/[^\w.:/*-]+/).map((word) => word.replace(/^[a-z]{5,}:|^[:-](?!:)|\.$/gi, ""));
}

function crawlerRangeIn(word: string): Range | null {
  const range = rangeIn(word);
  return range && range.last - range.first < WIDEST[word.includes(":") ? "ipv6" : "ipv4"] ? range : null;
}

/** The ranges and addresses in JSON, text, CSV or a web page. `url` is where the right file can be had. */
export function readAddressList(bytes: Uint8Array, url: string | undefined): AddressList {
  const noList = new InputError(url ? say("logs_bad_ranges", { url }) : say("impostors_no_list"));
  if (bytes.length > LARGEST_LIST_BYTES) throw new InputError(say("impostors_large", { megabytes: LARGEST_LIST_MB }));
  const whole = fileText(bytes).trim();
  const isPage = IS_PAGE.test(whole);
  const text = isPage ? decodeHTML(whole.replace(UNSEEN, " ")) : whole.replace(/(^|\s)#.*/g, "");
  if (!isPage && IS_LOG.test(text)) throw noList;
  if (IS_JSON.test(whole) && !isWholeJson(whole)) throw new InputError(say("impostors_cut"));
  const words = wordsIn(text).filter((word) => LIKE_RANGE.test(word));
  const found = words.map(crawlerRangeIn);
  const bad = words[found.indexOf(null)];
  if (bad && !isPage) throw new InputError(say("logs_bad_range", { text: excerpt(bad) }));
  const ranges = found.filter((range) => range !== null);
  if (ranges.length === 0) throw noList;
  // Some operators print the whole JSON file on a page.
  const showsFile =
    !bad && isWholeJson(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1)) && /"prefixes"/.test(text);
  const isLoneAddress = ranges.length === 1 && ranges.every(({ first, last }) => first === last);
  return { ranges: new RangeSet(ranges), isPartial: isLoneAddress || (isPage && !showsFile) };
}

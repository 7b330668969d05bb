import { parse } from "tldts";
import { isPrivateHost } from "../../base/address.ts";
import { LOST_LETTER } from "../../base/file-text.ts";
import { siteUrl } from "../../base/site-url.ts";
import { webUrl } from "../../base/web-url.ts";

const SCHEME = /^https?:\/\//i;
const BARE_HOST = /^([^\s/?#:@,;|"]{3,253})(?::\d{1,5})?(?:[/?#]|$)/;
const LOCAL_HOST = /^(localhost|\d{1,3}(\.\d{1,3}){3})$/i;
const NAME = /^[^.]+(\.[^.]+)*\.\p{L}[^.]+\.?$/u;
const RESERVED_SUFFIX = /\.(example|test)$/i;

/** `shop.pl/cart` starts with a host. `Node.js`, `export.csv` and `3.11.2026` do not. */
function startsWithHost(text: string): boolean {
  const host = BARE_HOST.exec(text)?.[1] ?? "";
  if (LOCAL_HOST.test(host)) return true;
  if (host.includes(LOST_LETTER)) return /[^.]\.[^.]{2,}$/.test(host);
  return NAME.test(host) && (parse(host).isIcann === true || RESERVED_SUFFIX.test(host) || isPrivateHost(host));
}

function isPath(text: string): boolean {
  return text.startsWith("/") && !text.startsWith("//");
}

/** Whether the text is a URL, or one without its scheme. */
export function namesHost(text: string): boolean {
  return SCHEME.test(text) || startsWithHost(text);
}

export function looksLikeAddress(text: string): boolean {
  return isPath(text) || namesHost(text);
}

/** The address in full. A path stays a path where there is no base. */
export function pageAddress(text: string, base?: string): string | null {
  if (!isPath(text)) return siteAddress(text);
  return base ? webUrl(text, base) : text;
}

/** The same where a path alone would mean nothing. */
export function siteAddress(text: string): string | null {
  if (SCHEME.test(text)) return webUrl(text);
  return startsWithHost(text) && webUrl(`https://${text}`) ? siteUrl(text) : null;
}

/** A cell without the bullet, Markdown link, quotation marks and comment that people put around an address. */
export function tidied(cell: string): string {
  const comment = cell.search(/\s#/);
  return (comment < 0 ? cell : cell.slice(0, comment))
    .replace(/[\u200b\ufeff]/g, "")
    .trim()
    .replace(/^(?:[-*•]|\d{1,7}[.)])\s+/, "")
    .replace(/^\[[^\]]*\]\((\S+)\)$/, "$1")
    .replace(/^["'“„<](.*)["'”“>]$/, "$1");
}

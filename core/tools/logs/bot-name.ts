import { isbot } from "isbot";

const ADDRESSES = /\+?(https?:\/\/|www\.|mailto:)[^\s;)]*|[^\s;(]+@[^\s;)]+/gi;
const PRODUCT = /([a-z][\w.-]{1,59})(\/)?/gi;
const BROWSER_PARTS =
  /^(mozilla|applewebkit|khtml|like|gecko|chrome|safari|version|mobile|firefox|edg\w*|opr|compatible|build|trident|msie)$/i;
const CALLS_ITSELF_BOT = /bot|crawl|spider|scrap|fetch|scan|preview|monitor|headless/i;

/** The name that a bot gives itself, or null for a browser. isbot's patterns tell the two apart. */
export function botNameIn(userAgent: string): string | null {
  if (!/[a-z]/i.test(userAgent) || !isbot(userAgent)) return null;
  const products = [...userAgent.replace(ADDRESSES, " ").matchAll(PRODUCT)]
    .map(({ 1: name = "", 2: slash, index }) => ({ name, isProduct: slash !== undefined || index === 0 }))
    .filter(({ name }) => !BROWSER_PARTS.test(name));
  const afterCompatible = /compatible; ?([a-z][\w.-]{1,59})/i.exec(userAgent)?.[1];
  const found =
    products.find(({ name }) => CALLS_ITSELF_BOT.test(name) && !/^(ro)?bot$|^(crawler|spider)$/i.test(name)) ??
    products.find(({ name, isProduct }) => isProduct || name === afterCompatible);
  // With no name, such as a bare “Mozilla/5.0”, the User-Agent stands for one.
  return found?.name ?? userAgent.slice(0, 60);
}

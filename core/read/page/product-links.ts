import { type Element, isTag } from "domhandler";
import { type Anchor, readAnchors } from "./links.ts";
import { allElements, hasClass, namesOf, ownText, perPage } from "./outline.ts";
import type { HtmlPage } from "./page.ts";
import { detectPlatform } from "./platform.ts";
import { isProductAddress } from "./product-page.ts";
import { regionOf } from "./regions.ts";
import { isAction } from "./topics.ts";
import { visibleText } from "./visible-text.ts";
import { type Address, phrases, saysOnly } from "./words.ts";

const PRICE_NAME = /price|\bcena\b|preis|\bprix\b/i;
const PRICE_TEXT = /^\D{0,12}\d[\d\s.,]{0,12}\s?(?:[€$£₴]|zł|грн|kč|pln|eur|usd)|^\D{0,12}[€$£]\s?\d/i;
const TILE_NAME = /product[-_](?:miniature|card|tile|container)(?![\w-])|product-item(?![\w-])|ajax_block_product/;
const LISTING = phrases("listings");

/** A tile holds one product: a few links, such as its picture, name and brand, and a line or two. */
const MOST_LINKS = 8;
const MOST_TEXT = 600;
const MOST_LEVELS = 6;
/** Where no platform shows that the site is a shop, this many tiles do. */
const TILES_OF_A_SHOP = 4;

/** The product pages that a shop's page links: by their tiles, whatever their addresses, and by their addresses. */
export const findProductLinks = perPage((page): string[] => {
  const root = new URL("/", page.url).href;
  const anchors = readAnchors(page).filter(
    ({ url, address }) => url.startsWith(root) && url !== page.url && mayBeProduct(address),
  );
  const tiled = new Set(tileLinks(page, anchors));
  if (!detectPlatform(page) && tiled.size < TILES_OF_A_SHOP) return [];
  return [...new Set([...tiled, ...anchors.filter(({ address }) => isProductAddress(address)).map(({ url }) => url)])];
});

function mayBeProduct(address: Address): boolean {
  if (isAction(address)) return false;
  return isProductAddress(address) || !address.segments.some((folder) => saysOnly(LISTING, folder));
}

/** From each price, up to the first element that has a link. Its most linked address is the product's. */
function tileLinks(page: HtmlPage, anchors: Anchor[]): string[] {
  const linksIn = new Map<Element, Anchor[]>();
  for (const anchor of anchors) {
    for (const holder of upFrom(anchor.element)) {
      const links = linksIn.get(holder);
      if (!links) linksIn.set(holder, [anchor]);
      else if (links.length <= MOST_LINKS) links.push(anchor);
    }
  }
  const marks = allElements(page).filter((element) => marksProduct(element) && regionOf(page, element) === "content");
  const tiles = new Set(marks.flatMap((mark) => upFrom(mark).find((holder) => linksIn.has(holder)) ?? []));
  return [...tiles].flatMap((tile) => {
    const links = linksIn.get(tile) ?? [];
    if (links.length > MOST_LINKS || visibleText(tile, { limit: 2 * MOST_TEXT }).length > MOST_TEXT) return [];
    const count = ({ url }: Anchor): number => links.filter((other) => other.url === url).length;
    const byAddress = links.find(({ address }) => isProductAddress(address));
    return (byAddress ?? links.reduce((best, link) => (count(link) > count(best) ? link : best))).url;
  });
}

function marksProduct(element: Element): boolean {
  const names = `${namesOf(element)} ${element.attribs.itemprop ?? ""}`;
  if (TILE_NAME.test(names) || element.name === "product-tile") return true;
  if (hasClass(element, "product") && element.name !== "body") return true;
  if (PRICE_NAME.test(names)) return /\d/.test(visibleText(element, { limit: 40 }));
  const text = element.children.length === 1 ? ownText(element).trim() : "";
  return text.length < 30 && PRICE_TEXT.test(text);
}

function upFrom(element: Element): Element[] {
  const chain = [element];
  for (let { parent } = element; parent && isTag(parent) && chain.length < MOST_LEVELS; { parent } = parent)
    chain.push(parent);
  return chain;
}

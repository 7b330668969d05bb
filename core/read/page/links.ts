import { type Element, isTag } from "domhandler";
import { allElements, elements, keyword, perPage, resolve } from "./outline.ts";
import type { HtmlPage, Link } from "./page.ts";
import { visibleText } from "./visible-text.ts";
import { type Address, addressOf, type Wording, wordingOf } from "./words.ts";

export type Anchor = Link & { address: Address; element: Element };

const TEXT_LIMIT = 200;

export const readAnchors = perPage((page): Anchor[] => {
  const targets = new Map<string, Pick<Anchor, "url" | "address"> | null>();
  const anchors: Anchor[] = [];
  for (const element of allElements(page)) {
    const href = element.name === "a" || element.name === "area" ? element.attribs.href : undefined;
    if (!href) continue;
    const target = targets.get(href) ?? targetOf(page, href);
    targets.set(href, target);
    if (target) anchors.push({ url: target.url, address: target.address, text: labelOf(element), element });
  }
  return anchors;
});

function targetOf(page: HtmlPage, href: string): Pick<Anchor, "url" | "address"> | null {
  // With a <base>, "#top" would seem to lead to another page.
  const url = href.startsWith("#") ? null : resolve(page, href);
  return url && !(url === page.url && href.includes("#")) ? { url, address: addressOf(url) } : null;
}

/** Only the page's own name is neutral in a link's words: "PayFirm terms" are not the site's, wherever they lead. */
export const anchorWordings = perPage((page): { anchor: Anchor; wording: Wording }[] => {
  const host = new URL(page.url).hostname;
  return readAnchors(page).map((anchor) => ({ anchor, wording: { ...wordingOf(anchor), host } }));
});

/** The page's links in document order, less those to its own sections. An address linked twice is listed twice. */
export function readLinks(page: HtmlPage): Link[] {
  return readAnchors(page).map(({ url, text }) => ({ url, text }));
}

/** An unfinished theme points its links at the homepage itself. */
export function isPlaceholder(url: string, homepage: HtmlPage): boolean {
  return url === homepage.url && /^\/(?:[a-z]{2}(?:[-_][a-z]{2})?\/?)?$/i.test(new URL(url).pathname);
}

/** The primary subtag of the language that the page declares. */
export function pageLanguage(page: HtmlPage): string | null {
  const [html] = elements(page, "html");
  const declared = html ? keyword(html, "lang") || keyword(html, "xml:lang") : "";
  return /^[a-z]{2,3}(?![a-z])/.exec(declared)?.[0] ?? null;
}

function labelOf(anchor: Element): string {
  const label = visibleText(anchor) || anchor.attribs["aria-label"] || altText(anchor) || anchor.attribs.title;
  return label?.replace(/\s+/g, " ").trim().slice(0, TEXT_LIMIT) ?? "";
}

function altText(element: Element, depth: number = 4): string | undefined {
  if (element.attribs.alt || depth === 0) return element.attribs.alt;
  return element.children
    .filter(isTag)
    .map((child) => altText(child, depth - 1))
    .find(Boolean);
}

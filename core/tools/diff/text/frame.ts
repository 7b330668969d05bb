// What a site puts around its terms: menus, footers and banners. A missed edit is worse than a false one, so what is in doubt stays.
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { elements, keyword, namesOf, withAncestors } from "../../../read/page/outline.ts";
import type { HtmlPage } from "../../../read/page/page.ts";
import { regionOf } from "../../../read/page/regions.ts";
import { isUnseen } from "../../../read/page/visible-text.ts";

/** Characters of text: outside links, inside them, and of the first kind outside the site's menus. */
type Size = { prose: number; links: number; content: number; hasControl: boolean };

// Terms have sections named "promotions", "cookies" and "newsletter", so those words alone make no banner.
const BANNER =
  /(?:promo(?:tion(?:al)?)?|announcement|notification|sale|offer|shipping|top|info|hello)[-_]?(?:bar|banner|strip|ribbon)(?![a-z])|countdown|marquee|(?<![a-z])ticker|mini-?cart|cart-(?:drawer|count)|related-(?:products|posts)|recently-viewed|product-(?:card|item|grid|recommendations)/i;
const BANNER_CLASS = /(?<![a-z])(?:banner|promo(?![-_]?code)|announcement|advert|carousel|slider)(?![a-z])/i;
const PROMPT = /cookie|consent|gdpr|newsletter|subscribe/i;
const SECTION = /accordion|collaps|(?<![a-z])(?:section|tab|panel|terms)(?![a-z])/i;
const ASIDES = new Set(["aside", "dialog", "complementary", "alertdialog", "marquee", "timer"]);
const LONGEST_BANNER = 600;
const LONGEST_FRAME = 2000;
const LEAST_CONTENT = 200;
const DOCUMENT_SHARE = 2 / 3;

/** The outermost elements that are no part of the page's document. */
export function frameOf(page: HtmlPage): Element[] {
  const [body] = elements(page, "body");
  if (!body) return [];
  const sizes = new Map<AnyNode, Size>();
  const whole = measure(page, body, sizes, false);
  const sizeOf = (node: AnyNode): Size => sizes.get(node) ?? { prose: 0, links: 0, content: 0, hasControl: false };
  // Some sites show their terms in a dialog, or in a wrapper that is named for its sidebar.
  const measured = whole.content < LEAST_CONTENT ? "prose" : "content";
  const holdsDocument = (node: AnyNode): boolean => sizeOf(node)[measured] > whole[measured] * DOCUMENT_SHARE;
  const titled = withAncestors(page, "h1");

  function isFrame(element: Element, { isInMain, isInDocument, isBesideMain }: Place): boolean {
    const { prose, links, hasControl } = sizeOf(element);
    if (holdsDocument(element) || (prose > LONGEST_FRAME && prose > whole.prose / 2)) return false;
    if (isBesideMain && prose <= LONGEST_FRAME) return true;
    const names = namesOf(element);
    const isBanner = BANNER.test(names) || BANNER_CLASS.test(element.attribs.class ?? "");
    if (isBanner && prose <= LONGEST_BANNER && !titled.has(element)) return true;
    if (PROMPT.test(names) && hasControl && !SECTION.test(names) && prose <= LONGEST_FRAME) return true;
    if (ASIDES.has(element.name) || ASIDES.has(keyword(element, "role"))) return true;
    if (regionOf(page, element) === "content" || !element.parent || !isTag(element.parent)) return false;
    if (regionOf(page, element.parent) !== "content") return false;
    // Within the document, "accordion-header" is a heading and "card-footer" a remark.
    const isPageEdge = !isInMain && (element.name === "header" || element.name === "footer");
    return !(isInDocument || isInMain) || isPageEdge || (links > prose && !SECTION.test(names));
  }

  const found: Element[] = [];
  const mains = [...elements(page, "main"), ...elements(page, "div").filter(isMain)].filter(holdsDocument);
  const aroundMain = new Set<AnyNode>(mains.slice(0, 1).flatMap((main) => page.$(main).parents().toArray()));
  const visit = (parent: Element, outer: Place): void => {
    const children = parent.children.filter(isTag);
    const isInnermost = parent !== body && holdsDocument(parent) && !children.some(holdsDocument);
    const place = {
      isInMain: outer.isInMain || isMain(parent) || parent.name === "article" || parent.name === "section",
      isInDocument: outer.isInDocument || isInnermost,
      isBesideMain: aroundMain.has(parent),
    };
    for (const child of children) {
      if (isFrame(child, place)) found.push(child);
      else visit(child, place);
    }
  };
  visit(body, { isInMain: false, isInDocument: false, isBesideMain: false });
  return found;
}

type Place = { isInMain: boolean; isInDocument: boolean; isBesideMain: boolean };

function isMain(element: Element): boolean {
  return element.name === "main" || keyword(element, "role") === "main";
}

function measure(page: HtmlPage, element: Element, sizes: Map<AnyNode, Size>, isInLink: boolean): Size {
  const isLink = isInLink || element.name === "a";
  const size = { prose: 0, links: 0, content: 0, hasControl: element.name === "button" || element.name === "input" };
  for (const child of element.children) {
    if (isText(child)) {
      const { length } = child.data.replace(/\s+/g, " ").trim();
      size[isLink ? "links" : "prose"] += length;
      if (!isLink && regionOf(page, element) === "content") size.content += length;
    } else if (isTag(child) && !isUnseen(child) && child.name !== "noscript" && child.name !== "select") {
      const inner = measure(page, child, sizes, isLink);
      for (const part of ["prose", "links", "content"] as const) size[part] += inner[part];
      size.hasControl ||= inner.hasControl;
    }
  }
  sizes.set(element, size);
  return size;
}

import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { elements } from "./outline.ts";
import type { HtmlPage } from "./page.ts";

const UNSEEN_TAGS = new Set(["script", "style", "template", "title", "svg", "iframe", "noembed", "noframes"]);
const INLINE_TAGS = new Set("a abbr b bdi del em font i ins mark s small span strong sub sup u wbr".split(" "));
const LONGEST_INDENT = 2000;

export function isInline(element: Element): boolean {
  return INLINE_TAGS.has(element.name);
}

export function isUnseen(element: Element): boolean {
  return UNSEEN_TAGS.has(element.name);
}

export function isHidden({ attribs }: Element): boolean {
  return "hidden" in attribs || /display:\s*none/i.test(attribs.style ?? "");
}

export function isInHidden(node: AnyNode | null): boolean {
  return node !== null && isTag(node) && (isHidden(node) || isInHidden(node.parent));
}

type TextOptions = { skip?: (element: Element) => boolean; limit?: number; blockEnd?: string };

/** The words that a visitor sees in a node. It stops soon after `limit` characters. */
export function visibleText(root: AnyNode, { skip, limit = 300, blockEnd = " " }: TextOptions = {}): string {
  const parts: string[] = [];
  let room = limit;
  const visit = (node: AnyNode): void => {
    room--;
    if (isText(node)) {
      const words = node.data.slice(0, limit + LONGEST_INDENT).replace(/\s+/g, " ");
      parts.push(words);
      room -= words.length;
    }
    if (!isTag(node) || isUnseen(node) || skip?.(node)) return;
    const edge = isInline(node) ? "" : blockEnd;
    parts.push(edge);
    for (let child = node.firstChild; child && room > 0; child = child.next) visit(child);
    parts.push(edge);
  };
  visit(root);
  return parts.join("").replace(/ {2,}/g, " ").trim();
}

/** Whether the page shows fewer than `length` characters outside the elements that `skip` names. */
export function showsLessThan(length: number, page: HtmlPage, skip?: (element: Element) => boolean): boolean {
  let room = length;
  const fits = (node: AnyNode): boolean => {
    if (isText(node)) room -= node.data.trim().replace(/\s+/g, " ").length;
    if (isTag(node) && !isUnseen(node) && !skip?.(node)) return node.children.every(fits);
    return room > 0;
  };
  return elements(page, "body").every(fits);
}

// These functions are copied into a site's tab and run there, so each may use nothing from outside its own body.
import type { Span } from "../../terms/text-index.ts";

declare global {
  /** Kept between two calls, in the extension's own scope, which the page cannot see. */
  var wouldreadTextNodes: Text[] | undefined;
}

export const HIGHLIGHT_STYLE = "::highlight(wouldread) { background-color: #ffe066; color: #000; }";

/** The page as its scripts left it, shadow trees included, and how many frames it has. Null in a PDF viewer. */
export function renderedPage(): { html: string; frames: number } | null {
  if (document.contentType === "application/pdf") return null;
  const inert = document.implementation.createHTMLDocument("");
  const copyChildren = (from: Element, to: Element): void => {
    const slotted = from instanceof HTMLSlotElement ? from.assignedNodes() : [];
    for (const node of slotted.length > 0 ? slotted : Array.from((from.shadowRoot ?? from).childNodes)) {
      if (node instanceof Text) to.append(node.data);
      if (!(node instanceof Element) || node.matches("script, style, noscript, svg, textarea, input, img")) continue;
      copyChildren(node, to.appendChild(inert.importNode(node)));
    }
  };
  copyChildren(document.body ?? document.documentElement, inert.body);
  return { html: inert.body.innerHTML, frames: window.frames.length };
}

export function selectedText(): string {
  return getSelection()?.toString() ?? "";
}

/** The words of each text node, in reading order. Null in a PDF viewer. */
export function textNodes(): string[] | null {
  if (document.contentType === "application/pdf") return null;
  const nodes: Text[] = [];
  const collect = (parent: Element): void => {
    const slotted = parent instanceof HTMLSlotElement ? parent.assignedNodes() : [];
    for (const node of slotted.length > 0 ? slotted : Array.from((parent.shadowRoot ?? parent).childNodes)) {
      if (node instanceof Text) nodes.push(node);
      else if (node instanceof Element && !node.matches("head, script, style, noscript, svg")) collect(node);
    }
  };
  collect(document.documentElement);
  globalThis.wouldreadTextNodes = nodes;
  return nodes.map(({ data }) => data);
}

/** Highlights the first span of `textNodes` that can be seen, and scrolls to it. False where the page hides them all. */
export function highlight(spans: Span[]): boolean {
  const hides = (element: Element): boolean => {
    const { opacity, overflow, display } = getComputedStyle(element);
    const { width, height } = element.getBoundingClientRect();
    // The overflow of these is the window's, or is not cut off.
    const cuts = overflow !== "visible" && !element.matches("html, body") && !["inline", "contents"].includes(display);
    if (opacity === "0" || (cuts && Math.min(width, height) <= 1)) return true;
    return element.parentElement !== null && hides(element.parentElement);
  };
  const show = ({ start, end }: Span): boolean => {
    const nodes = globalThis.wouldreadTextNodes?.slice(start.piece, end.piece + 1) ?? [];
    const ranges = nodes.map((node, index) => {
      const range = new Range();
      range.setStart(node, index === 0 ? Math.min(start.offset, node.length) : 0);
      range.setEnd(node, index === nodes.length - 1 ? Math.min(end.offset, node.length) : node.length);
      return range;
    });
    const holder = nodes[0]?.parentElement;
    for (let fold = holder?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    CSS.highlights.set("wouldread", new Highlight(...ranges));
    holder?.scrollIntoView({ block: "center", behavior: "instant" });
    const [line] = ranges[0]?.getClientRects() ?? [];
    if (!line || line.right <= 0 || line.left >= innerWidth || line.bottom + scrollY <= 0) return false;
    // The element may be far taller than the window.
    scrollBy({ top: line.top - innerHeight / 3, behavior: "instant" });
    return !holder || (getComputedStyle(holder).visibility === "visible" && !hides(holder));
  };
  return spans.some(show);
}

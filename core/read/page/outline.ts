import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { webUrl } from "../../base/web-url.ts";
import type { HtmlPage } from "./page.ts";

type Outline = { all: Element[]; byTag: Map<string, Element[]> };

/** Computes a fact once for each page, however many readers ask for it. */
export function perPage<Fact>(read: (page: HtmlPage) => Fact): (page: HtmlPage) => Fact {
  const known = new WeakMap<HtmlPage, Fact>();
  return (page) => {
    if (!known.has(page)) known.set(page, read(page));
    return known.get(page) as Fact;
  };
}

const outline = perPage((page): Outline => {
  const found: Outline = { all: [], byTag: new Map() };
  const visit = (node: AnyNode): void => {
    if (!isTag(node)) return;
    found.all.push(node);
    const peers = found.byTag.get(node.name);
    if (peers) peers.push(node);
    else found.byTag.set(node.name, [node]);
    node.children.forEach(visit);
  };
  page.$.root()[0]?.children.forEach(visit);
  return found;
});

export function allElements(page: HtmlPage): Element[] {
  return outline(page).all;
}

/** The page's elements of these tags, tag by tag, each in document order. */
export function elements(page: HtmlPage, ...tags: string[]): Element[] {
  // concat copies whole arrays, where flatMap takes an item at a time.
  return ([] as Element[]).concat(...tags.map((tag) => outline(page).byTag.get(tag) ?? []));
}

/** The matching elements below a root, less those inside another match. */
export function outermost(root: Element, matches: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  const visit = (node: AnyNode): void => {
    if (!isTag(node)) return;
    if (matches(node)) found.push(node);
    else node.children.forEach(visit);
  };
  root.children.forEach(visit);
  return found;
}

export function hasClass({ attribs }: Element, name: string): boolean {
  const { class: names = "" } = attribs;
  return names.includes(name) && names.split(/\s+/).includes(name);
}

/** An attribute's value in lower case, or "" where it is absent. */
export function keyword(element: Element, attribute: string): string {
  return element.attribs[attribute]?.trim().toLowerCase() ?? "";
}

/** An element's id and classes. */
export function namesOf({ attribs }: Element): string {
  return `${attribs.id ?? ""} ${attribs.class ?? ""}`;
}

/** The text directly inside an element, such as a script's source. */
export function ownText(element: Element): string {
  return element.children.map((child) => (isText(child) ? child.data : "")).join("");
}

export function titleOf(page: HtmlPage): string {
  const [title] = elements(page, "title");
  return title ? ownText(title).replace(/\s+/g, " ").trim().slice(0, 200) : "";
}

/** The `content` of each meta tag with this name or property. */
export function metaContents(page: HtmlPage, name: string): string[] {
  return elements(page, "meta")
    .filter((meta) => keyword(meta, "name") === name || keyword(meta, "property") === name)
    .map((meta) => meta.attribs.content?.trim() ?? "");
}

/** The page's link tags that have this relation. */
export function linkTags(page: HtmlPage, relation: string): Element[] {
  return elements(page, "link").filter((link) => keyword(link, "rel").split(/\s+/).includes(relation));
}

/** Script elements that a browser runs, which leaves out data and templates. */
export const programs = perPage((page): Element[] =>
  elements(page, "script").filter((script) =>
    /^$|^module$|(?:java|ecma)script$|-module$/.test(keyword(script, "type")),
  ),
);

const baseUrl = perPage((page): string => {
  const href = elements(page, "base").find((base) => "href" in base.attribs)?.attribs.href;
  return webUrl(href ?? "", page.url) ?? page.url;
});

/** An address as the page writes it, made absolute. */
export function resolve(page: HtmlPage, address: string | undefined): string | null {
  return address?.trim() ? webUrl(address, baseUrl(page)) : null;
}

/** Every element of these tags, with its ancestors. */
export function withAncestors(page: HtmlPage, ...tags: string[]): Set<AnyNode> {
  const found = new Set<AnyNode>();
  for (const element of elements(page, ...tags)) {
    for (let node: AnyNode | null = element; node && !found.has(node); node = node.parent) found.add(node);
  }
  return found;
}

import { allElements, elements, metaContents, ownText, perPage, programs, titleOf } from "./outline.ts";
import type { HtmlPage, PageSource } from "./page.ts";
import { visibleText } from "./visible-text.ts";

/**
 * What a page is made of, as text with one item a line. Its prose is left out,
 * so a page that only talks about a platform or a firewall shows none of its signs.
 */
type Markup = {
  /** Addresses of scripts, stylesheets and frames, and form actions. */
  assets: string;
  /** Addresses of images on the page's own host. */
  ownImages: string;
  /** Addresses that the page links on its own host. */
  ownLinks: string;
  /** The source of inline scripts. */
  scripts: string;
  /**
   * Ids as "#id", classes as ".class", data attributes as "[name]", meta names and script types as "<name>",
   * and custom tags as "<tag attribute>".
   */
  names: string;
  /** The texts of the last links, among which a footer credits the platform. */
  credits: string;
  generator: string;
  title: string;
};

/** Patterns, by the place where each is looked for. `headers` has lines of "name: value". */
export type Signs = Partial<Record<keyof Markup | "headers", RegExp>>;

const LAST_LINKS = 10;
const PLACES = ["generator", "title", "names", "assets", "ownImages", "ownLinks", "scripts", "credits"] as const;

export function isHtml(page: PageSource): page is HtmlPage {
  return page.$ !== null;
}

/** The text that shows one of the signs, or null. */
export function findSign(page: PageSource, signs: Signs): string | null {
  const header = signs.headers && headerLines(page).find((line) => signs.headers?.test(line));
  if (header || !isHtml(page)) return header ?? null;
  for (const place of PLACES) {
    const match = signs[place]?.exec(markupOf(page)[place]);
    if (match) return match[0].slice(0, 200);
  }
  return null;
}

function headerLines({ headers }: PageSource): string[] {
  return Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
}

const markupOf = perPage(
  (page): Markup => ({
    assets: assetsOf(page).join("\n"),
    ownImages: ownAddresses(page, "img").join("\n"),
    ownLinks: ownAddresses(page, "a").join("\n"),
    scripts: programs(page).map(ownText).join("\n"),
    names: [...namesIn(page)].join("\n"),
    credits: creditsOf(page).join("\n"),
    generator: metaContents(page, "generator").join("\n"),
    title: titleOf(page),
  }),
);

function assetsOf(page: HtmlPage): string[] {
  return elements(page, "script", "link", "iframe", "form")
    .filter(({ attribs }) => !/dns-prefetch|preconnect|canonical|alternate/i.test(attribs.rel ?? ""))
    .filter(({ attribs }) => attribs.as !== "image")
    .flatMap(({ attribs }) => attribs.src ?? attribs.href ?? attribs.action ?? attribs["data-src"] ?? []);
}

function creditsOf(page: HtmlPage): string[] {
  return elements(page, "a")
    .slice(-LAST_LINKS)
    .map((link) => visibleText(link));
}

function ownAddresses(page: HtmlPage, tag: "img" | "a"): string[] {
  const host = new URL(page.url).hostname.replace(/^www\./, "");
  return elements(page, tag)
    .flatMap(({ attribs }) => attribs.href ?? attribs["data-src"] ?? attribs.src ?? attribs.srcset ?? [])
    .filter((address) => !/^(?:[a-z]+:|\/\/)/i.test(address) || address.split("/", 3)[2]?.includes(host));
}

function namesIn(page: HtmlPage): Set<string> {
  const names = new Set<string>();
  const classLists = new Set<string>();
  for (const { name, attribs } of allElements(page)) {
    if (name.includes("-")) for (const attribute in attribs) names.add(`<${name} ${attribute}>`);
    if (name === "meta" && attribs.name) names.add(`<${attribs.name}>`);
    if (name === "script" && attribs.type) names.add(`<${attribs.type}>`);
    if (attribs.id) names.add(`#${attribs.id}`);
    if (attribs.class) classLists.add(attribs.class);
    for (const attribute in attribs) if (attribute.startsWith("data-")) names.add(`[${attribute}]`);
  }
  for (const list of classLists) for (const name of list.split(/\s+/)) names.add(`.${name}`);
  return names;
}

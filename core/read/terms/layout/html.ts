import type { CheerioAPI } from "cheerio/slim";
import { type AnyNode, type Element, isTag, isText } from "domhandler";
import { LIMITS } from "../../../base/limits.ts";
import { type Cell, joinWrappedLines, type Layout, type Line } from "./blocks.ts";

const tags = (names: string): Set<string> => new Set(names.split(" "));
const UNSEEN = tags("head script style template noscript iframe svg");
const CONTROLS = tags("nav select textarea");
const FRAMES = tags("header footer aside");
const LISTS = tags("ul ol dl");
const HEADINGS = tags("h1 h2 h3 h4 h5 h6 summary caption legend");
const BLOCKS = tags(
  "p div li dt dd tr td th table section article main blockquote pre form fieldset details figure address hr center dialog",
);
const COOKIE_BANNER = /cookie[-_]?(?:banner|bar|consent|notice|popup|modal|law|bot)|onetrust|consent[-_]?banner/i;
/** Past this length, a `<nav>` that was never closed or a wrapper with a banner's class holds the page itself. */
const LONGEST_SKIPPED = 2000;

type Place = { depth: number; isHeading: boolean; isFrame: boolean; keepsLines: boolean; cell: Cell | null };

/** Lays out what a reader sees of a page, less its menus and cookie banners. Null where it has too many lines. */
export function layOutHtml($: CheerioAPI): Layout | null {
  const page = new PageText();
  page.read($.root()[0]?.children ?? [], { depth: 0, isHeading: false, isFrame: false, keepsLines: false, cell: null });
  return page.lines.length > LIMITS.termsSentences ? null : joinWrappedLines(page.parts.join(""), page.lines);
}

class PageText {
  readonly parts: string[] = [];
  readonly lines: Line[] = [];
  private length = 0;
  private open: Line | null = null;
  private afterSoftBreak = false;
  private cell: Cell = { row: -1, column: -1 };

  read(nodes: AnyNode[], place: Place): void {
    for (const node of nodes) {
      if (isText(node)) this.readText(node.data, place);
      else if (isTag(node) && !UNSEEN.has(node.name)) this.readElement(node, place);
    }
  }

  private readElement(element: Element, place: Place): void {
    const { name } = element;
    if (name === "br") {
      this.breakLine(this.open !== null);
      return;
    }
    const isSkipped = isMenuOrBanner(element);
    const isBlock = isSkipped || BLOCKS.has(name) || LISTS.has(name) || HEADINGS.has(name) || FRAMES.has(name);
    if (isBlock) this.breakLine(false);
    const firstLine = this.lines.length;
    this.read(element.children, placeInside(element, this.enterTable(name, place)));
    if (isBlock) this.breakLine(false);
    if (isSkipped) this.dropLinesFrom(firstLine);
  }

  private enterTable(name: string, place: Place): Place {
    const { row, column } = this.cell;
    if (name === "table") this.cell = { row: -1, column: -1 };
    if (name === "tr") this.cell = { row: row + 1, column: -1 };
    if (name !== "td" && name !== "th") return place;
    this.cell = { row, column: column + 1 };
    return { ...place, cell: this.cell };
  }

  private readText(data: string, place: Place): void {
    const lines = place.keepsLines ? data.split("\n") : [data.replaceAll("\n", " ")];
    lines.forEach((line, index) => {
      if (index > 0) this.breakLine(this.open !== null);
      this.addWords(line, place);
    });
  }

  private addWords(data: string, { depth, isHeading, isFrame, cell }: Place): void {
    const words = data.trim();
    if (words !== "" && this.lines.length <= LIMITS.termsSentences) {
      const end = this.length + data.trimEnd().length;
      if (!this.open) {
        this.open = {
          start: end - words.length,
          end,
          depth,
          isHeading,
          isFrame,
          cell,
          afterSoftBreak: this.afterSoftBreak,
        };
        this.lines.push(this.open);
      }
      this.open.end = end;
      this.open.isFrame &&= isFrame;
    }
    this.append(data);
  }

  private breakLine(isSoft: boolean): void {
    if (this.open) this.append("\n");
    this.open = null;
    this.afterSoftBreak = isSoft;
  }

  private append(data: string): void {
    this.parts.push(data);
    this.length += data.length;
  }

  private dropLinesFrom(first: number): void {
    let ownText = 0;
    for (let index = first; index < this.lines.length && ownText <= LONGEST_SKIPPED; index++) {
      const line = this.lines[index];
      if (line && !line.isFrame) ownText += line.end - line.start;
    }
    if (ownText <= LONGEST_SKIPPED) this.lines.length = first;
  }
}

function isMenuOrBanner({ name, attribs }: Element): boolean {
  if (CONTROLS.has(name) || attribs.role === "navigation") return true;
  const isWrapper = name === "html" || name === "body" || name === "main";
  return !isWrapper && [attribs.id, attribs.class].some((names) => names && COOKIE_BANNER.test(names));
}

function placeInside({ name, attribs }: Element, place: Place): Place {
  if (LISTS.has(name)) return { ...place, depth: place.depth + 1 };
  if (name === "li" && place.depth === 0) return { ...place, depth: 1 };
  if (HEADINGS.has(name)) return { ...place, isHeading: true };
  if (FRAMES.has(name) || (name === "a" && attribs.href)) return { ...place, isFrame: true };
  return name === "pre" ? { ...place, keepsLines: true } : place;
}

/** A paragraph, list item, heading or table cell, as a range of its document's text. */
export type Block = {
  start: number;
  end: number;
  /** How many lists enclose it. */
  depth: number;
  isHeading: boolean;
  /** Links, headers and footers frame a page: they are judged, but do not show that its own text was read. */
  isFrame: boolean;
  cell: Cell | null;
};

/** A place in a table, counted from 0. */
export type Cell = { row: number; column: number };

export type Layout = { text: string; blocks: Block[] };

/** A block before wrapped lines are joined. A soft break is a newline or `<br>`, not a new element or a blank line. */
export type Line = Block & { afterSoftBreak: boolean };

const MARKER =
  /^(?:[-–—•·▪■●○◦►✓✗*+\uF0A7\uF0B7](?![*\d])|\(?(?:\d{1,3}(?:\\?\.\d{1,3}){0,4}|\p{L}|[ivx]{2,5})\\?[.)]\)?(?!\d|\p{L}\.)|\d{1,3}(?:\.\d{1,3}){1,4}(?=\s)|§\s?\d{1,3}\.?)\s*/iu;
const LONGEST_WRAPPED_LINE = 200;

/** The bullet or number that a text starts with, and the space after it. */
export function markerOf(text: string): string {
  return MARKER.exec(text)?.[0] ?? "";
}

/** Joins the lines that a PDF, an editor or a `<br>` broke in mid-sentence. */
export function joinWrappedLines(text: string, lines: Line[]): Layout {
  const breaks = lines.map((line, index) => kindOfBreak(text, lines[index - 1], line));
  const widths = { soft: wrapWidth(lines, breaks, true), hard: wrapWidth(lines, breaks, false) };
  const blocks: Block[] = [];
  lines.forEach((line, index) => {
    const open = blocks.at(-1);
    const isFull = lengthOf(lines[index - 1]) >= 0.8 * (line.afterSoftBreak ? widths.soft : widths.hard);
    if (open && (breaks[index] === "wrap" || (breaks[index] === "unsure" && isFull))) {
      open.end = line.end;
      open.isFrame &&= line.isFrame;
    } else {
      const { start, end, depth, isHeading, isFrame, cell } = line;
      blocks.push({ start, end, depth, isHeading, isFrame, cell });
    }
  });
  return { text, blocks };
}

/** `unsure`: a capital follows an unfinished line, as in a wrapped name, but also in a list with no bullets. */
type Break = "end" | "wrap" | "unsure";

function kindOfBreak(text: string, above: Line | undefined, below: Line): Break {
  if (!above || above.isHeading || below.isHeading || /[.:;!?|]/.test(text.charAt(above.end - 1))) return "end";
  if (above.cell?.row === 0 && above.cell !== below.cell) return "end";
  if (!below.afterSoftBreak && (above.depth > 0 || below.depth > 0)) return "end";
  const opening = text.slice(below.start, Math.min(below.end, below.start + 24));
  if (markerOf(opening) || text.slice(above.end, below.start).trim() !== "") return "end";
  if (/^[("“„]?\p{Ll}/u.test(opening)) return "wrap";
  const ending = text.slice(Math.max(above.start, above.end - 24), above.end);
  const isShouting = lengthOf(above) > 40 && !/\p{Ll}/u.test(ending + opening);
  if (below.afterSoftBreak && (isShouting || /(?:[,-]|\s\p{Ll}{1,3})$/u.test(ending))) return "wrap";
  return lengthOf(above) <= LONGEST_WRAPPED_LINE ? "unsure" : "end";
}

/** The usual length of the lines that surely wrap. Infinite where too few do for the document to be wrapped. */
function wrapWidth(lines: Line[], breaks: Break[], isSoft: boolean): number {
  const lengths = lines
    .filter((_, index) => breaks[index + 1] === "wrap" && lines[index + 1]?.afterSoftBreak === isSoft)
    .map(lengthOf)
    .sort((a, b) => a - b);
  const median = lengths[lengths.length >> 1] ?? 0;
  return lengths.length >= lines.length / 8 && median >= 30 ? median : Number.POSITIVE_INFINITY;
}

function lengthOf(line: Line | undefined): number {
  return line ? line.end - line.start : 0;
}

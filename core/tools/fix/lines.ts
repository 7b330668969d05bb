import { splitManaged } from "../../read/robots/managed.ts";

/** Changes to a file, by line number. */
export type Edits = {
  /** What takes a line's place. An empty list removes it. */
  replace?: Map<number, string[]>;
  /** What goes after a line. Line 0 is the top of the file. */
  after?: Map<number, string[]>;
  /** What goes at the end, after a blank line. */
  append?: string[];
};

/** Every untouched line stays byte for byte. New lines end as the owner's first line does. */
export function editLines(text: string, { replace, after, append = [] }: Edits): string {
  const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
  const lines = text.slice(mark.length).match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
  const end = /\r\n|\r|\n/.exec(splitManaged(text).own)?.[0] ?? "\n";
  const ended = (added: string[] = []): string[] => added.map((line) => line + end);

  const edited = lines.flatMap((line, index) => {
    const replacement = replace?.get(index + 1);
    return [...(replacement ? ended(replacement) : [line]), ...ended(after?.get(index + 1))];
  });
  const gap = append.length > 0 && edited.at(-1)?.trim() ? [""] : [];
  const all = [...ended(after?.get(0)), ...edited, ...ended([...gap, ...append])];
  const isUnended = (line: string, index: number): boolean => index < all.length - 1 && !/[\r\n]$/.test(line);
  return mark + all.map((line, index) => (isUnended(line, index) ? line + end : line)).join("");
}

/** The comment that ends a line, as a line of its own. */
export function commentOf(line: string): string[] {
  return line.includes("#") ? [line.slice(line.indexOf("#"))] : [];
}

// wouldread.yaml, in and out.

import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import { fileText, refuseLostLetters } from "../../base/file-text.ts";
import { InputError } from "../../base/input-error.ts";
import { say } from "../../base/messages/say.ts";
import { shortText } from "../../base/shorten.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { WISH_LIMITS, type WishesFile } from "./schema.ts";
import { atLine, type Place, validWishes } from "./validate.ts";

export const WISHES_FILE = "wouldread.yaml";

/** YAML that was copied from a web page has no-break spaces. One between two letters is part of a value. */
const PASTED_SPACE = /(?<![\p{L}\p{N}])\u00a0|\u00a0(?![\p{L}\p{N}])/gu;
const COMMENT = /(?<!\S)#.*/g;

export function readWishes(text: string, roster: Roster = rosterWith()): WishesFile {
  return readPlacedWishes(text, roster).file;
}

/** The same, with the line at which each wish starts. */
export function readPlacedWishes(text: string, roster: Roster): { file: WishesFile; lines: number[] } {
  if (new TextEncoder().encode(text).length > WISH_LIMITS.bytes)
    throw new InputError(say("wishes_too_large", { kilobytes: WISH_LIMITS.bytes / 1000 }));
  const { value, lineOf } = parseYaml(text);
  const file = validWishes(value, roster, lineOf);
  return { file, lines: file.wishes.map((_, index) => lineOf(["wishes", index])) };
}

export function writeWishes({ site, robots, ignore, wishes }: WishesFile): string {
  const document = new Document({ site, robots, ignore, wishes }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list): void {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

function parseYaml(text: string): { value: unknown; lineOf: (place: Place) => number } {
  const lineCounter = new LineCounter();
  const source = fileText(text).replace(/\r\n?/g, "\n").replace(PASTED_SPACE, " ");
  refuseLostLetters(source.replace(COMMENT, ""));
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const notYaml = (offset: number, problem: string): InputError => {
    const line = lineAt(offset);
    const hasBareStar = /[[,:-]\s*\*\s*(?:[\],}]|$)/.test(source.split("\n")[line - 1] ?? "");
    return atLine(
      line,
      hasBareStar ? say("wishes_bare_star") : say("wishes_not_yaml", { problem: shortText(problem) }),
    );
  };
  if (/^user-agent:/im.test(source)) throw new InputError(say("wishes_is_robots"));
  const [error] = document.errors;
  if (error) throw notYaml(error.pos[0], error.message);
  function lineOf(place: Place): number {
    const parent = document.getIn(place.slice(0, -1), true);
    const key =
      isMap(parent) &&
      parent.items.find((pair) => String(pair.key).toLowerCase() === String(place.at(-1)).toLowerCase())?.key;
    const node = key || document.getIn(place, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return place.length > 0 ? lineOf(place.slice(0, -1)) : 1;
  }
  try {
    // An alias inside its own anchor makes a loop, which JSON refuses.
    return { value: JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 100 }))), lineOf };
  } catch (failure) {
    throw notYaml(Math.max(0, source.search(/[\s[,]\*\S/) + 1), failure instanceof Error ? failure.message : "");
  }
}

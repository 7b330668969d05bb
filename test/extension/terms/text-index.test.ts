import { expect, test } from "vitest";
import { copyOf, ownWords } from "../../../extension/terms/copy.ts";
import { TextIndex } from "../../../extension/terms/text-index.ts";

/** The pieces with the found words in brackets. */
function found(pieces: string[], anchor) {
  const span = new TextIndex(pieces).find(anchor);
  if (!span) return null;
  const marked = [...pieces];
  const insert = ({ piece, offset }, sign) => {
    marked[piece] = marked[piece].slice(0, offset) + sign + marked[piece].slice(offset);
  };
  insert(span.end, "]");
  insert(span.start, "[");
  return marked.join("|");
}

test.each([
  ["in one piece", ["We say: no robots here."], { exact: "no robots" }, "We say: [no robots] here."],
  ["across elements", ["no ", "", " ", "ro", "bots."], { exact: "no robots" }, "[no || |ro|bots]."],
  ["however they are wrapped", ["  no\n\u00a0 robots "], { exact: "no robots" }, "  [no\n\u00a0 robots] "],
  ["through a soft hyphen", ["za\u00adkaz botów"], { exact: "zakaz" }, "[za\u00adkaz] botów"],
  ["after and up to an emoji", ["🤖 no 🤖!"], { exact: "no 🤖" }, "🤖 [no 🤖]!"],
  [
    "by what precedes them",
    ["a: no bots. b: no bots."],
    { exact: "no bots", prefix: "b: " },
    "a: no bots. b: [no bots].",
  ],
  [
    "by what follows them",
    ["no bots, no bots!"],
    { exact: "no bots", prefix: "gone", suffix: "!" },
    "no bots, [no bots]!",
  ],
  ["in capitals", ["x Große Bots y"], { exact: "GROSSE BOTS" }, "x [Große Bots] y"],
  ["in Greek capitals", ["x όρος y"], { exact: "ΟΡΟΣ" }, "x [όρος] y"],
  ["in Turkish capitals", ["x izinsiz alınamaz y"], { exact: "İZİNSİZ ALINAMAZ" }, "x [izinsiz alınamaz] y"],
  ["with the accent of their last letter", ["ﬁn: cafe\u0301 y"], { exact: "CAFÉ" }, "ﬁn: [cafe\u0301] y"],
  ["when all around has changed", ["x no bots y"], { exact: "no bots", prefix: "a", suffix: "b" }, "x [no bots] y"],
])("words are found %s", (_, pieces, anchor, expected) => {
  expect(found(pieces, anchor)).toBe(expected);
});

test.each(["no robot.", "no robbots", " \n"])("%j is not found in “no robots.”", (exact) => {
  expect(found(["no robots."], { exact })).toBeNull();
});

test("every copy is found once, from the one whose surroundings fit", () => {
  const spans = new TextIndex(["no bots", "b: no bots", "no bots"]).findAll({ exact: "no bots", prefix: "b:" });
  expect(spans.map(({ start }) => start.piece)).toEqual([1, 0, 2]);
});

test("a selection is put back into the document's own letters", () => {
  const paragraphs = ["Say: Große Bots", "stay out. More."].map((text) => ({ text, depth: 0, isHeading: false }));
  expect(ownWords("GROSSE BOTS\n\nSTAY OUT.", copyOf("", paragraphs))).toBe("Große Bots stay out.");
});

import type { Explanation } from "../../core/read/terms/explain.ts";
import { explanationNotes, frameRows } from "../../core/tools/export/explanation.ts";
import { inEnglish } from "../../core/tools/export/labels.ts";
import { paragraph } from "../terminal/layout.ts";
import { type Line, styled } from "../terminal/style.ts";
import { quotation } from "./evidence.ts";

const LABEL_WIDTH = 16;

export function explanationLines(explanation: Explanation): Line[] {
  const frames = explanation.frames.map((frame) =>
    frameRows(frame, inEnglish).flatMap(([label, value]) =>
      paragraph(styled(`    ${label}`.padEnd(LABEL_WIDTH), "dim"), value),
    ),
  );
  return [
    ...quotation("  ", explanation),
    ...frames.flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines)),
    ...explanationNotes(explanation).flatMap(({ message }) => paragraph("    ", styled(message, "dim"))),
  ];
}

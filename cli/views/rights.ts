import { groupBy } from "../../core/base/collections.ts";
import { say } from "../../core/base/messages/say.ts";
import { readable } from "../../core/base/readable.ts";
import type { Report, Rights } from "../../core/base/report/schema.ts";
import { CHANNELS, type Channel, type Stance, USES } from "../../core/base/report/vocabulary.ts";
import { inEnglish } from "../../core/tools/export/labels.ts";
import {
  answerLabel,
  type CellAnswer,
  cellOf,
  channelLabel,
  STANCE_SIGNS,
  stanceLabel,
  statementLabels,
  useLabel,
} from "../../core/tools/export/rights.ts";
import { heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, type Style, styled } from "../terminal/style.ts";
import { citationLines } from "./evidence.ts";

const SHOWN_OF_CHANNEL = 3;

const STANCE_STYLES: Record<Stance, Style> = {
  refused: "red",
  allowed: "green",
  partly: "yellow",
  conflict: "yellow",
  silent: "dim",
  unknown: "magenta",
};
const ANSWER_STYLES: Record<CellAnswer, Style> = {
  no: "red",
  yes: "green",
  some: "yellow",
  both: "yellow",
  unread: "magenta",
};

/** For the summary: the uses of which there is something to say. */
export function stanceRows({ rights }: Report): Span[][] {
  const said = USES.flatMap((use) => (rights && rights[use].stance !== "silent" ? [{ use, ...rights[use] }] : []));
  return said.map(({ use, stance }) => [
    useLabel(use).message,
    styled(`${STANCE_SIGNS[stance]} ${stanceLabel(stance).message}`, "bold", STANCE_STYLES[stance]),
  ]);
}

/** The channels are the rows, so that the table fits a terminal. Each one's evidence follows. */
export function rightsLines({ rights }: Report, full: boolean): Line[] {
  if (!rights) return [];
  const rows = CHANNELS.map((channel) => [
    channelLabel(channel).message,
    ...USES.map((use) => {
      const answer = cellOf(rights[use], channel)?.answer;
      return answer ? styled(answerLabel(answer).message, ANSWER_STYLES[answer]) : styled("–", "dim");
    }),
  ]);
  const stances = USES.map((use) => styled(rights[use].stance, "bold", STANCE_STYLES[rights[use].stance]));
  return [
    ...heading(say("rights_title").message),
    ...table("  ", [["", ...USES], ...rows, [styled(say("rights_stance").message, "bold"), ...stances]]),
    ...paragraph("  ", styled(say("rights_caveat").message, "dim")),
    ...CHANNELS.flatMap((channel) => channelLines(rights, channel, full)),
  ];
}

/** One statement often covers several uses, and is quoted once. */
function channelLines(rights: Rights, channel: Channel, full: boolean): Line[] {
  const cells = USES.flatMap((use) => ({ use, ...cellOf(rights[use], channel) }));
  const said = cells.flatMap(({ use, statements = [] }) => statements.map((statement) => ({ use, statement })));
  const lots = [...groupBy(said, ({ statement }) => JSON.stringify(statement)).values()];
  const shown = full ? lots : lots.slice(0, SHOWN_OF_CHANNEL);
  const title = styled(channelLabel(channel).message, "bold");
  const problem = cells.find((cell) => cell.problem)?.problem;
  const lines = shown.flatMap(([first, ...rest]) => {
    if (!first) return [];
    const uses = [first, ...rest].map(({ use }) => use).join(", ");
    const answer = statementLabels(first.statement).map(inEnglish).join(" · ");
    return [...paragraph("  ", title, ` on ${uses}: ${answer}`), ...citationLines("  ", first.statement.evidence)];
  });
  if (shown.length < lots.length)
    lines.push(styled(`  and ${lots.length - shown.length} more (--full lists them)`, "dim"));
  if (problem) lines.push(...paragraph("  ", title, `: ${readable(problem).message}`));
  return lines.length > 0 ? ["", ...lines] : [];
}

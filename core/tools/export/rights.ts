// The table of uses by channels as a person reads it, shared by the terminal, the HTML report, the CSV and the views.
import { underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Citation, Message, Report, Right, Statement } from "../../base/report/schema.ts";
import { CHANNELS, type Channel, type Stance, USES, type Use } from "../../base/report/vocabulary.ts";
import type { Translate } from "./labels.ts";
import { clauseWords } from "./review-cells.ts";

export type CellAnswer = "no" | "yes" | "some" | "both" | "unread";

/** What one channel says of one use. `problem` is why it may say more. */
export type RightsCell = { channel: Channel; answer: CellAnswer; statements: Statement[]; problem?: Message };

/** So that colour is never the only sign of a stance. */
export const STANCE_SIGNS: Record<Stance, string> = {
  refused: "✕",
  allowed: "✓",
  partly: "◐",
  conflict: "!",
  silent: "○",
  unknown: "?",
};

export function useLabel(use: Use): Message {
  return say(`rights_use_${underscored(use)}`);
}

export function stanceLabel(stance: Stance): Message {
  return say(`rights_stance_${stance}`);
}

export function channelLabel(channel: Channel): Message {
  return say(`rights_channel_${underscored(channel)}`);
}

export function answerLabel(answer: CellAnswer): Message {
  return say(`rights_answer_${answer}`);
}

/** Null where the channel was read, and nothing was found in it. */
export function cellOf({ statements: all, unread }: Right, channel: Channel): RightsCell | null {
  const statements = all.filter((statement) => statement.channel === channel);
  const problem = unread?.find((gap) => gap.channel === channel);
  if (statements.length === 0 && !problem) return null;
  return { channel, answer: answerOf(statements), statements, ...(problem && { problem }) };
}

function cellsOf(right: Right): RightsCell[] {
  return CHANNELS.flatMap((channel) => cellOf(right, channel) ?? []);
}

function answerOf(statements: Statement[]): CellAnswer {
  const sides = new Set(statements.map(({ says }) => says));
  if (sides.size === 0) return "unread";
  if (sides.size === 2) return "both";
  if (sides.has("yes")) return "yes";
  return statements.some(({ crawlers, exempts, somePaths }) => !crawlers && !exempts && !somePaths) ? "no" : "some";
}

/** What a statement says, to whom and of what. */
export function statementLabels({ says, crawlers, exempts, somePaths, note }: Statement): Message[] {
  return [
    crawlers ? say(`rights_${says}_to`, { crawlers: crawlers.join(", ") }) : answerLabel(says),
    ...(exempts ? [say("rights_but_for", { crawlers: exempts.join(", ") })] : []),
    ...(somePaths ? [say("rights_some_paths")] : []),
    ...(note ? [note] : []),
  ];
}

export function wordsOf(citation: Citation): string {
  if (citation.kind === "clause") return clauseWords(citation);
  return citation.kind === "response" ? citation.url : citation.text.trim();
}

export const RIGHTS_COLUMNS: string[] = USES.flatMap((use) => [`rights: ${use}`, `rights: ${use}, by channel`]);

/** For each use its stance, and each channel with the first evidence of each side. */
export function rightsCells({ rights }: Report, t: Translate): (string | null)[] {
  return USES.flatMap((use) => {
    const lines = rights ? cellsOf(rights[use]).map((cell) => cellText(cell, t)) : [];
    return [rights?.[use].stance ?? null, lines.join(" | ") || null];
  });
}

function cellText({ channel, answer, statements, problem }: RightsCell, t: Translate): string {
  const shown = ["no", "yes"].flatMap((side) => statements.find(({ says }) => says === side) ?? []);
  const quotes = shown.map(
    ({ evidence, crawlers }) => `“${wordsOf(evidence)}”${crawlers ? ` (${crawlers.join(", ")})` : ""}`,
  );
  const more =
    statements.length > shown.length ? [t(say("rights_more", { count: statements.length - shown.length }))] : [];
  return [`${channel}: ${answer}`, ...quotes, ...more, ...(problem ? [t(problem)] : [])].join(" · ");
}

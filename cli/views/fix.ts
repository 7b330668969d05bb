import { readable } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { splitLines } from "../../core/read/robots/records.ts";
import type { Advice, FixPlan, IntentResult } from "../../core/tools/fix/plan.ts";
import { heading, paragraph } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { snippetLines } from "./evidence.ts";

export function planView({ robotsUrl, diff, alsoPublish, outcomes, changes, takesEffect, advice }: FixPlan): Line[] {
  const asked = changes.filter(({ intended }) => intended);
  const others = changes.filter(({ intended }) => !intended);
  const unaffected = diff && others.length === 0 ? ["  No other crawler's answers change."] : [];
  return [
    styled(robotsUrl, "bold"),
    "",
    ...(diff ? splitLines(diff.trimEnd()).map(diffLine) : ["The file needs no change."]),
    ...section("To publish beside robots.txt", alsoPublish.flatMap(snippetLines)),
    ...section("What you asked for", outcomes.flatMap(outcomeLines)),
    ...section("What changes", asked.flatMap(bullet)),
    ...section("What else changes", [...others.flatMap(bullet), ...unaffected]),
    ...section("When", takesEffect.flatMap(bullet)),
    ...section("Good to know", advice.flatMap(adviceLines)),
  ];
}

function section(title: string, lines: Line[]): Line[] {
  return lines.length > 0 ? [...heading(title), ...lines] : [];
}

function bullet(said: Message): Line[] {
  return paragraph("  - ", readable(said).message);
}

function diffLine(line: string): Span {
  if (/^(---|\+\+\+|@@|\\)/.test(line)) return styled(line, "dim");
  if (line.startsWith("+")) return styled(line, "green");
  return line.startsWith("-") ? styled(line, "red") : line;
}

function outcomeLines({ met, message, reason }: IntentResult): Line[] {
  const unmet = met === null ? styled("  unknown  ", "yellow") : styled("  not met  ", "red");
  return paragraph(met ? styled("  met      ", "green") : unmet, reason ? `${message} ${reason.message}` : message);
}

function adviceLines(advice: Advice): Line[] {
  const { link, snippets, request } = advice;
  return [
    ...bullet(advice),
    ...snippets.map((snippet) => styled(`    ${snippet}`, "cyan")),
    ...(request ? paragraph("    │ ", request.message) : []),
    ...(link ? [styled(`    ${link}`, "dim")] : []),
  ];
}

import type { Diagnostic } from "../../core/audit/lint/index.ts";
import { say } from "../../core/base/messages/say.ts";
import { readable } from "../../core/base/readable.ts";
import { excerpt } from "../../core/base/shorten.ts";
import type { RobotsFile } from "../../core/read/robots/robots-file.ts";
import type { BotAnswer, BotsOverview } from "../../core/tools/fix/overview.ts";
import { counted, heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { robotsLine, severitySpan } from "./evidence.ts";

const LINES_CITED = 4;

const OPENNESS: Record<BotAnswer["site"], Span> = {
  open: styled("✓ open", "green"),
  "partly-open": styled("◐ partly open", "yellow"),
  closed: styled("✕ closed", "red"),
};

function diagnosticLines({ severity, rule, lines, fix, ...said }: Diagnostic, robots: RobotsFile): Line[] {
  return [
    "",
    ...paragraph("  ", severitySpan(severity), ` ${readable(said).message} `, styled(`[${rule}]`, "dim")),
    ...lines.slice(0, LINES_CITED).flatMap((line) => robotsLine("  ", line, excerpt(robots.lineText(line)))),
    ...(fix ? paragraph("  ", styled("Fix:", "bold", "green"), ` ${readable(fix).message}`) : []),
  ];
}

export function lintLines(name: string, robots: RobotsFile, diagnostics: Diagnostic[]): Line[] {
  const result =
    diagnostics.length === 0 ? styled("✓ Nothing to mend", "green") : counted(diagnostics.length, "remark");
  return [...heading(name, result), ...diagnostics.flatMap((diagnostic) => diagnosticLines(diagnostic, robots))];
}

function botRow({ token, operator, site, named, line }: BotAnswer): Span[] {
  const notes = [operator, named && "named in the file", line !== null && `line ${line}`].filter(Boolean);
  return [token, OPENNESS[site], styled(notes.join(", "), "dim")];
}

export function botsLines({ notice, purposes }: BotsOverview): Line[] {
  return [
    ...heading(say("agents_title").message),
    ...paragraph("  ", styled(notice.message, "dim")),
    ...purposes.flatMap(({ title, bots }) => [
      "",
      styled(`  ${title.message}`, "bold"),
      ...table("    ", bots.map(botRow)),
      ...bots.flatMap(({ caveat }) => (caveat ? paragraph("    - ", styled(caveat.message, "dim")) : [])),
    ]),
  ];
}

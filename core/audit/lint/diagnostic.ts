import type { Finding, Message } from "../../base/report/schema.ts";
import type { Severity } from "../../base/report/vocabulary.ts";
import type { LintRule } from "./rules.ts";

export type Diagnostic = Message & {
  rule: string;
  severity: Severity;
  /** The line to mark. */
  line: number;
  /** Every line of the evidence, `line` first. */
  lines: number[];
  /** The agents that it concerns. `*` stands for all that have no group, and an empty list for every reader. */
  agents: string[];
  fix: Finding["fix"];
};

/** A diagnostic that needs no other line, concerns every reader, and has no automatic fix. */
export function atLine(line: number, rule: LintRule, severity: Severity, message: Message): Diagnostic {
  return { ...message, rule, severity, line, lines: [line], agents: [], fix: null };
}

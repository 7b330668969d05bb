import { say } from "../../core/base/messages/say.ts";
import { readableAddress } from "../../core/base/readable.ts";
import type { JudgedTerms } from "../../core/base/report/bans.ts";
import type { Citation, Clause, Snippet } from "../../core/base/report/schema.ts";
import type { Basis, Severity, TermsVerdict } from "../../core/base/report/vocabulary.ts";
import { clauseLabels, statusLabel, termsLabel } from "../../core/tools/export/labels.ts";
import { paragraph } from "../terminal/layout.ts";
import { type Line, type Span, type Style, styled } from "../terminal/style.ts";

const SEVERITY_STYLES: Record<Severity, Style> = { error: "red", warning: "yellow", note: "blue" };
const TERMS_STYLES: Record<TermsVerdict, Style> = {
  ban: "red",
  restricted: "yellow",
  none: "green",
  "not-found": "bold",
  unreadable: "magenta",
};

export function severitySpan(severity: Severity): Span {
  return styled(`${say(`reports_severity_${severity}`).message}:`, "bold", SEVERITY_STYLES[severity]);
}

export function termsSpan(terms: JudgedTerms): Span {
  return styled(termsLabel(terms).message, "bold", TERMS_STYLES[terms.verdict]);
}

export function basisSpan(basis: Basis): Span {
  return styled(` (${say(`reports_basis_${basis}`).message.toLowerCase()})`, basis === "assumed" ? "yellow" : "dim");
}

function quoted(margin: string, ...spans: Span[]): Line[] {
  return paragraph(styled(`${margin}│ `, "dim"), ...spans);
}

export function quotation(margin: string, { leadIn, quote }: Pick<Clause, "leadIn" | "quote">): Line[] {
  return quoted(margin, styled(leadIn ? `${leadIn} ` : "", "dim"), styled(quote, "cyan"));
}

export function robotsLine(margin: string, line: number, text: string): Line[] {
  return quoted(margin, styled(`robots.txt line ${line}: `, "dim"), styled(text, "cyan"));
}

export function citationLines(margin: string, citation: Citation): Line[] {
  switch (citation.kind) {
    case "robots-line":
      return robotsLine(margin, citation.line, citation.text);
    case "clause":
      return [...quotation(margin, citation), ...quoted(margin, styled(readableAddress(citation.url), "dim"))];
    case "response":
      return quoted(margin, styled(`${readableAddress(citation.url)} ${statusLabel(citation.status).message}`, "dim"));
    case "signal":
      return quoted(margin, styled(citation.text, "cyan"), styled(` ${readableAddress(citation.url)}`, "dim"));
  }
}

export function snippetLines({ where, text }: Snippet): Line[] {
  return [...paragraph("  ", where.message), ...text.split("\n").map((line) => styled(`    ${line}`, "cyan"))];
}

export function clauseLines(clause: Clause, note: string): Line[] {
  const kinds = clauseLabels(clause).map(({ message }) => message);
  return [
    ...paragraph(
      "  ",
      styled(kinds.join(" · "), "bold"),
      styled(clause.heading ? ` in “${clause.heading}”` : "", "dim"),
    ),
    ...quotation("  ", clause),
    ...paragraph("  ", styled(note, "dim")),
  ];
}

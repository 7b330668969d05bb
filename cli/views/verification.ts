import type { Bundle } from "../../core/audit/bundle.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { VERSION } from "../../core/base/version.ts";
import { NO_TIME } from "../../core/evidence/exchange.ts";
import type { Verification } from "../../core/tools/bundle/verify.ts";
import { counted, heading, paragraph } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";

const LIMIT_OF_PROOF = "A replay cannot show that the site really served the saved evidence.";

export function verificationView(bundle: Bundle, result: Verification): Line[] {
  const { url, auditedAt } = bundle.report;
  const { verified, sameEngine, differences, disagreements = [], unchecked = [] } = result;
  const list = (messages: Message[]): Line[] => messages.flatMap((said) => paragraph("  - ", readable(said).message));
  const section = (title: string, messages: Message[]): Line[] =>
    messages.length > 0 ? [...heading(title), ...list(messages)] : [];
  const notes = sameEngine ? (verified ? ["The report follows from the saved evidence."] : []) : scope(bundle, result);
  return [
    ...paragraph(
      "",
      outcome(result),
      ` the audit of ${readableAddress(url)}${auditedAt === NO_TIME ? "" : ` at ${auditedAt}`}`,
    ),
    ...notes.flatMap((note) => paragraph("  ", note)),
    ...list(differences),
    ...(verified ? paragraph("  ", styled(LIMIT_OF_PROOF, "dim")) : []),
    ...section("Where today's analysis of its evidence differs", disagreements),
    ...section("Could not be checked", unchecked),
  ];
}

function outcome({ verified, sameEngine, disagreements = [] }: Verification): Span {
  if (!verified) return styled("✕ Not verified:", "bold", "red");
  if (sameEngine) return styled("✓ Verified:", "bold", "green");
  return styled(disagreements.length > 0 ? "! Differs from today's analysis:" : "~ Partly checked:", "bold", "yellow");
}

/** What was checked of a bundle that this build cannot reproduce. */
function scope({ engine, report }: Bundle, { verified, disagreements = [], unchecked = [] }: Verification): string[] {
  const maker =
    engine === VERSION
      ? "that it was made with other built-in policies"
      : `that wouldread ${engine} made it, and this is ${VERSION}`;
  const { length } = report.terms.clauses;
  const quotes =
    length === 0 ? "It quotes no clause." : `Its evidence has the ${counted(length, "clause")} that it quotes.`;
  const agreement = `Today's analysis gives the same verdicts, clauses and robots.txt${unchecked.length > 0 ? ", as far as the evidence goes" : ""}.`;
  return [
    `The bundle says ${maker}, so its report cannot be reproduced. Its reasons, requests and findings were not checked.`,
    ...(verified ? [disagreements.length > 0 ? quotes : `${quotes} ${agreement}`] : []),
  ];
}

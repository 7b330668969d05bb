import type { Bundle } from "../../core/audit/bundle.ts";
import { say } from "../../core/base/messages/say.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { NO_TIME } from "../../core/evidence/exchange.ts";
import type { Comparison } from "../../core/tools/diff/audits.ts";
import type { Change } from "../../core/tools/diff/causes.ts";
import type { MarkedWords } from "../../core/tools/diff/schema.ts";
import { changeLabel, inSections, sameLabel, withAlike } from "../../core/tools/diff/sections.ts";
import { agentLabel, clauseLabels, kindLabel, termsLabel } from "../../core/tools/export/labels.ts";
import { stanceLabel, useLabel, wordsOf } from "../../core/tools/export/rights.ts";
import { heading, paragraph, table } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { quotation } from "./evidence.ts";

export function comparisonView(before: Bundle, after: Bundle, { changes, caveats, compared }: Comparison): Line[] {
  const withCause = before.engine !== after.engine;
  return [
    ...table("", [sideOf("Old", before), sideOf("New", after)]),
    ...caveats.flatMap(({ message }) => paragraph(styled("note: ", "yellow"), message)),
    ...(changes.length > 0 ? [] : [...heading("No change found"), ...paragraph("  ", sameLabel(compared).message)]),
    ...inSections(changes).flatMap((section) => [
      ...heading(section.title.message),
      ...withAlike(section.changes).flatMap(({ change, alike }) => [
        ...changeLines(change, withCause ? styled(`  (${say(`diff_cause_${change.cause}`).message})`, "dim") : ""),
        ...remark(alike),
      ]),
    ]),
  ];
}

function sideOf(name: string, { report: { url, auditedAt }, engine }: Bundle): Span[] {
  return [
    styled(name, "bold"),
    readableAddress(url),
    auditedAt === NO_TIME ? "" : auditedAt,
    styled(`wouldread ${engine}`, "dim"),
  ];
}

function changeLines(change: Change, cause: Span): Line[] {
  const title = (name: string, rest: string): Line[] => paragraph("  ", styled(name, "bold"), rest, cause);
  const turn = (name: string, was: Message, now: Message): Line[] => title(name, `: ${was.message} → ${now.message}`);
  const tags = (labels: Message[]): string => labels.map(({ message }) => ` · ${message}`).join("");
  switch (change.kind) {
    case "verdict":
    case "agent":
    case "policy": {
      const trigger = "trigger" in change ? change.trigger : undefined;
      const [was, now] = [
        agentLabel({ verdict: change.before, trigger }),
        agentLabel({ verdict: change.after, trigger }),
      ];
      return [...turn(change.crawler, was, now), ...remark("reason" in change ? change.reason : null)];
    }
    case "terms": {
      if (change.before === change.after) return title("", readable(change).message);
      const [was, now] = [termsLabel({ verdict: change.before }), termsLabel({ verdict: change.after })];
      return [...turn("Terms", was, now), ...remark(change.reason)];
    }
    case "right":
      return [
        ...turn(useLabel(change.use).message, stanceLabel(change.before), stanceLabel(change.after)),
        ...remark(change.reason),
        ...(["removed", "added"] as const).flatMap((way) =>
          change[way].flatMap((citation) =>
            markedLines([{ text: wordsOf(citation), change: way }, { text: ` ${readableAddress(citation.url)}` }]),
          ),
        ),
      ];
    case "clause":
    case "reworded":
      return [
        ...title(
          changeLabel(change).message,
          `${tags(clauseLabels(change.clause))} · ${readableAddress(change.clause.url)}`,
        ),
        ...(change.words ? markedLines(change.words) : quotation("  ", change.clause)),
        ...remark("note" in change ? change.note : null),
      ];
    case "text": {
      const labels = change.marked ? [...change.marked.map(kindLabel), say("reports_missed_clause")] : [];
      const place = (change.heading ? `“${change.heading}” in ` : "") + readableAddress(change.url);
      return [...title(changeLabel(change).message, `${tags(labels)} · ${place}`), ...markedLines(change.words)];
    }
    default:
      return title("", readable(change).message);
  }
}

function remark(said: Message | null | undefined): Line[] {
  return said ? paragraph("    ", styled(readable(said).message, "dim")) : [];
}

/** The marks of `git diff --word-diff`, which need no colour. */
function markedLines(words: MarkedWords): Line[] {
  const spans = words.map(({ text, change }) => {
    if (!change) return text;
    return change === "added" ? styled(`{+${text}+}`, "green") : styled(`[-${text}-]`, "red");
  });
  return paragraph(styled("  │ ", "dim"), ...spans);
}

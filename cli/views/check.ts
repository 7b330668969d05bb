import { readable, readableAddress } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import type { Check } from "../../core/tools/wishes/check.ts";
import type { WishResult } from "../../core/tools/wishes/judge.ts";
import type { Sources } from "../check/annotations.ts";
import { counted, heading, paragraph } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { citationLines, severitySpan } from "./evidence.ts";

const MARGIN = " ".repeat(11);
const MOST_NAMED = 20;
const MOST_CITED = 3;

function metSpan(met: boolean | null): Span {
  if (met === null) return styled("  unknown  ", "yellow");
  return met ? styled("  met      ", "green") : styled("  not met  ", "red");
}

function allOf(crawlers: string[]): string {
  return crawlers.length > MOST_NAMED
    ? `${crawlers.length} crawlers in all, which --json lists.`
    : `All of them: ${crawlers.join(", ")}`;
}

function wishLines({ met, description, gaps, notes }: WishResult): Line[] {
  return [
    ...paragraph(metSpan(met), description.message),
    ...gaps.flatMap((gap) => [
      ...paragraph(MARGIN, readable(gap).message),
      ...(gap.crawlers.every((name) => gap.message.includes(name))
        ? []
        : paragraph(MARGIN, styled(allOf(gap.crawlers), "dim"))),
      ...gap.evidence
        .filter((citation) => !("text" in citation && gap.message.includes(citation.text)))
        .slice(0, MOST_CITED)
        .flatMap((citation) => citationLines(MARGIN, citation)),
    ]),
    ...notes.flatMap(({ message }) => paragraph(MARGIN, styled(message, "dim"))),
  ];
}

/** For a fix: the wishes as its draft would meet them. */
export function wishesLines(results: WishResult[]): Line[] {
  return results.length > 0 ? [...heading("Your wishes, with the draft"), ...results.flatMap(wishLines)] : [];
}

function changesLines(base: string, changes: Check["changes"]): Line[] {
  const bullet = (said: Message): Line[] => paragraph("  - ", readable(said).message);
  const none = changes ? "  No crawler's answers differ." : "  robots.txt could not be read, so nothing was compared.";
  return [...heading(`Since ${base}`), ...(changes?.summary.length ? changes.summary.flatMap(bullet) : [none])];
}

export function tallyOf({ wishes, remarks }: Check): string {
  const count = (met: boolean | null): number => wishes.filter((wish) => wish.met === met).length;
  const parts = [
    `${count(true)} of ${counted(wishes.length, "wish", "wishes")} met`,
    count(false) > 0 && `${count(false)} not met`,
    count(null) > 0 && `${count(null)} unknown`,
    remarks.length > 0 && counted(remarks.length, "remark"),
  ];
  return `${parts.filter(Boolean).join(", ")}.`;
}

function subjectOf({ site }: Check, { robots }: Sources): string {
  if (site === null) return `${robots}, offline`;
  return robots ? `${readableAddress(site)}, with ${robots} in place of its robots.txt` : readableAddress(site);
}

export function checkLines(check: Check, sources: Sources, hasPassed: boolean): Line[] {
  const { wishes, remarks, changes } = check;
  return [
    styled(subjectOf(check, sources), "bold"),
    "",
    ...wishes.flatMap(wishLines),
    ...(remarks.length > 0 ? heading("Remarks on robots.txt") : []),
    ...remarks.flatMap((remark) =>
      paragraph(
        "  ",
        severitySpan(remark.severity),
        ` Line ${remark.line}: ${readable(remark).message} `,
        styled(`[${remark.rule}]`, "dim"),
      ),
    ),
    ...(sources.base === undefined ? [] : changesLines(sources.base, changes)),
    "",
    [hasPassed ? styled("✓ Passed.", "bold", "green") : styled("✕ Failed.", "bold", "red"), ` ${tallyOf(check)}`],
  ];
}

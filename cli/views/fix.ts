import { readable } from "../../core/base/readable.ts";
import type { Message } from "../../core/base/report/schema.ts";
import { splitLines } from "../../core/read/robots/records.ts";
import type { Advice, FixPlan, IntentResult } from "../../core/tools/fix/plan.ts";
import { type Publish, platformLabel } from "../../core/tools/fix/publish/index.ts";
import { heading, paragraph } from "../terminal/layout.ts";
import { type Line, type Span, styled } from "../terminal/style.ts";
import { snippetLines } from "./evidence.ts";

export function planView(plan: FixPlan): Line[] {
  const { robotsUrl, diff, publish, managed, alsoPublish, outcomes, changes, takesEffect, advice } = plan;
  const asked = changes.filter(({ intended }) => intended);
  const others = changes.filter(({ intended }) => !intended);
  const unchanged = outcomes.some(({ met }) => met === false)
    ? "The file stays as it is."
    : "The file needs no change.";
  const unaffected = diff && others.length === 0 ? ["  No other crawler's answers change."] : [];
  return [
    styled(robotsUrl, "bold"),
    "",
    ...(diff ? splitLines(diff.trimEnd()).map(diffLine) : [unchanged]),
    ...section("Cloudflare's lines", managed ? [...bullet(managed), ...linkLines(managed.link)] : []),
    ...section("To publish beside robots.txt", alsoPublish.flatMap(snippetLines)),
    ...section("What you asked for", outcomes.flatMap(outcomeLines)),
    ...section("What changes", asked.flatMap(bullet)),
    ...section("What else changes", [...others.flatMap(bullet), ...unaffected]),
    ...section("When", takesEffect.flatMap(bullet)),
    ...section("Good to know", advice.flatMap(adviceLines)),
    ...section(
      `To publish it on ${platformLabel(publish.platform).message}`,
      diff && publish.platform !== "file" ? publishLines(publish) : [],
    ),
  ];
}

/** What the command says last: which files it wrote, or how to get them. */
export function savingHints(
  { robotsUrl, diff, publish }: FixPlan,
  files: { output?: string; publish?: string; json?: boolean },
): string[] {
  const isPlain = publish.fileName === "robots.txt";
  const platform = platformLabel(publish.platform).message;
  const wrote = (file: string, what: string): string =>
    `Wrote ${file}. ${isPlain ? `Publish it as ${robotsUrl}` : what}`;
  const written = [
    ...(files.output ? [wrote(files.output, "It is the plain file.")] : []),
    ...(files.publish ? [wrote(files.publish, `It is in the form for ${platform}.`)] : []),
  ];
  if (!diff || files.json || files.publish || (isPlain && files.output)) return written;
  const name = publish.fileName?.split("/").at(-1) ?? "robots.txt";
  const hint = isPlain
    ? "To save the whole draft, add: --output robots.txt"
    : `To save it for ${platform}, add: --publish ${name}`;
  return [...written, "", hint];
}

function publishLines({ steps, notes, link }: Publish): Line[] {
  return [
    ...steps.flatMap(({ message }, index) => paragraph(`  ${index + 1}. `, message)),
    ...notes.flatMap(bullet),
    ...linkLines(link),
  ];
}

function linkLines(link: string | null): Line[] {
  return link ? [styled(`    ${link}`, "dim")] : [];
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

function outcomeLines({ met, reason, ...said }: IntentResult): Line[] {
  const text = [said, ...(reason ? [reason] : [])].map((one) => readable(one).message).join(" ");
  const unmet = met === null ? styled("  unknown  ", "yellow") : styled("  not met  ", "red");
  return paragraph(met ? styled("  met      ", "green") : unmet, text);
}

function adviceLines(advice: Advice): Line[] {
  const { link, snippets, request } = advice;
  return [
    ...bullet(advice),
    ...snippets.map((snippet) => styled(`    ${snippet}`, "cyan")),
    ...(request ? paragraph("    │ ", request.message) : []),
    ...linkLines(link),
  ];
}

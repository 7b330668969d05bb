import { extname } from "node:path";
import { readableAddress } from "../../core/base/readable.ts";
import { streamCsv } from "../../core/tools/export/csv.ts";
import { htmlReport, streamHtmlReport } from "../../core/tools/export/html-report.ts";
import { inEnglish } from "../../core/tools/export/labels.ts";
import type { SiteOutcome } from "../../core/tools/export/outcome.ts";
import { UsageError } from "../exit.ts";
import { safeJson } from "../terminal/safe-text.ts";
import { type Line, plain, render, styled } from "../terminal/style.ts";
import { reportLines, siteRow, siteRowsHeader } from "../views/report.ts";

export const FORMATS = ["text", "json", "jsonl", "csv", "html"] as const;
export type Format = (typeof FORMATS)[number];

export type FormatOptions = { format?: Format; json?: boolean; output?: string; full?: boolean };

const BY_ENDING: Record<string, Format> = {
  ".txt": "text",
  ".json": "json",
  ".jsonl": "jsonl",
  ".ndjson": "jsonl",
  ".csv": "csv",
  ".html": "html",
  ".htm": "html",
};

/** The one of a command's formats that its flags, or its output's name, ask for. */
export function formatAmong<Own extends Format>(own: readonly Own[], { format, json, output }: FormatOptions): Own {
  const asked = json ? "json" : (format ?? (output ? BY_ENDING[extname(output).toLowerCase()] : "text"));
  const found = own.find((one) => one === asked);
  if (!found) throw new UsageError(`The name ${output} does not tell the format. Add --format ${own.join("|")}.`);
  return found;
}

export function chosenFormat(options: FormatOptions, several: boolean): Format {
  return options.json && several ? "jsonl" : formatAmong(FORMATS, options);
}

type Outcomes = AsyncIterable<SiteOutcome>;

function jsonOf(outcome: SiteOutcome, indent?: number): string {
  return safeJson("report" in outcome ? outcome.report : { url: outcome.url, error: outcome.error }, indent);
}

async function* each(outcomes: Outcomes, format: (outcome: SiteOutcome) => string): AsyncGenerator<string> {
  for await (const outcome of outcomes) yield format(outcome);
}

async function* jsonArray(outcomes: Outcomes): AsyncGenerator<string> {
  let count = 0;
  yield "[";
  yield* each(outcomes, (outcome) => `${count++ === 0 ? "" : ","}\n${jsonOf(outcome)}`);
  yield "\n]\n";
}

function nameOf({ listed }: SiteOutcome): string {
  return listed?.name ? `  ${listed.name}` : "";
}

async function* asText(
  outcomes: Outcomes,
  several: boolean,
  { output, full = false }: FormatOptions,
): AsyncGenerator<string> {
  const text = (lines: Line[]): string =>
    lines.map((line) => `${output ? plain(line) : render(line, process.stdout)}\n`).join("");
  if (several && !full) {
    yield text([siteRowsHeader()]);
    yield* each(outcomes, (outcome) => text([[siteRow(outcome), nameOf(outcome)].flat()]));
    return;
  }
  yield* each(outcomes, (outcome) => {
    const body =
      "report" in outcome ? reportLines(outcome.report, full) : [`${readableAddress(outcome.url)}: ${outcome.error}`];
    return text([...(outcome.listed?.name ? [styled(outcome.listed.name, "bold")] : []), ...body, ""]);
  });
}

/** The output, a site at a time, so that a long list never piles up in memory. `headers` are the list's own. */
export function formatted(
  outcomes: Outcomes,
  several: boolean,
  headers: string[],
  options: FormatOptions & { format: Format },
): AsyncIterable<string> {
  const html = { appendix: options.full };
  switch (options.format) {
    case "text":
      return asText(outcomes, several, options);
    case "json":
      return several ? jsonArray(outcomes) : each(outcomes, (outcome) => `${jsonOf(outcome, 2)}\n`);
    case "jsonl":
      return each(outcomes, (outcome) => `${jsonOf(outcome)}\n`);
    case "csv":
      return streamCsv(outcomes, inEnglish, headers);
    case "html":
      return several ? streamHtmlReport(outcomes, html) : each(outcomes, (outcome) => htmlReport([outcome], html));
  }
}

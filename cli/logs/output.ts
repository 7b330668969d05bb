import { logReportHtml } from "../../core/tools/export/html/log-page.ts";
import type { LogReport } from "../../core/tools/logs/log-report.ts";
import type { FormatOptions } from "../audit/formats.ts";
import { writeFileSafely } from "../files.ts";
import { write } from "../terminal/output.ts";
import { safeJson } from "../terminal/safe-text.ts";
import { plain, render } from "../terminal/style.ts";
import { logLines } from "../views/log.ts";

export const LOG_FORMATS = ["text", "json", "html"] as const;

type LogFormat = (typeof LOG_FORMATS)[number];

export function formattedLog(
  report: LogReport,
  format: LogFormat,
  { output, full = false, robots }: FormatOptions & { robots: string },
): string {
  if (format === "json") return `${safeJson(report, 2)}\n`;
  if (format === "html") return logReportHtml(report, { robots });
  return logLines(report, full)
    .map((line) => `${output ? plain(line) : render(line, process.stdout)}\n`)
    .join("");
}

/** A file that cannot be written is refused before the log is read. */
export async function deliver(make: () => Promise<string>, output: string | undefined): Promise<void> {
  async function* content(): AsyncGenerator<string> {
    yield await make();
  }
  return output ? writeFileSafely(output, content()) : write(await make());
}

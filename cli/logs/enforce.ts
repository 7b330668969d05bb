import { type Command, Option } from "commander";
import { shortList } from "../../core/base/shorten.ts";
import { candidatesIn } from "../../core/tools/logs/enforce/candidates.ts";
import { type Enforcement, type EnforceOptions, enforce } from "../../core/tools/logs/enforce/index.ts";
import { SERVERS, type Server } from "../../core/tools/logs/enforce/write.ts";
import type { LogReport } from "../../core/tools/logs/log-report.ts";
import { oneOf } from "../options.ts";
import { printError, warn } from "../terminal/output.ts";
import { safeJson } from "../terminal/safe-text.ts";

export type EnforceFlags = { enforce?: Server; turnAway?: string[]; json?: boolean };

function names(typed: string, earlier: string[] = []): string[] {
  return [...earlier, ...typed.split(",").flatMap((name) => name.trim() || [])];
}

export function defineEnforcing(command: Command): void {
  const rule = `print a rule that turns away those that break robots.txt: ${SERVERS.join(", ")}`;
  command
    .addOption(
      new Option("--enforce <server>", rule)
        .argParser((typed) => oneOf(SERVERS, typed))
        .conflicts(["format", "output"]),
    )
    .option("--turn-away <names>", "with --enforce: these crawlers instead (repeatable)", names)
    .hook("preAction", () => {
      const flags = command.opts<EnforceFlags>();
      if (flags.turnAway && !flags.enforce) command.error("error: --turn-away needs --enforce.");
    });
}

function explain(report: LogReport, { rule, crawlers, warnings, notes }: Enforcement): void {
  for (const { message } of warnings) warn(message);
  const others = candidatesIn(report).flatMap(({ name, isDefault }) =>
    isDefault || crawlers.includes(name) ? [] : name,
  );
  if (rule !== null) printError(`The rule is for ${crawlers.join(", ")}.`);
  printError(...notes.map(({ message }) => message));
  if (others.length > 0)
    printError(`Others fetched what the file refuses them. --turn-away can name them: ${shortList(others)}`);
}

/** The output under --enforce: the rule alone, so that it can go straight into a file, or the JSON with it. */
export function enforcedLog(
  report: LogReport,
  { enforce: server, turnAway, json }: EnforceFlags,
  site: Omit<EnforceOptions, "server" | "names">,
): string | undefined {
  if (!server) return undefined;
  const enforcement = enforce(report, { ...site, server, names: turnAway });
  if (json) return `${safeJson({ ...report, enforcement }, 2)}\n`;
  explain(report, enforcement);
  return enforcement.rule ?? "";
}

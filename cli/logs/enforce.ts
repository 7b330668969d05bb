import { type Command, Option } from "commander";
import { shortList } from "../../core/base/shorten.ts";
import { candidatesIn } from "../../core/tools/logs/enforce/candidates.ts";
import { type Enforcement, type EnforceOptions, enforce } from "../../core/tools/logs/enforce/index.ts";
import { SERVERS, type Server } from "../../core/tools/logs/enforce/write.ts";
import type { LogReport } from "../../core/tools/logs/log-report.ts";
import { oneOf } from "../options.ts";
import { printError, warn, write } from "../terminal/output.ts";

export type EnforceFlags = { enforce?: Server; turnAway?: string[] };

function names(typed: string, earlier: string[] = []): string[] {
  return [...earlier, ...typed.split(",").flatMap((name) => name.trim() || [])];
}

export function defineEnforcing(command: Command): void {
  const rule = `print a rule that turns away those that break robots.txt: ${SERVERS.join(", ")}`;
  command
    .addOption(new Option("--enforce <server>", rule).argParser((typed) => oneOf(SERVERS, typed)))
    .option("--turn-away <names>", "with --enforce: these crawlers instead (repeatable)", names)
    .hook("preAction", () => {
      const flags = command.opts<EnforceFlags>();
      if (flags.turnAway && !flags.enforce) command.error("error: --turn-away needs --enforce.");
    });
}

export function enforcementFor(
  report: LogReport,
  { enforce: server, turnAway }: EnforceFlags,
  site: Omit<EnforceOptions, "server" | "names">,
): Enforcement | undefined {
  return server && enforce(report, { ...site, server, names: turnAway });
}

/** Standard output gets the rule alone, so that it can go straight into a file. */
export async function printEnforcement(
  report: LogReport,
  { rule, crawlers, warnings, notes }: Enforcement,
): Promise<void> {
  if (rule !== null) await write(rule);
  for (const { message } of warnings) warn(message);
  const others = candidatesIn(report).flatMap(({ name, isDefault }) =>
    isDefault || crawlers.includes(name) ? [] : name,
  );
  printError(
    ...(rule === null ? [] : [`The rule is for ${crawlers.join(", ")}.`]),
    ...notes.map(({ message }) => message),
    ...(others.length > 0
      ? [`Others fetched what the file refuses them. --turn-away can name them: ${shortList(others)}`]
      : []),
  );
}

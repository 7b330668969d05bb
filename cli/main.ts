#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { CRAWLER_NAMES } from "../core/base/report/vocabulary.ts";
import { VERSION } from "../core/base/version.ts";
import { COMMANDS } from "./command-list.ts";
import { EXIT, isBadInput, messageOf, UsageError } from "./exit.ts";
import { printError } from "./terminal/output.ts";
import { safeText } from "./terminal/safe-text.ts";
import { clearStatus } from "./terminal/status.ts";
import { styled } from "./terminal/style.ts";

/** Only the subcommand that was named is loaded, so that `--help` and `audit` start quickly. */
async function programFor(args: string[]): Promise<Command> {
  const program = new Command("wouldread")
    .description(`Shows whether ${CRAWLER_NAMES.join(", ")} and other crawlers would read a site.`)
    .version(VERSION)
    .addHelpText("after", "\nStart with:\n  wouldread audit shop.example")
    .configureOutput({ outputError: (text, write) => write(text.split("\n").map(safeText).join("\n")) })
    .showHelpAfterError("Add --help to see the options.")
    .exitOverride();
  const named = args[0] === "help" ? args[1] : args[0];
  for (const { name, summary, load } of COMMANDS) {
    const command = program.command(name).description(summary);
    if (name === named) (await load()).define(command);
  }
  return program;
}

function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (isBadInput(error)) {
    printError([styled("error:", "red"), ` ${messageOf(error)}`]);
    if (error instanceof UsageError && error.hint) printError(error.hint);
    return EXIT.badInput;
  }
  const details = error instanceof Error ? (error.stack ?? error.message) : String(error);
  printError("wouldread met a fault of its own:", ...details.split("\n"));
  return EXIT.ownFault;
}

// Exit codes are set, not forced, because process.exit() would cut off output that a pipe has not yet taken.
try {
  const args = process.argv.slice(2);
  await (await programFor(args)).parseAsync(args, { from: "user" });
} catch (error) {
  process.exitCode = exitCodeFor(error);
} finally {
  clearStatus();
}

import type { Command } from "commander";
import type { Bundle } from "../../core/audit/bundle.ts";
import { InputError } from "../../core/base/input-error.ts";
import { readBundle } from "../../core/tools/bundle/read.ts";
import { diffBundles } from "../../core/tools/diff/audits.ts";
import { EXIT, UsageError } from "../exit.ts";
import { readText, STANDARD_INPUT } from "../files.ts";
import { printAll, printJson } from "../terminal/output.ts";
import { comparisonView } from "../views/changes.ts";

/** With two files, an error has to say which. */
async function bundleIn(file: string): Promise<Bundle> {
  const text = await readText(file);
  try {
    return readBundle(text);
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`${file}: ${error.message}`) : error;
  }
}

async function diff(older: string, newer: string, { json }: { json?: boolean }): Promise<void> {
  if (older === STANDARD_INPUT && newer === STANDARD_INPUT)
    throw new UsageError("Only one of the two bundles can come from standard input.");
  const [before, after] = [await bundleIn(older), await bundleIn(newer)];
  const comparison = await diffBundles(before, after);
  if (comparison.changes.length > 0) process.exitCode = EXIT.failed;
  return json ? printJson(comparison) : printAll(comparisonView(before, after, comparison));
}

export function define(command: Command): void {
  command
    .argument("<old>", "a bundle from `audit --save` or from the extension")
    .argument("<new>", "a later one")
    .option("--json", "print the changes as JSON")
    .addHelpText("after", "\nExits with 1 where anything changed. [-Removed-] and {+added+} words are marked so.")
    .action(diff);
}

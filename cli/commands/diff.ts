import type { Command } from "commander";
import type { Bundle } from "../../core/audit/bundle.ts";
import { readBundle } from "../../core/tools/bundle/read.ts";
import { diffBundles } from "../../core/tools/diff/audits.ts";
import { EXIT, naming } from "../exit.ts";
import { readText } from "../files.ts";
import { printAll, printJson } from "../terminal/output.ts";
import { comparisonView } from "../views/changes.ts";

function bundleIn(file: string): Promise<Bundle> {
  return naming(file, async () => readBundle(await readText(file)));
}

async function diff(older: string, newer: string, { json }: { json?: boolean }): Promise<void> {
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

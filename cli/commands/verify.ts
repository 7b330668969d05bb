import type { Command } from "commander";
import { readBundle } from "../../core/tools/bundle/read.ts";
import { verifyBundle } from "../../core/tools/bundle/verify.ts";
import { EXIT } from "../exit.ts";
import { readText } from "../files.ts";
import { printAll, printJson } from "../terminal/output.ts";
import { verificationView } from "../views/verification.ts";

async function verify(file: string, { json, strict }: { json?: boolean; strict?: boolean }): Promise<void> {
  const bundle = readBundle(await readText(file));
  const result = await verifyBundle(bundle);
  if (!result.verified || (strict && result.disagreements?.length)) process.exitCode = EXIT.failed;
  return json ? printJson(result) : printAll(verificationView(bundle, result));
}

export function define(command: Command): void {
  command
    .argument("<file>", "a bundle from `audit --save` or from the extension")
    .option("--strict", "fail also where today's analysis of another version's evidence differs")
    .option("--json", "print the result as JSON")
    .action(verify);
}

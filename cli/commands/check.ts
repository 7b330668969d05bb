import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { check } from "../../core/tools/wishes/check.ts";
import { WISHES_FILE } from "../../core/tools/wishes/file.ts";
import { IGNORABLE_RULES, UNCHECKED_RULE } from "../../core/tools/wishes/validate.ts";
import { annotationsOf } from "../check/annotations.ts";
import { githubCommand } from "../check/github.ts";
import { sarifLog } from "../check/sarif.ts";
import { loadWishes } from "../check/wishes-file.ts";
import { EXIT, UsageError } from "../exit.ts";
import { writeFileSafely } from "../files.ts";
import { clientFor, type HeaderOptions, headerOption, headersOf } from "../network.ts";
import { ignoreOption, paceOption } from "../options.ts";
import { refuseOverwriting } from "../overwriting.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { readDraft } from "../robots/source.ts";
import { printAll, printError, printJson } from "../terminal/output.ts";
import { safeJson, shellWord } from "../terminal/safe-text.ts";
import { showStatus } from "../terminal/status.ts";
import { checkLines, tallyOf } from "../views/check.ts";

const FORMATS = ["text", "json", "github", "sarif"] as const;

type Options = HeaderOptions &
  PolicyOptions & {
    site?: string;
    robots?: string;
    offline?: boolean;
    base?: string;
    ignore?: string[];
    strict?: boolean;
    probeAgents?: boolean;
    sameOrigin?: boolean;
    pace?: number;
    json?: boolean;
    format?: (typeof FORMATS)[number];
    sarif?: string;
  };

async function checkWishes(named: string | undefined, options: Options): Promise<void> {
  if (named === undefined && !existsSync(WISHES_FILE))
    throw new UsageError(`There is no ${WISHES_FILE} here. See an example with: wouldread check --help`);
  const path = named ?? WISHES_FILE;
  const policies = await ownPolicies(options);
  const { file, lines } = await loadWishes(path, rosterWith(policies));
  // A site that is named here is checked as it is, with its own robots.txt.
  const robots = options.robots ?? (options.site === undefined ? file.robots : undefined);
  const site = options.offline ? undefined : (options.site ?? file.site);
  if (options.offline && robots === undefined) throw new UsageError("--offline needs a robots.txt file. Add --robots.");
  await refuseOverwriting("--sarif", options.sarif, [path, robots, options.base, ...(options.policy ?? [])]);
  const ignore = [...(file.ignore ?? []), ...(options.ignore ?? [])];
  const result = await check(
    { site, ignore, wishes: file.wishes },
    {
      robotsTxt: robots === undefined ? undefined : await readDraft(robots),
      base: options.base === undefined ? undefined : await readDraft(options.base),
      policies,
      fetch: site === undefined ? undefined : clientFor(site),
      headers: headersOf(options),
      probeAgents: options.probeAgents,
      sameOrigin: options.sameOrigin,
      paceMs: options.pace,
      onProgress: ({ fetching }) => fetching && showStatus(`Fetching ${fetching}`),
    },
  );
  const failing = { unchecked: !ignore.includes(UNCHECKED_RULE), remarks: options.strict ?? false };
  const hasPassed = result.passed && !(failing.remarks && result.remarks.some(({ severity }) => severity !== "note"));
  if (!hasPassed) process.exitCode = EXIT.failed;

  const sources = { wishes: path, lines, robots, base: options.base };
  const annotations = annotationsOf(result, sources, failing);
  if (options.sarif) await writeFileSafely(options.sarif, `${safeJson(sarifLog(annotations), 2)}\n`);
  if (options.json || options.format === "json") return printJson(result);
  if (options.format === "sarif") return printJson(sarifLog(annotations));
  if (options.format === "github") return printAll([...annotations.map(githubCommand), tallyOf(result)]);
  await printAll(checkLines(result, sources, hasPassed));
  if (result.wishes.some(({ mendable }) => mendable))
    printError(`To write the change: wouldread fix ${file.site ? "" : "SITE "}--wishes ${shellWord(path)}`);
  if (failing.unchecked && result.wishes.some(({ met }) => met === null))
    printError(`To let an unknown wish pass, add: --ignore ${UNCHECKED_RULE}`);
}

const EXAMPLES = `
A ${WISHES_FILE}:
  site: shop.example
  robots: public/robots.txt
  wishes:
    - { purpose: ai-training, allowed: false }
    - { crawlers: [Googlebot], paths: [/, /products/pot], allowed: true }
    - { crawlers: [Bingbot], delay: 10 }
    - { indexed: true }
    - { use: mining, allowed: false }
    - { terms: ban }

Examples:
  wouldread check
  wouldread check --offline --base old-robots.txt --format github
  wouldread check --site https://shop.example`;

export function define(command: Command): void {
  command
    .argument("[file]", `a file of wishes (default: ${WISHES_FILE})`)
    .option("--site <site>", "check this site and its live robots.txt, in place of what the file names")
    .option("--robots <file>", "check this robots.txt, in place of the one that the file names")
    .addOption(new Option("--offline", "check the robots.txt file alone, and send nothing").conflicts("site"))
    .option("--base <file>", "show which answers differ from this older robots.txt")
    .addOption(ignoreOption(IGNORABLE_RULES))
    .option("--strict", "also exit with 1 if linting finds a problem or a warning")
    .option("--probe-agents", "also ask for the homepage with the User-Agent of each of the four")
    .addOption(policyOption())
    .addOption(headerOption())
    .option("--same-origin", "fetch nothing from another origin")
    .addOption(paceOption())
    .addOption(new Option("--json", "print the result as JSON").conflicts("format"))
    .addOption(new Option("--format <format>", "the format of the output").choices(FORMATS))
    .option("--sarif <file>", "also write the result to this file as SARIF")
    .addHelpText("after", EXAMPLES)
    .action(checkWishes);
}

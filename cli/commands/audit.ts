import { existsSync, statSync } from "node:fs";
import { type Command, Option } from "commander";
import { checkProbes } from "../../core/audit/survey/probes.ts";
import { LIMITS } from "../../core/base/limits.ts";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { siteUrl, typedUrl } from "../../core/base/site-url.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { namesHost } from "../../core/read/lists/address.ts";
import { headersOf, type ListedSite, onceEach } from "../../core/read/lists/listed.ts";
import { readSiteList } from "../../core/read/lists/read-list.ts";
import { auditedOf, type SiteOutcome } from "../../core/tools/export/outcome.ts";
import { failureOf, redirectOf } from "../../core/tools/export/reach.ts";
import { Batch, type BatchOptions, INTERRUPTED } from "../audit/batch.ts";
import { savingTo } from "../audit/evidence.ts";
import { type Expectation, expectation, unmet, withKnownNames } from "../audit/expectations.ts";
import { chosenFormat, FORMATS, type FormatOptions, formatted } from "../audit/formats.ts";
import { type Auditor, auditorFor, type RunOptions } from "../audit/one.ts";
import { EXIT, naming, UsageError } from "../exit.ts";
import { readBytes, STANDARD_INPUT, writeFileSafely } from "../files.ts";
import { headerOption } from "../network.ts";
import { each, paceOption, wholeNumber } from "../options.ts";
import { refuseOverwriting, replaceEachOther } from "../overwriting.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { warnOfSkipped } from "../sources.ts";
import { printError, warn, write } from "../terminal/output.ts";
import { styled } from "../terminal/style.ts";

type Options = RunOptions & FormatOptions & BatchOptions & { sites?: string; expect?: Expectation[] };

/** `sites.txt` would pass for a host name, and a typing mistake in it should not be audited. */
function isListFile(argument: string): boolean {
  if (namesHost(argument)) return existsSync(argument) && statSync(argument).isFile();
  return argument === STANDARD_INPUT || existsSync(argument) || /\.(txt|csv|tsv|xml|gz|xlsx?)$/i.test(argument);
}

async function listedSites(file: string, output: string | undefined): Promise<ListedSite[]> {
  const list = await naming(file, async () => readSiteList(await readBytes(file), { limit: LIMITS.urlsInCommand }));
  warnOfSkipped(file, list);
  if (list.skipped.count > 0 && (await replaceEachOther(output, file)))
    throw new UsageError(`${file} would lose the lines that were left out. Mend them, or give --output another file.`);
  return list.sites;
}

/** Whether --save names a folder. For several sites it must. */
function savesToFolder({ save }: Options, several: boolean): boolean {
  if (!save) return false;
  if (/[/\\]$/.test(save) || (existsSync(save) && statSync(save).isDirectory())) return true;
  if (several && /\.json$/i.test(save))
    throw new UsageError("For several sites, --save takes a folder, as in evidence/.");
  return several;
}

async function* single(typed: string, { audit }: Auditor, { save }: Options): AsyncGenerator<SiteOutcome> {
  yield save ? await savingTo(save, () => audit(typed)) : auditedOf(await audit(typed));
}

/** One line of a table does not show that a site was dead, or that its verdicts are another host's. */
function warnOfReach(outcome: SiteOutcome): void {
  if ("error" in outcome) {
    if (outcome.error !== INTERRUPTED) warn(`${readableAddress(outcome.url)} was not audited. ${outcome.error}`);
    return;
  }
  const [[failure], target] = [failureOf(outcome), redirectOf(outcome)];
  if (target) warn(`${readableAddress(outcome.report.url)} redirects to ${readableAddress(target)}`);
  if (failure) warn(`${readableAddress(outcome.report.url)} was not audited in full. ${readable(failure).message}`);
}

/** The exit code is set before a site is printed, so it holds even if the reader closes the pipe. */
async function* checked(
  outcomes: AsyncIterable<SiteOutcome>,
  expectations: Expectation[],
  several: boolean,
): AsyncGenerator<SiteOutcome> {
  for await (const outcome of outcomes) {
    const failures = "report" in outcome ? unmet(outcome.report, expectations) : [];
    if (failures.length > 0 || ("error" in outcome && expectations.length > 0)) process.exitCode ??= EXIT.failed;
    yield outcome;
    if (several) warnOfReach(outcome);
    for (const failure of failures) printError([styled("failed:", "red"), ` ${failure}`]);
  }
}

/** A secret, or one site's terms, must not go to every site of a list. */
function checkOneOrigin(sites: ListedSite[]): void {
  if (new Set(sites.map(({ url }) => typedUrl(url).origin)).size > 1)
    throw new UsageError("--header and --terms are for one origin, and these addresses are on several.");
}

type Given = Omit<Options, "policies"> & PolicyOptions;

/** A bundle may take the place of its evidence, and a table that of its list: each serves as that input again. */
async function checkOutputs({ output, save, format, robots, har, policy = [] }: Given, lists: string[]): Promise<void> {
  await refuseOverwriting("--output", output, [robots, ...policy, har, ...(format === "csv" ? [] : lists)]);
  await refuseOverwriting("--save", save, [robots, ...policy, ...lists]);
  if (await replaceEachOther(output, save)) warn(`--output and --save both name ${save}, so the bundle is not kept.`);
}

async function auditSites(named: string[], given: Given): Promise<void> {
  const options = { ...given, policies: await ownPolicies(given) };
  const expectations = withKnownNames(options.expect ?? [], rosterWith(options.policies));
  checkProbes(options);
  const files = [...named.filter(isListFile), ...(options.sites === undefined ? [] : [options.sites])];
  const typed = named.filter((argument) => !isListFile(argument));
  if (files.length + typed.length === 0) throw new UsageError("Name a site, as in: wouldread audit shop.example");
  const several = files.length > 0 || typed.length > 1;
  const isBatch = savesToFolder(options, several) || several;
  if (options.resume && !isBatch) throw new UsageError("--resume is for a run over several sites.");
  const format = chosenFormat(options, several);
  await checkOutputs({ ...given, format }, files);
  const listed = await Promise.all(files.map((file) => listedSites(file, options.output)));
  const sites = onceEach([typed.map((url) => ({ url, rows: [] })), ...listed].flat());
  // In a list, a bad address gets a row. Alone, it is bad usage.
  if (!several) typed.forEach(siteUrl);
  if (options.header || options.terms) checkOneOrigin(sites);
  const auditor = await auditorFor(options, !several);

  async function deliver(outcomes: AsyncIterable<SiteOutcome>): Promise<void> {
    const headers = headersOf(sites.flatMap(({ rows }) => rows));
    const output = formatted(checked(outcomes, expectations, several), several, headers, { ...options, format });
    if (options.output) await writeFileSafely(options.output, output, { endsOnInterrupt: !isBatch });
    else for await (const piece of output) await write(piece);
  }

  if (isBatch) await new Batch(sites, auditor, options).run(deliver);
  else for (const site of typed) await deliver(single(site, auditor, options));
  for (const path of [options.save, options.output]) if (path) printError(`Wrote ${path}`);
}

const EXAMPLES = `
Examples:
  wouldread audit shop.example
  wouldread audit shop.example --robots draft.txt --expect PurrScoutBot=blocked
  wouldread audit shop.example --expect GPTBot=blocked --expect Googlebot=reads --expect terms=ban
  wouldread audit https://dev:secret@staging.shop.example --same-origin --terms /legal
  wouldread audit --sites shops.csv --output report.html --save evidence/`;

export function define(command: Command): void {
  command
    .argument("[sites...]", "addresses, such as shop.pl or https://shop.pl/sale, or a file of them")
    .option("--sites <file>", "a list of sites, as text or CSV")
    .option("--robots <file>", "a draft to use in place of the live robots.txt")
    .option(
      "--terms <url>",
      "terms that the homepage does not link, as an address or a path (repeatable)",
      each(String),
    )
    .addOption(headerOption())
    .option("--same-origin", "fetch nothing from another origin, as for a staging site")
    .option("--har <file>", "replay a HAR file or a saved bundle, and send nothing")
    .option("--save <path>", "save the audit and its evidence as a bundle, or each site's in a folder with SHA256SUMS")
    .option("--resume", "do the rest of a list whose run was cut off")
    .option(
      "--expect <crawler=verdict>",
      "exit with 1 unless this holds, for any crawler, for terms, or as indexed=yes (repeatable)",
      each(expectation),
    )
    .option("--probe-agents", "also ask for the homepage with the User-Agent of each of the four")
    .option(
      "--probe <crawlers>",
      "the same for these crawlers, as in GPTBot,ClaudeBot (repeatable)",
      (typed, earlier: string[] = []) => [...earlier, ...typed.split(",")],
    )
    .addOption(policyOption())
    .option("--page-cap <pages>", "the page cap to assume for AgeTechPrismReader", wholeNumber(1, LIMITS.pageCap))
    .addOption(paceOption())
    .option("--concurrency <sites>", "how many sites to audit at a time", wholeNumber(1, 32), 4)
    .option(
      "--full",
      "also show offers, schedules, every predicted request and every crawler's reasons; in HTML, as an appendix",
    )
    .addOption(new Option("--json", "print the report as JSON, or several as JSON Lines").conflicts("format"))
    .addOption(new Option("--format <format>", "the format of the output").choices(FORMATS))
    .option("-o, --output <file>", "write to a file, in the format of its ending")
    .addHelpText("after", EXAMPLES)
    .action(auditSites);
}

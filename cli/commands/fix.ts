import type { Command } from "commander";
import { audit, record } from "../../core/audit/index.ts";
import { CRAWLER_PURPOSES, RESERVABLE_USES } from "../../core/base/report/vocabulary.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { splitManaged } from "../../core/read/robots/managed.ts";
import { splitLines } from "../../core/read/robots/records.ts";
import { PUBLISH_PLATFORMS, type PublishPlatform, publishAs } from "../../core/tools/fix/publish/index.ts";
import { planWishes } from "../../core/tools/wishes/plan.ts";
import { loadWishes } from "../check/wishes-file.ts";
import { EXIT, UsageError } from "../exit.ts";
import { readText, writeFileSafely } from "../files.ts";
import { intentsOfFindings } from "../fix/findings.ts";
import { delay, type IntentOptions, intentsOf } from "../fix/intents.ts";
import { clientFor, type HeaderOptions, headerOption, headersOf } from "../network.ts";
import { each, oneOf, paceOption } from "../options.ts";
import { refuseOverwriting, replaceEachOther } from "../overwriting.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { printAll, printError, printJson, warn } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";
import { wishesLines } from "../views/check.ts";
import { planView, savingHints } from "../views/fix.ts";

type Options = HeaderOptions &
  PolicyOptions &
  IntentOptions & {
    sameOrigin?: boolean;
    wishes?: string;
    finding?: string[];
    pace?: number;
    output?: string;
    publish?: string;
    platform?: PublishPlatform;
    json?: boolean;
  };

/** The draft may be saved over the repository's file, and knows nothing of edits there that are not yet live. */
async function warnOfLocalEdits(path: string, live: string): Promise<void> {
  const local = await readText(path).catch(() => null);
  const lines = (text: string): string => splitLines(text).join("\n").trim();
  if (local !== null && lines(local) !== lines(splitManaged(live).own))
    warn(`${path} differs from the live robots.txt, which is what the draft was made from.`);
}

async function fix(named: string | undefined, options: Options): Promise<void> {
  if (await replaceEachOther(options.output, options.publish))
    throw new UsageError("Give --output and --publish a file each.");
  const inputs = [options.wishes, ...(options.policy ?? [])];
  await refuseOverwriting("--output", options.output, inputs);
  await refuseOverwriting("--publish", options.publish, inputs);
  const policies = await ownPolicies(options);
  const roster = rosterWith(policies);
  const file = options.wishes === undefined ? null : (await loadWishes(options.wishes, roster)).file;
  const site = named ?? file?.site;
  if (site === undefined) throw new UsageError("Name the site, as in: wouldread fix shop.example --block GPTBot");
  const url = siteUrl(site);
  const [asked, wishes, rules] = [intentsOf(options, roster), file?.wishes ?? [], options.finding ?? []];
  if (asked.length + wishes.length + rules.length === 0)
    throw new UsageError("Say what to change, as in: wouldread fix shop.example --block GPTBot");
  const live = {
    policies,
    fetch: clientFor(site),
    headers: headersOf(options),
    sameOrigin: options.sameOrigin,
    paceMs: options.pace,
  };
  showStatus(`Auditing ${url}`);
  const audited = await record(site, live);
  const intents = [...intentsOfFindings(rules, audited.report, roster), ...asked];
  const plan = await planWishes(audited, { wishes, intents }, (robotsTxt) => audit(site, { ...live, robotsTxt }));
  if ([...plan.outcomes, ...plan.wishes].some(({ met }) => met === false)) process.exitCode = EXIT.failed;
  if (options.platform) plan.publish = publishAs(plan, options.platform);
  if (file?.robots) await warnOfLocalEdits(file.robots, plan.before);
  if (options.output) await writeFileSafely(options.output, publishAs(plan, "file").content);
  if (options.publish) await writeFileSafely(options.publish, plan.publish.content);
  await (options.json ? printJson(plan) : printAll([...planView(plan), ...wishesLines(plan.wishes)]));
  for (const hint of savingHints(plan, options)) printError(hint);
}

const EXAMPLES = `
Examples:
  wouldread fix --wishes wouldread.yaml --output robots.txt
  wouldread fix shop.example --finding robots/named-group-drops-rules
  wouldread fix shop.example --block GPTBot --slow Bingbot=10 --output robots.txt
  wouldread fix shop.example --block-purpose prices
  wouldread fix shop.example --block-training --path /archive/
  wouldread fix shop.example --block-training --reserve ai-training --reserve mining`;

export function define(command: Command): void {
  command
    .argument("[site]", "an address, such as shop.pl (default: the one that --wishes names)")
    .option("--wishes <file>", "meet all the wishes of a wouldread.yaml")
    .option(
      "--finding <rule>",
      "apply the fix of an audit's findings of this rule (repeatable)",
      each((typed) => typed.trim().toLowerCase()),
    )
    .option("--block <crawler>", "refuse a crawler, named by its robots.txt token (repeatable)", each(String))
    .option("--allow <crawler>", "let a crawler in (repeatable)", each(String))
    .option("--slow <crawler=seconds>", "set a crawler's gap between requests (repeatable)", each(delay))
    .option(
      "--block-purpose <purpose>",
      `refuse all crawlers of a purpose (repeatable): ${CRAWLER_PURPOSES.join(", ")}`,
      each((typed) => oneOf(CRAWLER_PURPOSES, typed)),
    )
    .option("--block-apple-training", "stay in Apple's search, and out of its training")
    .option("--block-training", "refuse training crawlers, and leave assistants as they are")
    .option(
      "--reserve <use>",
      `refuse a use by a machine-readable signal (repeatable): ${RESERVABLE_USES.join(", ")}`,
      each((typed) => oneOf(RESERVABLE_USES, typed)),
    )
    .option("--path <path>", "block or allow only this path (repeatable)", each(String))
    .addOption(policyOption())
    .addOption(headerOption())
    .option("--same-origin", "fetch nothing from another origin")
    .addOption(paceOption())
    .option("--json", "print the draft and what it changes as JSON")
    .option("-o, --output <file>", "write the draft to a file, as a plain robots.txt")
    .option("--publish <file>", "write the draft in the form that the site's platform takes")
    .option("--platform <name>", `in place of the detected platform: ${PUBLISH_PLATFORMS.join(", ")}`, (typed) =>
      oneOf(PUBLISH_PLATFORMS, typed),
    )
    .addHelpText("after", EXAMPLES)
    .action(fix);
}

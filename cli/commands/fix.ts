import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { audit, record } from "../../core/audit/index.ts";
import type { Intent } from "../../core/base/report/intent.ts";
import {
  CRAWLER_PURPOSES,
  type CrawlerPurpose,
  RESERVABLE_USES,
  type ReservableUse,
} from "../../core/base/report/vocabulary.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { type Roster, rosterWith } from "../../core/crawlers/roster.ts";
import { checkIntent } from "../../core/tools/fix/goals.ts";
import { planFix } from "../../core/tools/fix/plan.ts";
import { PUBLISH_PLATFORMS, type PublishPlatform, publishAs } from "../../core/tools/fix/publish/index.ts";
import { EXIT, UsageError } from "../exit.ts";
import { writeFileSafely } from "../files.ts";
import { clientFor, type HeaderOptions, headerOption, headersOf } from "../network.ts";
import { each, oneOf, paceOption } from "../options.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { printAll, printError, printJson } from "../terminal/output.ts";
import { showStatus } from "../terminal/status.ts";
import { planView, savingHints } from "../views/fix.ts";

type Options = HeaderOptions &
  PolicyOptions & {
    sameOrigin?: boolean;
    block?: string[];
    allow?: string[];
    slow?: { agent: string; seconds: number }[];
    blockAppleTraining?: boolean;
    blockPurpose?: CrawlerPurpose[];
    blockTraining?: boolean;
    reserve?: ReservableUse[];
    path?: string[];
    pace?: number;
    output?: string;
    publish?: string;
    platform?: PublishPlatform;
    json?: boolean;
  };

function delay(typed: string): { agent: string; seconds: number } {
  const [, agent, seconds] = /^([^=]+)=\s*(\d*\.?\d+)\s*s?$/.exec(typed) ?? [];
  if (!agent || !(Number(seconds) > 0)) throw new InvalidArgumentError("Write it as in Bingbot=10.");
  return { agent, seconds: Number(seconds) };
}

function intentsOf(options: Options, roster: Roster): Intent[] {
  const { slow = [], blockPurpose = [], blockAppleTraining, blockTraining, path } = options;
  // Any token will do. A crawler with a policy gets its own spelling.
  const spelt = (typed: string): string => (typed.includes("/") ? typed : (roster.named(typed)?.token ?? typed.trim()));
  const [block, allow] = [(options.block ?? []).map(spelt), (options.allow ?? []).map(spelt)];
  const both = block.find((agent) => allow.some((other) => other.toLowerCase() === agent.toLowerCase()));
  if (both) throw new UsageError(`Choose one of --block and --allow for ${both}.`);
  const scope = path && { paths: path };
  const byPath: Intent[] = [
    ...block.map((agent): Intent => ({ kind: "block", agent, ...scope })),
    ...blockPurpose.map((purpose): Intent => ({ kind: "block-purpose", purpose, ...scope })),
    ...(blockAppleTraining ? [{ kind: "no-apple-training" as const, ...scope }] : []),
    ...(blockTraining ? [{ kind: "no-training" as const, ...scope }] : []),
    ...allow.map((agent): Intent => ({ kind: "allow", agent, ...scope })),
  ];
  if (path && options.reserve) throw new UsageError("--reserve is for the whole site, and takes no --path.");
  if (path && byPath.length === 0) throw new UsageError("--path goes with --allow or a --block option.");
  const intents = [
    ...byPath,
    ...slow.map(({ agent, seconds }): Intent => ({ kind: "slow", agent: spelt(agent), seconds })),
    ...[...new Set(options.reserve)].map((use): Intent => ({ kind: "reserve", use })),
  ];
  if (intents.length === 0)
    throw new UsageError("Say what to change, as in: wouldread fix shop.example --block GPTBot");
  intents.forEach(checkIntent);
  return intents;
}

async function fix(site: string, options: Options): Promise<void> {
  const url = siteUrl(site);
  if (options.output && options.publish && resolve(options.output) === resolve(options.publish))
    throw new UsageError("Give --output and --publish a file each.");
  const policies = await ownPolicies(options);
  const intents = intentsOf(options, rosterWith(policies));
  const live = {
    policies,
    fetch: clientFor(site),
    headers: headersOf(options),
    sameOrigin: options.sameOrigin,
    paceMs: options.pace,
  };
  showStatus(`Auditing ${url}`);
  const plan = await planFix(await record(site, live), intents, (robotsTxt) => audit(site, { ...live, robotsTxt }));
  if (plan.outcomes.some(({ met }) => met === false)) process.exitCode = EXIT.failed;
  if (options.platform) plan.publish = publishAs(plan, options.platform);
  if (options.output) await writeFileSafely(options.output, publishAs(plan, "file").content);
  if (options.publish) await writeFileSafely(options.publish, plan.publish.content);
  await (options.json ? printJson(plan) : printAll(planView(plan)));
  for (const hint of savingHints(plan, options)) printError(hint);
}

const EXAMPLES = `
Examples:
  wouldread fix shop.example --block GPTBot --slow Bingbot=10 --output robots.txt
  wouldread fix shop.example --block-purpose prices
  wouldread fix shop.example --block-training --path /archive/
  wouldread fix shop.example --block-training --reserve ai-training --reserve mining`;

export function define(command: Command): void {
  command
    .argument("<site>", "an address, such as shop.pl")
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

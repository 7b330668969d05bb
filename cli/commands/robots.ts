import { type Command, InvalidArgumentError, Option } from "commander";
import { lintRobots } from "../../core/audit/lint/index.ts";
import { LINT_RULES } from "../../core/audit/lint/rules.ts";
import { LIMITS } from "../../core/base/limits.ts";
import { readableAddress } from "../../core/base/readable.ts";
import { CRAWLER_NAMES } from "../../core/base/report/vocabulary.ts";
import { type Roster, rosterWith } from "../../core/crawlers/roster.ts";
import type { Send } from "../../core/evidence/send.ts";
import { pageAddress } from "../../core/read/lists/address.ts";
import { readUrlList } from "../../core/read/lists/read-list.ts";
import { otherBots } from "../../core/tools/fix/overview.ts";
import { EXIT, UsageError } from "../exit.ts";
import { readBytes } from "../files.ts";
import { clientFor, type HeaderOptions, headerOption, signedInClientFor } from "../network.ts";
import { ignoreOption } from "../options.ts";
import { ownPolicies, type PolicyOptions, policyOption } from "../policies.ts";
import { printDecisions, printDecisionsAsCsv, printDecisionsAsJson } from "../robots/decisions.ts";
import { checkReadable, loadRobots, type RobotsSource } from "../robots/source.ts";
import { addressIn, fetchFile, warnOfSkipped } from "../sources.ts";
import { heading } from "../terminal/layout.ts";
import { printAll, printJson, warn } from "../terminal/output.ts";
import { botsLines, lintLines } from "../views/robots.ts";

type Options = HeaderOptions &
  PolicyOptions & {
    urls?: string;
    agent?: string[];
    strict?: boolean;
    ignore?: string[];
    json?: boolean;
    csv?: boolean;
  };

/** A whole User-Agent string would be read as the token “Mozilla”, and get another bot's answer. */
function tokens(typed: string, earlier: string[] = []): string[] {
  const named = typed.split(",").map((token) => token.trim());
  if (named.some((token) => token === "" || /^Mozilla\/|[()]/i.test(token))) {
    throw new InvalidArgumentError("Give the bot's robots.txt token, such as GPTBot, and not its whole User-Agent.");
  }
  return [...earlier, ...named];
}

/** Only a site that the user named may be private. A file that a list points to is not the user's choice. */
function listClient(argument: string, site: string, options: Options): Send {
  const [list, named] = [addressIn(argument), addressIn(site)];
  const isElsewhere = list && (!named || new URL(list).origin !== new URL(named).origin);
  // The headers are for the audited origin, where there is one.
  if (isElsewhere) return signedInClientFor(argument, named ? {} : options);
  return named ? signedInClientFor(site, options) : clientFor(null);
}

async function listedUrls(argument: string, base: string | undefined, fetch: Send): Promise<string[]> {
  const address = addressIn(argument);
  const download = async (url: string): Promise<Uint8Array> => (await fetchFile(url, fetch)).body;
  const content = await (address ? download(address) : readBytes(argument));
  const list = await readUrlList(content, { limit: LIMITS.urlsInCommand, base, download });
  warnOfSkipped(argument, list);
  return list.urls;
}

function typedUrl(typed: string, base: string | undefined): string {
  const url = pageAddress(typed.trim(), base);
  if (!url)
    throw new UsageError(`"${typed}" is neither a URL nor a path that starts with /. A list goes after --urls.`);
  return url;
}

function warnOfOtherOrigins({ url, name }: RobotsSource, urls: string[]): void {
  const other = url && urls.find((candidate) => !candidate.startsWith(`${new URL(url).origin}/`));
  if (other) warn(`${readableAddress(other)} has a robots.txt of its own. Every URL is decided here by ${name}.`);
}

/** The page that the address names, or the homepage where it names the file itself. */
function ownPage({ url, name }: RobotsSource): string {
  if (url === null) return "/";
  return url === name ? new URL("/", url).href : url;
}

async function decide(
  source: RobotsSource,
  site: string,
  typed: string[],
  roster: Roster,
  options: Options,
): Promise<void> {
  checkReadable(source);
  const base = source.url ?? undefined;
  const listed =
    options.urls === undefined ? [] : await listedUrls(options.urls, base, listClient(options.urls, site, options));
  const urls = typed.map((url) => typedUrl(url, base)).concat(listed);
  if (urls.length === 0) urls.push(ownPage(source));
  warnOfOtherOrigins(source, urls);
  const question = { robots: source.robots, roster, urls, agents: options.agent ?? [...CRAWLER_NAMES] };
  if (options.json) return printDecisionsAsJson(question);
  return options.csv ? printDecisionsAsCsv(question) : printDecisions(question);
}

async function review(source: RobotsSource, roster: Roster, { strict, ignore, json }: Options): Promise<void> {
  const { robots, name } = source;
  const page = ownPage(source);
  const diagnostics = lintRobots(robots, roster).filter(({ rule }) => !ignore?.includes(rule));
  const bots = otherBots(robots, page, roster);
  if (strict && diagnostics.some(({ severity }) => severity !== "note")) process.exitCode = EXIT.failed;
  if (json) return printJson({ diagnostics, otherBots: bots });
  await printAll([...botsLines(bots).slice(1), ...heading("The four crawlers, by robots.txt alone")]);
  await printDecisions({ robots, roster, urls: [page], agents: [...CRAWLER_NAMES] });
  await printAll(lintLines(name, robots, diagnostics));
}

async function robots(argument: string, typed: string[], options: Options): Promise<void> {
  const asksAboutUrls = typed.length > 0 || options.urls !== undefined || options.agent || options.csv;
  if (asksAboutUrls && (options.strict || options.ignore))
    throw new UsageError(`--${options.strict ? "strict" : "ignore"} goes with linting, so give no URL or --agent.`);
  const roster = rosterWith(await ownPolicies(options));
  const source = await loadRobots(argument, options);
  return asksAboutUrls ? decide(source, argument, typed, roster, options) : review(source, roster, options);
}

const EXAMPLES = `
Examples:
  wouldread robots robots.txt
  wouldread robots shop.example /cart /sale --agent GPTBot
  wouldread robots draft.txt --urls https://shop.example/sitemap.xml --csv`;

export function define(command: Command): void {
  command
    .argument("<file|site>", "a robots.txt file, or a site to fetch it from")
    .argument("[urls...]", "URLs or paths to decide; with none, the file is linted")
    .option("--urls <file|url>", "more of them, as text, CSV or a sitemap")
    .option("--agent <token>", "decide for this token (repeatable; default: the four crawlers)", tokens)
    .addOption(policyOption())
    .addOption(headerOption())
    .option("--strict", "exit with 1 if linting finds a problem or a warning")
    .addOption(ignoreOption(LINT_RULES))
    .option("--json", "print the result as JSON")
    .addOption(new Option("--csv", "print the decisions as CSV").conflicts("json"))
    .addHelpText("after", EXAMPLES)
    .action(robots);
}

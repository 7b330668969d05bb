import { type Command, Option } from "commander";
import { readable, readableAddress } from "../../core/base/readable.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { minuteOf } from "../../core/base/time.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import type { SyncClient } from "../../core/tools/sync/client.ts";
import { MOST_WATCH_HOURS, type Watch } from "../../core/tools/sync/schema.ts";
import { loadWishes } from "../check/wishes-file.ts";
import { UsageError } from "../exit.ts";
import { wholeNumber } from "../options.ts";
import { addServerOptions, type ServerOptions, withServer } from "../sync/server.ts";
import { counted } from "../terminal/layout.ts";
import { print, printAll, printError, printJson } from "../terminal/output.ts";

type AddOptions = ServerOptions & { every?: number; wishes?: string | false };

async function add(site: string, options: AddOptions): Promise<void> {
  const url = siteUrl(site);
  const given = options.wishes ? (await loadWishes(options.wishes, rosterWith())).file.wishes : undefined;
  const wishes = options.wishes === false ? [] : given;
  await withServer(options, async (client) => {
    // The service takes a missing interval for a day.
    const hours = options.every ?? (await client.watches()).find((watch) => watch.url === url)?.everyHours;
    const watch = await client.watch(url, hours, wishes);
    if (wishes?.length && !watch.wishes)
      throw new UsageError("The site is watched, but this service is too old for wishes.");
    await (options.json ? printJson(watch) : print(`Watching ${readableAddress(watch.url)} ${termsOf(watch)}.`));
  });
}

function list(options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const watches = await client.watches();
    if (options.json) return printJson(watches);
    if (watches.length === 0) return printError("No site is watched. Add one with: wouldread watch add SITE");
    await printAll(watches.flatMap(linesOf));
  });
}

function run(which: string, options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const watch = await client.runWatch((await named(client, which)).id);
    if (options.json) return printJson(watch);
    await print(
      `${readableAddress(watch.url)} will be checked now. A change goes to the webhooks and the change feed.`,
    );
  });
}

function remove(which: string, options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const watch = await named(client, which);
    await client.unwatch(watch.id);
    await (options.json ? printJson(watch) : print(`Stopped watching ${readableAddress(watch.url)}. Its audits stay.`));
  });
}

/** By its id or its address. A bare host also stands for its one watch, under any scheme and with or without “www.”. */
async function named(client: SyncClient, which: string): Promise<Watch> {
  const watches = await client.watches();
  const byId = watches.find(({ id }) => id === which.toLowerCase());
  if (byId) return byId;
  const url = /[.:]|^localhost/i.test(which) ? siteUrl(which) : null;
  const exact = watches.find((watch) => watch.url === url);
  if (exact) return exact;
  const isHost = url !== null && new URL("/", url).href === url;
  const [watch, ...others] = isHost ? watches.filter((one) => siteIdOf(one.url) === siteIdOf(url)) : [];
  if (!watch) throw new UsageError(`No watch has the address or id "${which}".`);
  if (others.length > 0) throw new UsageError(`"${which}" has several watches. Give the id that \`watch list\` shows.`);
  return watch;
}

function termsOf({ everyHours, wishes = [] }: Watch): string {
  const wished = wishes.length === 0 ? "" : `, with ${counted(wishes.length, "wish", "wishes")}`;
  return `every ${everyHours} h${wished}`;
}

function linesOf(watch: Watch): string[] {
  const { id, url, checkedAt, problem } = watch;
  const ran = checkedAt ? `last run ${minuteOf(checkedAt)}` : "not run yet";
  return [
    `${id}  ${readableAddress(url)}  ${termsOf(watch)}, ${ran}`,
    ...(problem ? [`  ${readable(problem).message}`] : []),
  ];
}

export function define(command: Command): void {
  addServerOptions(command.command("add <site>"))
    .description("watch a site, or change its watch")
    .option("--every <hours>", "how often to audit it (24 for a new watch)", wholeNumber(1, MOST_WATCH_HOURS))
    .option("--wishes <file>", "report when a wish of this file is broken")
    .addOption(new Option("--no-wishes", "drop the watch's wishes"))
    .action(add);
  addServerOptions(command.command("list"))
    .description("list the watches, and why one could not read its site")
    .action(list);
  addServerOptions(command.command("run <site-or-id>")).description("check a watched site now").action(run);
  addServerOptions(command.command("remove <site-or-id>")).description("stop watching a site").action(remove);
}

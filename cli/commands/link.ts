import { type Command, InvalidArgumentError } from "commander";
import { isPrivateHost } from "../../core/base/address.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { siteUrl } from "../../core/base/site-url.ts";
import { minuteOf } from "../../core/base/time.ts";
import type { SyncClient } from "../../core/tools/sync/client.ts";
import { type Link, MOST_LINK_DAYS, USUAL_LINK_DAYS } from "../../core/tools/sync/site-schema.ts";
import { SyncError } from "../../core/tools/sync/sync-error.ts";
import { UsageError } from "../exit.ts";
import { wholeNumber } from "../options.ts";
import { linkTable, listsLinks } from "../sync/links.ts";
import { addServerOptions, type ServerOptions, withServer } from "../sync/server.ts";
import { counted } from "../terminal/layout.ts";
import { print, printAll, printError, printJson, warn } from "../terminal/output.ts";

type SiteOptions = ServerOptions & { site?: string };

function withLinks(options: ServerOptions, work: (client: SyncClient) => Promise<void>): Promise<void> {
  return withServer(options, async (client) => {
    if (!(await listsLinks(client))) throw new UsageError("This service is too old to manage links. Upgrade it.");
    await work(client);
  });
}

/** A site as `link list` names it is taken as it is, since a guessed scheme could swallow its port. */
function siteAmong(links: Link[], typed: string): string {
  return links.some(({ siteId }) => siteId === typed) ? typed : siteIdOf(siteUrl(typed));
}

function auditIdIn(typed: string): string {
  const id = /(?:^|\/audits\/)([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?:$|[/#])/i.exec(typed.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError("Give the id that `sync` prints, or the address of the report on the front page.");
}

function daysIn(typed: string): number | "never" {
  return typed.toLowerCase() === "never" ? "never" : wholeNumber(1, MOST_LINK_DAYS)(typed);
}

function create(auditId: string, options: ServerOptions & { days: number | "never" }): Promise<void> {
  return withLinks(options, async (client) => {
    const link = await client.createLink(auditId, options.days === "never" ? null : options.days).catch((error) => {
      const isUnknown = error instanceof SyncError && error.status === 404;
      throw isUnknown ? new UsageError(`This workspace has no audit with the id ${auditId}.`) : error;
    });
    const { hostname } = new URL(link.url);
    if (isPrivateHost(hostname)) {
      warn(
        `${hostname} is a loopback or private address, so a client outside this machine or network cannot open the link. Give the service's public address as --server.`,
      );
    }
    if (options.json) return printJson(link);
    const end = link.expiresAt ? `expires on ${minuteOf(link.expiresAt)}` : "never expires";
    printError(`The link to the report of ${link.siteId}, which ${end} and is shown only this once:`);
    await print(link.url);
  });
}

function list(options: SiteOptions): Promise<void> {
  return withLinks(options, async (client) => {
    const all = await client.links();
    const site = options.site === undefined ? undefined : siteAmong(all, options.site);
    const links = all.filter(({ siteId }) => site === undefined || siteId === site);
    if (options.json) return printJson(links);
    await printAll(links.length > 0 ? linkTable(links) : [site ? `${site} has no live links.` : "No live links."]);
  });
}

async function revokeByIds(client: SyncClient, live: Link[], typed: string[]): Promise<Link[]> {
  const ids = typed.map((id) => id.toLowerCase());
  const unknown = ids.find((id) => !live.some((link) => link.id === id));
  if (unknown !== undefined) {
    throw new UsageError(`No live link has the id "${unknown}", so none was revoked. \`link list\` shows the ids.`);
  }
  const links = live.filter(({ id }) => ids.includes(id));
  for (const { id } of links) await client.revokeLink(id);
  return links;
}

function revoke(ids: string[], { site: typed, ...options }: SiteOptions): Promise<void> {
  if (ids.length > 0 === (typed !== undefined)) throw new UsageError("Give either the ids of links, or --site.");
  return withLinks(options, async (client) => {
    const live = await client.links();
    const site = typed === undefined ? undefined : siteAmong(live, typed);
    const links = await (site ? client.revokeLinks(site) : revokeByIds(client, live, ids));
    if (options.json) return printJson(links);
    if (links.length === 0) return print(`${site} has no live links, so none was revoked.`);
    await printAll([`Revoked ${counted(links.length, "link")}:`, ...linkTable(links)]);
  });
}

export function define(command: Command): void {
  addServerOptions(command.command("create"))
    .description("make a link to an audit's report, for someone with no token")
    .argument("<audit>", "the id that `sync` prints, or the address of its report", auditIdIn)
    .option("--days <n>", 'how long it works, or "never" to let it live until it is revoked', daysIn, USUAL_LINK_DAYS)
    .action(create);
  addServerOptions(command.command("list"))
    .description("list the live links, with who made them and when they expire")
    .option("--site <site>", "only this site's")
    .action(list);
  addServerOptions(command.command("revoke [id...]"))
    .description("end links at once")
    .option("--site <site>", "all of this site's")
    .action(revoke);
}

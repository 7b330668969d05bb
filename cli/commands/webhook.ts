import type { Command } from "commander";
import { minuteOf } from "../../core/base/time.ts";
import { webUrl } from "../../core/base/web-url.ts";
import type { Webhook } from "../../core/tools/sync/webhook-schema.ts";
import { UsageError } from "../exit.ts";
import { addServerOptions, type ServerOptions, withServer } from "../sync/server.ts";
import { print, printAll, printError, printJson } from "../terminal/output.ts";

function add(url: string, options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const webhook = await client.addWebhook(url);
    if (options.json) return printJson(webhook);
    printError(`The secret that signs calls to ${webhook.origin}, which is shown only this once:`);
    await print(webhook.secret);
  });
}

function list(options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const webhooks = await client.webhooks();
    if (options.json) return printJson(webhooks);
    if (webhooks.length === 0) return printError("There is no webhook. Add one with: wouldread webhook add URL");
    await printAll(webhooks.flatMap(linesOf));
  });
}

function remove(which: string, options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const webhook = (await client.webhooks()).find(
      ({ id, url }) => id === which.toLowerCase() || url === webUrl(which),
    );
    if (!webhook) throw new UsageError("No webhook has that address or id. Give the id that `webhook list` shows.");
    await client.removeWebhook(webhook.id);
    await (options.json ? printJson(webhook) : print(`Removed the webhook at ${webhook.origin}.`));
  });
}

function linesOf({ id, origin, url = `${origin}/…`, triedAt, problem, waiting }: Webhook): string[] {
  const last = triedAt ? `${problem ? "failed" : "delivered"} ${minuteOf(triedAt)}` : "not called yet";
  return [
    `${id}  ${url}  ${last}${waiting > 0 ? `, ${waiting} waiting` : ""}`,
    ...(problem ? [`  ${problem.message}`] : []),
  ];
}

export function define(command: Command): void {
  addServerOptions(command.command("add <url>"))
    .description("have an address called when a watched site changes or cannot be read")
    .action(add);
  addServerOptions(command.command("list")).description("list the webhooks, each with its last call").action(list);
  addServerOptions(command.command("remove <url-or-id>")).description("stop calling an address").action(remove);
}

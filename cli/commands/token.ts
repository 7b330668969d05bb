import type { Command } from "commander";
import { ROLES, type Role } from "../../core/tools/sync/schema.ts";
import type { Link } from "../../core/tools/sync/site-schema.ts";
import { UsageError } from "../exit.ts";
import { oneOf } from "../options.ts";
import { linkTable, listsLinks } from "../sync/links.ts";
import { addServerOptions, type ServerOptions, withServer } from "../sync/server.ts";
import { print, printAll, printError, printJson } from "../terminal/output.ts";
import type { Line } from "../terminal/style.ts";

function create(name: string, options: ServerOptions & { role: Role }): Promise<void> {
  return withServer(options, async (client) => {
    const token = await client.createToken(name, options.role);
    if (options.json) return printJson(token);
    printError(`The ${token.role} token for ${token.name}, which is shown only this once:`);
    await print(token.secret);
  });
}

function list(options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const tokens = await client.tokens();
    if (options.json) return printJson(tokens);
    await printAll(
      tokens.map(({ id, role, createdAt, name }) => `${id}  ${createdAt.slice(0, 10)}  ${role.padEnd(6)}  ${name}`),
    );
  });
}

function linksLeft(name: string, links: Link[]): Line[] {
  if (links.length === 0) return [];
  return [
    "",
    `Share links made under the name ${name} still work:`,
    ...linkTable(links),
    "",
    "To revoke them:",
    `  wouldread link revoke ${links.map(({ id }) => id).join(" ")}`,
  ];
}

function revoke(which: string, options: ServerOptions): Promise<void> {
  return withServer(options, async (client) => {
    const [token, ...others] = (await client.tokens()).filter(({ id, name }) => id === which || name === which);
    if (!token) throw new UsageError(`No live token has the name or id "${which}".`);
    if (others.length > 0)
      throw new UsageError(`Several tokens are named "${which}". Give the id that \`token list\` shows.`);
    // Asked first, since the token may be the caller's own.
    const links = (await listsLinks(client)) ? await client.links() : undefined;
    const liveLinks = links?.filter(({ createdBy }) => createdBy === token.name);
    await client.revokeToken(token.id);
    if (options.json) return printJson({ ...token, liveLinks });
    await printAll([`Revoked the token of ${token.name}.`, ...linksLeft(token.name, liveLinks ?? [])]);
  });
}

export function define(command: Command): void {
  addServerOptions(command.command("create <name>"))
    .description("make a token for a person or a CI job; reviews carry its name")
    .option("--role <role>", ROLES.join(", "), (typed) => oneOf(ROLES, typed), "member")
    .action(create);
  addServerOptions(command.command("list")).description("list the workspace's live tokens").action(list);
  addServerOptions(command.command("revoke <name-or-id>")).description("end a token's access at once").action(revoke);
}

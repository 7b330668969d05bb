import { parse } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../core/base/input-error.ts";
import { addressListOf, type Crawler } from "../../core/crawlers/policy/crawler.ts";
import type { Roster } from "../../core/crawlers/roster.ts";
import { download } from "../../core/evidence/download.ts";
import { type AddressList, readAddressList } from "../../core/tools/logs/identity/address-list.ts";
import { listKey, type Verifier, verifiersFrom } from "../../core/tools/logs/verifiers.ts";
import { dnsResolver } from "../dns.ts";
import { messageOf, naming, UsageError } from "../exit.ts";
import { readBytes } from "../files.ts";
import { each } from "../options.ts";
import { warn } from "../terminal/output.ts";

export type VerifyOptions = { ranges?: string[]; applebotRanges?: string; fetchRanges?: boolean; verifyDns?: boolean };

function namedFile(typed: string): { name?: string; file: string } {
  const [, name, file = typed] = /^([^=/\\]+)=(.+)$/s.exec(typed) ?? [];
  return { name, file };
}

export function rangeFiles({ ranges = [], applebotRanges }: VerifyOptions): (string | undefined)[] {
  return [...ranges.map((typed) => namedFile(typed).file), applebotRanges];
}

export function addVerifyOptions(command: Command): Command {
  return command
    .option(
      "--ranges <name=file>",
      "tell a crawler from impostors by a copy of its address list (repeatable)",
      each(String),
    )
    .option("--fetch-ranges", "fetch the address lists of the crawlers that came; nothing of the log is sent")
    .option("--verify-dns", "tell crawlers from impostors by DNS; their addresses go to your resolver")
    .option("--applebot-ranges <file>", "the same as --ranges applebot=FILE");
}

/** A file's name as a browser or a person may have saved it: `GPTBot (1).json` is `gptbot`. */
function stem(path: string): string {
  return parse(path)
    .name.replace(/ ?\(\d+\)$/, "")
    .toLowerCase();
}

/** The crawlers whose name, or whose list's name, the file has. */
function ownersOf(file: string, roster: Roster): Crawler[] {
  return roster.all.filter((crawler) => {
    const url = addressListOf(crawler);
    return stem(file) === crawler.name.toLowerCase() || (url && stem(file) === stem(new URL(url).pathname));
  });
}

function copyIn(typed: string, roster: Roster): [Crawler, string] {
  const { name, file } = namedFile(typed);
  if (name !== undefined) return [roster.get(name), file];
  const [owner, ...others] = ownersOf(file, roster);
  if (owner && others.every((other) => listKey(other) === listKey(owner))) return [owner, file];
  throw new UsageError(`The name of ${file} does not say whose list it is. Write --ranges NAME=${file}.`);
}

async function readCopies(typed: string[], roster: Roster): Promise<Map<string, AddressList>> {
  const copies = new Map<string, AddressList>();
  for (const [crawler, file] of typed.map((one) => copyIn(one, roster))) {
    const list = await naming(file, async () => readAddressList(await readBytes(file), addressListOf(crawler)));
    const earlier = copies.get(listKey(crawler));
    copies.set(listKey(crawler), {
      ranges: earlier?.ranges.with(list.ranges) ?? list.ranges,
      isPartial: list.isPartial && (earlier?.isPartial ?? true),
    });
  }
  return copies;
}

async function fetchList(url: string, { isOwn }: Crawler): Promise<AddressList> {
  const { clientFor } = await import("../network.ts");
  try {
    // Only the user's own policy may name a private address.
    const { body } = await download(url, { fetch: clientFor(isOwn ? url : null) });
    return readAddressList(body, undefined);
  } catch (error) {
    if (error instanceof InputError) warn(`The list at ${url} was not used. ${messageOf(error)}`);
    throw error;
  }
}

export async function verifiersFor(
  { ranges = [], applebotRanges, fetchRanges, verifyDns }: VerifyOptions,
  roster: Roster,
): Promise<(crawler: Crawler) => Verifier | undefined> {
  return verifiersFrom({
    copies: await readCopies(applebotRanges ? [...ranges, `applebot=${applebotRanges}`] : ranges, roster),
    published: fetchRanges ? fetchList : undefined,
    resolver: verifyDns ? dnsResolver() : undefined,
  });
}

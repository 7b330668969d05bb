import type { Command } from "commander";
import { readableAddress } from "../../core/base/readable.ts";
import { joinDifferences } from "../../core/tools/diff/schema.ts";
import type { SyncClient } from "../../core/tools/sync/client.ts";
import type { AuditStatus } from "../../core/tools/sync/schema.ts";
import { EXIT } from "../exit.ts";
import { wholeNumber } from "../options.ts";
import { awaitCheck, patiently, type Sent, sendFile } from "../sync/send.ts";
import { addServerOptions, type ServerOptions, withServer } from "../sync/server.ts";
import { printAll, printJson } from "../terminal/output.ts";
import { type Line, type Style, styled } from "../terminal/style.ts";

type Options = ServerOptions & { wait?: boolean; timeout: number };

const COLOURS: Record<AuditStatus, Style> = {
  pending: "blue",
  verified: "green",
  differs: "red",
  unreachable: "yellow",
};

function describe(sent: Sent): Line[] {
  if ("error" in sent) {
    const details = (sent.differences ?? []).map(({ message }) => `  ${message}`);
    return [[`${sent.file}: `, styled("not synced", "red"), `. ${sent.error}`], ...details];
  }
  const { status, url, id, problem } = sent.audit;
  const details = [problem ?? [], joinDifferences(sent.audit)].flat().map(({ message }) => `  ${message}`);
  return [
    [`${sent.file}: `, styled(status, COLOURS[status]), `  ${readableAddress(url)}  `, styled(id, "dim")],
    ...details,
  ];
}

function exitCodeOf(sent: Sent, wait: boolean): number {
  if ("error" in sent) return sent.differences ? EXIT.failed : EXIT.badInput;
  return wait && sent.audit.status !== "verified" ? EXIT.failed : EXIT.done;
}

async function sync(client: SyncClient, files: string[], { wait = false, timeout, json }: Options): Promise<void> {
  const server = await patiently(() => client.info());
  const results: Sent[] = [];
  for (const file of files) {
    const sent = await sendFile(client, server, file);
    results.push(sent);
    if (!json && (!wait || "error" in sent)) await printAll(describe(sent));
  }
  const deadline = Date.now() + timeout * 1000;
  for (const sent of wait ? results : []) {
    if ("error" in sent) continue;
    sent.audit = await awaitCheck(client, sent.audit, deadline);
    if (!json) await printAll(describe(sent));
  }
  if (json) await printJson(results);
  process.exitCode = results.reduce<number>((worst, sent) => Math.max(worst, exitCodeOf(sent, wait)), EXIT.done);
}

export function define(command: Command): void {
  addServerOptions(command)
    .argument("<file...>", "bundles from `wouldread audit --save` or the extension")
    .option("--wait", "wait for the service's own audit, and fail unless each bundle is verified")
    .option("--timeout <seconds>", "how long --wait waits", wholeNumber(1, 86_400), 300)
    .action((files: string[], options: Options) => withServer(options, (client) => sync(client, files, options)));
}

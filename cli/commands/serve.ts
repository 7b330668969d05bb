import { once } from "node:events";
import { type Command, Option } from "commander";
import { createLog } from "../../service/log.ts";
import { DEFAULTS, type StoreLocation } from "../../service/settings.ts";
import { type Service, startService } from "../../service/start.ts";
import { StartError } from "../../service/start-error.ts";
import { UsageError } from "../exit.ts";
import { wholeNumber } from "../options.ts";
import { printError } from "../terminal/output.ts";
import { styled } from "../terminal/style.ts";

type Options = Pick<typeof DEFAULTS, "host" | "port" | "uploadsPerMinute" | "requestsPerMinute" | "concurrency"> & {
  data?: string;
  allowPrivate?: boolean;
  logLevel: string;
};

const DEFAULT_FOLDER = "wouldread-data";

function adminToken(): string | undefined {
  const token = process.env.WOULDREAD_ADMIN_TOKEN?.trim();
  if (!token || /^[!-~]{16,}$/.test(token)) return token;
  throw new UsageError("WOULDREAD_ADMIN_TOKEN needs at least 16 Latin letters, digits or signs, and no spaces.");
}

/** A flag outranks the environment. */
function storeLocation(data: string | undefined): StoreLocation {
  const databaseUrl = process.env.DATABASE_URL;
  return databaseUrl && data === undefined ? { databaseUrl } : { folder: data ?? DEFAULT_FOLDER };
}

/** On standard error, so that the token stays out of the log. */
function greet({ url, firstToken }: Service, store: StoreLocation): void {
  const where = "folder" in store ? `the folder ${store.folder}` : "PostgreSQL";
  printError(["wouldread is serving at ", styled(url, "bold", "cyan"), `, with its data in ${where}.`]);
  printError("Open it in a browser and sign in with a token to see your team's sites. The API is described at /docs.");
  if (!firstToken) return;
  printError("", "Its first token, which is shown only this once:", ["  ", styled(firstToken, "bold")], "");
}

/** After the first signal, another one ends the process at once. */
async function stopSignal(): Promise<void> {
  const heard = new AbortController();
  await Promise.race(["SIGINT", "SIGTERM"].map((name) => once(process, name, { signal: heard.signal })));
  heard.abort();
}

async function serve({ data, logLevel, ...settings }: Options): Promise<void> {
  const store = storeLocation(data);
  const log = createLog(logLevel);
  // This code runs from dist/, beside the worker.
  const workerFile = new URL("./replay-worker.js", import.meta.url);
  const service = await startService({ ...settings, store, workerFile, log, adminToken: adminToken() }).catch(
    (error) => {
      throw error instanceof StartError ? new UsageError(error.message) : error;
    },
  );
  const stopped = stopSignal();
  greet(service, store);
  await stopped;
  log.info("stopping");
  await service.stop();
}

export function define(command: Command): void {
  const count = wholeNumber(1, 1_000_000_000);
  command
    .addOption(new Option("--port <n>", "the port").env("PORT").argParser(wholeNumber(0, 65535)).default(DEFAULTS.port))
    .option("--host <address>", "the address to listen on; 0.0.0.0 for all", DEFAULTS.host)
    .option("--data <folder>", `use the embedded store in this folder (default: ${DEFAULT_FOLDER})`)
    .option("--allow-private", "also audit sites on loopback and private networks")
    .option("--uploads-per-minute <n>", "for each token", count, DEFAULTS.uploadsPerMinute)
    .option("--requests-per-minute <n>", "for each token", count, DEFAULTS.requestsPerMinute)
    .option("--concurrency <n>", "live audits at once", wholeNumber(1, 200), DEFAULTS.concurrency)
    .addOption(
      new Option("--log-level <level>", "what to log").choices(["debug", "info", "warn", "error"]).default("info"),
    )
    .addHelpText(
      "after",
      `
Environment:
  DATABASE_URL           a PostgreSQL database, used unless --data is given
  WOULDREAD_ADMIN_TOKEN  the first token; without it, one is made and shown once`,
    )
    .action(serve);
}

import type { Logger } from "pino";
import type { Resolver } from "./fetch/guarded-fetch.ts";

/** A PostgreSQL server that replicas share, or a folder for the embedded store. */
export type StoreLocation = { databaseUrl: string } | { folder: string };

export const DEFAULTS = {
  host: "127.0.0.1",
  port: 8787,
  allowPrivate: false,
  /** For each token, across all replicas. */
  uploadsPerMinute: 120,
  requestsPerMinute: 6000,
  /** A request whose body makes no headway for this long is cut off. */
  stallMs: 15_000,
  /** Processor time for one replay, live audit or comparison. */
  replayDeadlineMs: 30_000,
  /** One that has had less than that after this long has met a busy machine. */
  replayPatienceMs: 90_000,
  replayHeapMb: 512,
  /** Jobs that one replica runs at once. A quarter is kept for workspaces that have none running. */
  concurrency: 8,
  /** From a site's answer to its next request, across all replicas. */
  siteGapMs: 1000,
  /** The waits before a site with a passing failure is tried again. */
  backoffSeconds: [5, 10, 20],
  /** The same for a webhook: three days in all. */
  webhookBackoffSeconds: [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400],
  webhookTimeoutMs: 15_000,
  /** A job whose replica has been silent this long goes to another one. */
  leaseSeconds: 20,
  pollMs: 500,
};

export type Settings = typeof DEFAULTS & {
  store: StoreLocation;
  /** The built threads/worker.ts. */
  workerFile: URL;
  log: Logger;
  adminToken?: string;
  resolve?: Resolver;
};

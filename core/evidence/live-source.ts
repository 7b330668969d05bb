import { siteOf } from "../base/address.ts";
import { joinBytes } from "../base/bytes.ts";
import { DEFAULT_PACE_MS, LIMITS, REQUESTS_AT_ONCE } from "../base/limits.ts";
import { DeadlinePassed, sleep, withDeadline } from "./deadline.ts";
import { type AuditRequest, type Exchange, keptHeaders, type Source } from "./exchange.ts";
import { FetchDeclined, failureCauseOf } from "./failure.ts";
import type { Reply, Send, SendInit } from "./send.ts";

export type LiveOptions = {
  fetch?: Send;
  /** The gap between two requests to one site. Default: none for the first 15, unless the site asks, and then 250. */
  paceMs?: number;
  signal?: AbortSignal;
  /** Awaited before each request, outside its time limit, so that several audits can share one pace. */
  beforeRequest?: (url: string) => Promise<void>;
};

/** Answers from the network: paced for each site, and within the limits on time and size. */
export function liveSource(options: LiveOptions, mostBytes: number = LIMITS.responseBytes): Source {
  const lastAnswerAt = new Map<string, number>();
  // One origin's wish holds for its whole site, whose other robots.txt files are fetched with no wish known.
  const askingForDelay = new Set<string>();
  let sent = 0;
  return async (request, asked) => {
    const site = siteOf(request.url);
    if (asked) askingForDelay.add(site);
    const mayHurry = sent++ < REQUESTS_AT_ONCE && !askingForDelay.has(site);
    const gapMs = Math.max(options.paceMs ?? (mayHurry ? 0 : DEFAULT_PACE_MS), asked?.ownMs ?? 0);
    await sleep((lastAnswerAt.get(site) ?? -Infinity) + gapMs - performance.now(), options.signal);
    await options.beforeRequest?.(request.url);
    const exchange = await send(request, options, mostBytes);
    lastAnswerAt.set(site, performance.now());
    return exchange;
  };
}

async function send(
  request: AuditRequest,
  { fetch: fetchOnce = fetch, signal }: LiveOptions,
  mostBytes: number,
): Promise<Exchange> {
  const started = performance.now();
  const exchange: Exchange = {
    request,
    startedAt: new Date().toISOString(),
    milliseconds: 0,
    status: null,
    headers: {},
    body: new Uint8Array(),
    failure: null,
  };
  try {
    await withDeadline(LIMITS.responseSeconds * 1000, signal, async (deadline) => {
      const response = await fetchOnce(request.url, requestInit(request, deadline));
      exchange.status = response.status;
      exchange.headers = keptHeaders([...response.headers].map(([name, value]) => [name, inAscii(value)]));
      Object.assign(exchange, await readBody(response, deadline, mostBytes));
    });
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof FetchDeclined) exchange.failure = error.cause;
    else if (error instanceof DeadlinePassed) exchange.failure = "timeout";
    else Object.assign(exchange, { failure: "no-answer", cause: failureCauseOf(error) });
  }
  return { ...exchange, milliseconds: Math.round(performance.now() - started) };
}

/** Servers do send a Location in raw UTF-8. Browsers ask for those very bytes, each as %XX. */
function inAscii(bytes: string): string {
  return bytes.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
}

function requestInit({ accept, userAgent, body }: AuditRequest, signal: AbortSignal): SendInit {
  const headers = { "user-agent": userAgent, accept, ...(body && { "content-type": "application/json" }) };
  return { method: body ? "POST" : "GET", headers, body, redirect: "manual", credentials: "omit", signal };
}

async function readBody(
  response: Reply,
  deadline: AbortSignal,
  mostBytes: number,
): Promise<Pick<Exchange, "body" | "failure">> {
  const reader = response.body?.getReader();
  if (!reader) return { body: new Uint8Array(), failure: null };
  const cancel = (): Promise<void> => reader.cancel().catch(() => undefined);
  deadline.addEventListener("abort", cancel);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    size += next.value.length;
    if (size > mostBytes) {
      void cancel();
      return { body: joinBytes(chunks, LIMITS.keptBytesOfLargeResponse), failure: "too-large" };
    }
  }
  deadline.throwIfAborted();
  return { body: joinBytes(chunks, size), failure: null };
}

import { LIMITS } from "../../base/limits.ts";
import { OWN_TOKEN, VERSION } from "../../base/version.ts";
import { webUrl } from "../../base/web-url.ts";
import { type AuditRequest, type Exchange, keptHeaders, type Source, unsent } from "../exchange.ts";
import { FAILURE_CAUSES } from "../failure.ts";
import { fromBase64, toBase64 } from "./base64.ts";
import type { Har, HarEntry } from "./schema.ts";

/** Decoding drops these bytes. */
const BYTE_ORDER_MARK = 3;

export function toHar(exchanges: Exchange[]): Har {
  return { log: { version: "1.2", creator: { name: OWN_TOKEN, version: VERSION }, entries: exchanges.map(toEntry) } };
}

/** Answers from a HAR file: ours, or one that a browser saved. */
export function savedSource({ log }: Har): Source {
  const isOurs = log.creator.name === OWN_TOKEN;
  return async (request) => {
    const entry = log.entries.find((candidate) => answers(candidate, request, isOurs));
    return entry ? toExchange(entry, request) : unsent(request, "not-saved");
  };
}

/** Every answer in the file, as it was saved. */
export function savedExchanges({ log }: Har): Exchange[] {
  return log.entries.map((entry) => toExchange(entry, { url: entry.request.url, accept: "", userAgent: "" }));
}

function answers({ request: saved, response }: HarEntry, request: AuditRequest, isOurs: boolean): boolean {
  if (saved.method !== (request.body ? "POST" : "GET") || webUrl(saved.url) !== request.url) return false;
  if ((saved.postData?.text || undefined) !== request.body) return false;
  if (!posesAs({ request: saved }, request.userAgent)) return false;
  const { accept = "" } = headerRecord(saved.headers);
  if (isOurs) return accept === request.accept;

  // A browser also saves cancelled requests, cache checks, and answers without their bodies.
  const { status, content } = response;
  const lacksBody = status < 300 && content.text === undefined && content.size !== 0;
  return status > 0 && status !== 304 && !lacksBody && (accept.includes("json") || !request.accept.includes("json"));
}

/** Whether a saved request posed as the same crawler as this User-Agent does, or like it as none. */
export function posesAs({ request }: Pick<HarEntry, "request">, userAgent: string): boolean {
  return probedAgent(headerRecord(request.headers)["user-agent"] ?? "") === probedAgent(userAgent);
}

/** The crawler that a request posed as: what stands before our own name. */
function probedAgent(userAgent: string): string {
  return userAgent.slice(0, Math.max(0, userAgent.indexOf(` ${OWN_TOKEN}/`)));
}

function toExchange(entry: HarEntry, request: AuditRequest): Exchange {
  const { startedDateTime, time, response } = entry;
  const { text = "", encoding } = response.content;
  const headers = headerRecord(response.headers);
  const body = encoding === "base64" ? fromBase64(text) : new TextEncoder().encode(text);
  if (encoding !== "base64") {
    // HAR's plain text is already decoded, so the page's own charset no longer holds.
    headers["content-type"] = `${headers["content-type"]?.split(";")[0] ?? "text/html"}; charset=utf-8`;
  }
  const tooLarge = body.length > LIMITS.responseBytes;
  return {
    request,
    startedAt: new Date(startedDateTime).toISOString(),
    milliseconds: time ?? 0,
    status: response.status || null,
    headers,
    body: tooLarge ? body.slice(0, LIMITS.keptBytesOfLargeResponse) : body,
    ...(tooLarge ? { failure: "too-large" } : failureOf(entry, body)),
  };
}

function failureOf({ response, _failure, _cause }: HarEntry, body: Uint8Array): Pick<Exchange, "failure" | "cause"> {
  if (_failure) return { failure: _failure, cause: FAILURE_CAUSES.find((known) => known === _cause) };
  // Chromium notes a body that broke off. Firefox keeps only the start of a long one, and gives the whole size.
  if (response._error) return { failure: "no-answer" };
  const isShort = body.length + BYTE_ORDER_MARK < (response.content.size ?? 0);
  const isClosed = /<\/html>\s*$/i.test(new TextDecoder().decode(body.subarray(-100)));
  return isShort && !isClosed ? { failure: "no-answer", cause: "saved-in-part" } : { failure: null };
}

function toEntry({ request, startedAt, milliseconds, status, headers, body, failure, cause }: Exchange): HarEntry {
  const unmeasured = { httpVersion: "", cookies: [], headersSize: -1, bodySize: -1 };
  return {
    startedDateTime: startedAt,
    time: milliseconds,
    request: {
      ...unmeasured,
      method: request.body ? "POST" : "GET",
      url: request.url,
      headers: headerList({ "user-agent": request.userAgent, accept: request.accept }),
      queryString: [...new URL(request.url).searchParams].map(([name, value]) => ({ name, value })),
      ...(request.body && { postData: { mimeType: "application/json", text: request.body } }),
    },
    response: {
      ...unmeasured,
      status: status ?? 0,
      statusText: "",
      headers: headerList(headers),
      redirectURL: headers.location ?? "",
      content: { size: body.length, mimeType: headers["content-type"] ?? "", encoding: "base64", text: toBase64(body) },
    },
    cache: {},
    timings: { send: 0, wait: milliseconds, receive: 0 },
    ...(failure && { _failure: failure }),
    ...(cause && { _cause: cause }),
  };
}

function headerList(headers: Record<string, string>): HarEntry["request"]["headers"] {
  return Object.entries(headers).flatMap(([name, lines]) => lines.split("\n").map((value) => ({ name, value })));
}

function headerRecord(headers: HarEntry["request"]["headers"]): Record<string, string> {
  return keptHeaders(headers.map(({ name, value }) => [name, value]));
}

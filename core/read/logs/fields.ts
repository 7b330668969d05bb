import { z } from "zod";
import { readJson } from "../page/json.ts";

/** What a line of either format says, as it says it. */
export type Fields = {
  time?: string;
  /** A path, or a full URL. */
  target?: string;
  status?: string;
  bytes?: string;
  userAgent?: string;
  address?: string;
  host?: string;
  /** Seconds that the answer took. */
  duration?: string;
};

const QUOTED = String.raw`"([^"\\]*(?:\\.[^"\\]*)*)"`;
const COMBINED = new RegExp(
  String.raw`\[(\d[^\]"]{9,39})\]\s+${QUOTED}\s+(\d{3})\s+(\S+)(?:\s+${QUOTED}\s+${QUOTED})?`,
);
const DURATION = /\s(?:rt|request_time)="?([\d.]+)/;
const VIRTUAL_HOST = /^[\w.-]+\.[a-z][\w-]*(:\d+)?$/i;
const ADDRESS = /^[\d.]{7,15}$|^[\da-f]*:[\da-f]*:[\da-f:.]*$/i;

/** The target of `GET /path HTTP/1.1`. */
function targetOf(requestLine: string): string {
  return requestLine.replace(/^[A-Z]+ /, "").replace(/ HTTP\/[\d.]+$/, "");
}

/** Apache and nginx write quotes, backslashes and bytes beyond ASCII as escapes. */
function unescaped(target: string): string {
  if (!target.includes("\\")) return target;
  return target.replace(/\\(?:x([\da-f]{2})|(.))/gi, (_, byte?: string, plain = "") => (byte ? `%${byte}` : plain));
}

/** The combined format, also with a virtual host before it or more fields after it. */
function combinedFields(line: string): Fields | null {
  const match = COMBINED.exec(line);
  if (!match) return null;
  const [, time, request = "", status, bytes, , userAgent] = match;
  const words = line.slice(0, match.index).trim().split(/,?\s+/);
  const host = words.length > 3 && VIRTUAL_HOST.test(words[0] ?? "") ? words[0] : undefined;
  const address = words.find((word) => word.length < 46 && ADDRESS.test(word));
  const duration = DURATION.exec(line.slice(match.index + match[0].length))?.[1];
  return { time, target: unescaped(targetOf(request)), status, bytes, userAgent, address, host, duration };
}

/** Names as nginx, Caddy, Traefik, Cloudflare and Google Cloud give them, in lower case and without punctuation. */
const JSON_NAMES = {
  time: "timeiso8601 timelocal startutc edgestarttimestamp time timestamp ts msec datetime date",
  uri: "requesturi clientrequesturi requestpath urloriginal httprequestrequesturl requesturl",
  requestLine: "request requestline",
  path: "url uri path urlpath",
  query: "query querystring args urlquery",
  status:
    "status statuscode downstreamstatus edgeresponsestatus responsestatus httprequeststatus httpresponsestatuscode",
  userAgent:
    "httpuseragent useragent requestheadersuseragent requestuseragent clientrequestuseragent httprequestuseragent useragentoriginal headersuseragent ua agent",
  address:
    "requestclientip clientip remoteaddr remoteip requestremoteip clienthost httprequestremoteip sourceip remoteaddress ip",
  host: "httphost requesthost clientrequesthost urldomain vhost host servername",
  duration: "requesttime duration",
};
const NAMES = new Map(Object.entries(JSON_NAMES).map(([field, names]) => [field, names.split(" ")]));
const ANY_JSON = z.unknown();
const DEEPEST_NESTING = 3;

function flatten(value: unknown, name: string, depth: number, into: Map<string, string>): Map<string, string> {
  if (Array.isArray(value)) return depth > DEEPEST_NESTING ? into : flatten(value[0], name, depth + 1, into);
  if (typeof value === "string" || typeof value === "number") return into.set(name, String(value));
  if (typeof value !== "object" || value === null || depth >= DEEPEST_NESTING) return into;
  for (const [key, inner] of Object.entries(value)) {
    flatten(inner, name + key.toLowerCase().replace(/[^a-z\d]/g, ""), depth + 1, into);
  }
  return into;
}

function jsonFields(line: string): Fields | null {
  const values = flatten(readJson(line.replace(/,$/, ""), ANY_JSON), "", 0, new Map());
  if (values.size === 0) return null;
  const get = (field: keyof typeof JSON_NAMES): string | undefined =>
    values.get(NAMES.get(field)?.find((name) => values.has(name)) ?? "");
  // Docker and log shippers wrap a plain line in JSON.
  const wrapped = combinedFields(values.get("log") ?? values.get("message") ?? "");
  if (wrapped) return wrapped;
  const requestLine = get("requestLine");
  const path = get("uri") ?? (requestLine?.includes("/") ? targetOf(requestLine) : get("path"));
  const query = get("query")?.replace(/^\?|^-$/, "");
  return {
    time: get("time"),
    target: path && query && !path.includes("?") ? `${path}?${query}` : path,
    status: get("status"),
    userAgent: get("userAgent"),
    address: get("address"),
    host: get("host"),
    duration: get("duration"),
  };
}

/** Null where the line is in neither format. */
export function readFields(line: string): Fields | null {
  return line.startsWith("{") ? jsonFields(line) : combinedFields(line);
}

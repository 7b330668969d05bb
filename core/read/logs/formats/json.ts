import { z } from "zod";
import { readJson } from "../../page/json.ts";
import { type Fields, isGiven, type LineReader, targetOf, withQuery } from "../fields.ts";

const PROXY_HEADERS = ["cfconnectingip", "trueclientip", "xforwardedfor", "xrealip"].flatMap((header) =>
  ["", "http", "request", "requestheaders", "headers"].map((place) => place + header),
);

/** Names as nginx, Caddy, Traefik, Cloudflare, Vercel and Google Cloud give them: best first, in lower case, unpunctuated. */
const JSON_NAMES = {
  time: "proxytimestamp timeiso8601 timelocal startutc edgestarttimestamp time timestamp timestampinms ts msec datetime date timeutc",
  uri: "proxypath requesturi clientrequesturi requestpath urloriginal httprequestrequesturl requesturl",
  requestLine: "request requestline",
  path: "url uri path urlpath clientrequestpath",
  query: "query querystring args urlquery clientrequestquery requestquerystring",
  status:
    "proxystatuscode status statuscode downstreamstatus edgeresponsestatus responsestatus responsestatuscode httprequeststatus httpresponsestatuscode",
  bytes:
    "proxyresponsebytesize bodybytessent bytessent downstreamcontentsize edgeresponsebytes httprequestresponsesize httpresponsebodybytes responsesize size bytes",
  userAgent:
    "proxyuseragent httpuseragent useragent requestheadersuseragent requestuseragent clientrequestuseragent httprequestuseragent useragentoriginal headersuseragent ua agent",
  address:
    "proxyclientip requestclientip clientip remoteaddr remoteip requestremoteip clienthost httprequestremoteip sourceip remoteaddress ip",
  forwarded: `${PROXY_HEADERS.join(" ")} forwardedfor xff`,
  host: "proxyhost httphost requesthost clientrequesthost urldomain vhost host servername",
  duration: "requesttime duration",
  wrapped: "log message",
};
type Name = keyof typeof JSON_NAMES;
type Found = Partial<Record<Name, { value: string; rank: number }>>;

const MEANINGS = new Map(
  Object.entries(JSON_NAMES).flatMap(([field, names]) =>
    names.split(" ").map((name, rank) => [name, { field: field as Name, rank }] as const),
  ),
);
const ANY_JSON = z.unknown();
const DEEPEST_NESTING = 3;
const MOST_KEYS_KEPT = 1000;
const plainKeys = new Map<string, string>();

function plain(key: string): string {
  const known = plainKeys.get(key);
  if (known !== undefined) return known;
  const name = key.toLowerCase().replace(/[^a-z\d]/g, "");
  if (plainKeys.size < MOST_KEYS_KEPT && key.length < 100) plainKeys.set(key, name);
  return name;
}

function note(value: string | number, name: string, found: Found): void {
  const meaning = MEANINGS.get(name);
  if (!meaning || (meaning.field === "forwarded" && !isGiven(String(value)))) return;
  const { field, rank } = meaning;
  if (rank <= (found[field]?.rank ?? rank)) found[field] = { value: String(value), rank };
}

function collect(value: unknown, name: string, depth: number, found: Found): void {
  if (typeof value === "string" || typeof value === "number") note(value, name, found);
  else if (Array.isArray(value)) {
    if (depth <= DEEPEST_NESTING) collect(value[0], name, depth + 1, found);
  } else if (typeof value === "object" && value !== null && depth < DEEPEST_NESTING) {
    for (const [key, inner] of Object.entries(value)) collect(inner, name + plain(key), depth + 1, found);
  }
}

function targetIn({ uri, requestLine, path, query, host }: Found): string | undefined {
  const given = uri?.value ?? (requestLine?.value.includes("/") ? targetOf(requestLine.value) : path?.value);
  // Vercel's dashboard exports a path with its host before it.
  const bare = host && given?.startsWith(`${host.value}/`) ? given.slice(host.value.length) : given;
  return withQuery(bare, query?.value);
}

/** `readWrapped` reads the line that Docker or a log shipper has wrapped in JSON. */
export function jsonFields(text: string, readWrapped: LineReader): Fields | null {
  const json = readJson(text.replace(/,$/, ""), ANY_JSON);
  if (json === null) return null;
  const found: Found = {};
  collect(json, "", 0, found);
  const wrapped = found.wrapped && readWrapped(found.wrapped.value.trim());
  const target = targetIn(found);
  if (wrapped && (target === undefined || wrapped.userAgent !== undefined)) return wrapped;
  return {
    time: found.time?.value,
    target,
    status: found.status?.value,
    bytes: found.bytes?.value,
    userAgent: found.userAgent?.value,
    address: found.address?.value,
    forwarded: found.forwarded?.value,
    host: found.host?.value,
    duration: Number(found.duration?.value),
  };
}

/** The variables that give each part of a request, best first, by nginx's names. Ours end in a unit, or are W3C's. */
export const VARIABLES = {
  date: ["date"],
  time: ["msec", "time_iso8601", "time_local", "time"],
  uri: ["request_uri"],
  request: ["request"],
  path: ["uri", "document_uri"],
  query: ["args", "query_string"],
  status: ["status"],
  bytes: ["body_bytes_sent", "bytes_sent"],
  userAgent: ["http_user_agent"],
  address: ["remote_addr", "realip_remote_addr"],
  forwarded: [
    "http_cf_connecting_ip",
    "http_true_client_ip",
    "http_x_forwarded_for",
    "proxy_add_x_forwarded_for",
    "http_x_real_ip",
    "proxy_protocol_addr",
  ],
  host: ["host", "http_host", "server_name"],
  seconds: ["request_time"],
  milliseconds: ["request_time_ms"],
  microseconds: ["request_time_us"],
} as const;

export type Part = keyof typeof VARIABLES;

/** A variable of a format, and the fixed text after it. */
export type Slot = { name: string; after: string };
export type Layout = { opening: string; slots: Slot[] };

const PARTS = new Map<string, Part>(
  Object.entries(VARIABLES).flatMap(([part, names]) => names.map((name) => [name, part as Part] as const)),
);

export function partOf(name: string): Part | undefined {
  return PARTS.get(name);
}

/** Cuts a format in nginx's notation at its variables. */
export function layoutOf(format: string): Layout {
  const [opening = "", ...rest] = format
    .replace(/\$(?:document_)?uri\$is_args\$(?:args|query_string)\b/g, "$request_uri")
    .split(/\$(\{\w+\}|\w+)/);
  const slots: Slot[] = [];
  for (let at = 0; at < rest.length; at += 2) {
    slots.push({ name: rest[at]?.replace(/[{}]/g, "").toLowerCase() ?? "", after: rest[at + 1] ?? "" });
  }
  return { opening, slots };
}

import { readLog } from "../../../../core/read/logs/read-log.ts";

/** Everything that a log gives, read in pieces of that size. */
export async function read(content, { format = undefined, size = 65_536 } = {}) {
  const bytes = Buffer.from(content);
  const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size, (at + 1) * size),
  );
  const entries = [];
  for await (const batch of readLog(pieces, { file: 0, format })) for (const entry of batch) entries.push(entry);
  return entries;
}

export const AGENT = "Mozilla/5.0 (compatible; ExampleBot/1.0)";
export const TIME = "[03/Nov/2026:10:00:00 +0000]";
export const ISO = "2026-11-03T10:00:00Z";
export const SECONDS = Date.parse(ISO) / 1000;
export const REQUEST = `${TIME} "GET /a?b=1 HTTP/1.1" 200 512 "-" "${AGENT}"`;
export const COMBINED = `192.0.2.7 - - ${REQUEST}`;
export const HIT = {
  time: SECONDS,
  duration: 0,
  path: "/a?b=1",
  status: 200,
  userAgent: AGENT,
  bytes: 512,
  address: "192.0.2.7",
  forwarded: null,
  host: null,
};

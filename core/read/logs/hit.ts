import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { type Fields, isGiven } from "./fields.ts";
import { AnyFormat } from "./formats/any-format.ts";
import { LONGEST_LINE } from "./json-objects.ts";
import { timeReader } from "./time.ts";

/** One request of the log. */
export type Hit = {
  /** The file's place among those given. */
  file: number;
  line: number;
  /** Seconds since 1970. Apache logs a request's start, and nginx its end. */
  time: number;
  /** Seconds that the answer took, or 0 where the log does not say. */
  duration: number;
  /** With its query. */
  path: string;
  status: number;
  userAgent: string;
  /** The size of the answer, where the log gives it. */
  bytes: number | null;
  /** Who connected to the server that wrote the log. */
  address: string | null;
  /** What a proxy said of its client, as in X-Forwarded-For: one address or several, the client's first. */
  forwarded: string | null;
  host: string | null;
};

const PROBLEMS = {
  long: say("logs_line_long", { characters: LONGEST_LINE }),
  format: say("logs_line_format"),
  time: say("logs_line_time"),
  request: say("logs_line_request"),
  agent: say("logs_line_agent"),
};

const ORIGIN = /^https?:\/\/([^/?#]*)\/?/i;
/** A larger figure is in some other unit. */
const LONGEST_DURATION = 600;

/** `www.` and the bare name count as one host, since one nearly always redirects to the other. */
export function hostKey(host: string): string {
  return host.toLowerCase().replace(/^www\.|\.?(:\d+)?$/g, "");
}

function sizeOf(text: string): number {
  const size = Number(text);
  return Number.isSafeInteger(size) && size > 0 ? size : 0;
}

function hitOf(fields: Fields, file: number, line: number, time: number): Hit | Message {
  const { target, status, userAgent } = fields;
  if (target === undefined || !/^\d{1,3}$/.test(status ?? "")) return PROBLEMS.request;
  if (userAgent === undefined) return PROBLEMS.agent;
  const origin = target.startsWith("/") ? null : ORIGIN.exec(target);
  const host = origin?.[1] ?? fields.host;
  const { duration = 0, address, forwarded } = fields;
  return {
    file,
    line,
    time,
    duration: duration > 0 && duration <= LONGEST_DURATION ? duration : 0,
    path: origin ? `/${target.slice(origin[0].length)}` : target,
    status: Number(status),
    userAgent,
    bytes: fields.bytes === undefined ? null : sizeOf(fields.bytes),
    address: isGiven(address) ? address : null,
    forwarded: isGiven(forwarded) ? forwarded : null,
    host: isGiven(host) && host !== "_" ? hostKey(host.slice(0, 260)) : null,
  };
}

/** Gives a line's request, or why it cannot be read, or null for a line that is not meant to hold one. */
export function hitReader(file: number, format?: string): (text: string, line: number) => Hit | Message | null {
  const formats = new AnyFormat(format);
  const readTime = timeReader();
  return (text, line) => {
    if (text.length > LONGEST_LINE) return PROBLEMS.long;
    const trimmed = text.trim();
    if (trimmed === "" || formats.takeDirective(trimmed)) return null;
    const fields = formats.read(trimmed);
    if (!fields) return PROBLEMS.format;
    const time = readTime(fields.time ?? "");
    return time === null ? PROBLEMS.time : hitOf(fields, file, line, time);
  };
}

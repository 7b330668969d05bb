import { MISSING_CAUSES, type MissingCause } from "../base/report/vocabulary.ts";
import type { FailureCause } from "./failure.ts";

/** Why an exchange has no whole answer: first the site's faults, then the audit's own reasons. */
export const FAILURES = ["no-answer", "timeout", "too-large", ...MISSING_CAUSES] as const;
export type Failure = (typeof FAILURES)[number];

export type AuditRequest = {
  url: string;
  accept: string;
  userAgent: string;
  /** JSON. A request with a body is a POST. */
  body?: string;
};

/** One request and what came of it. */
export type Exchange = {
  request: AuditRequest;
  startedAt: string;
  milliseconds: number;
  /** Null where no answer came. */
  status: number | null;
  /** Lower-case names, and no cookies. Repeated X-Robots-Tag headers are lines of one value. */
  headers: Record<string, string>;
  body: Uint8Array;
  failure: Failure | null;
  cause?: FailureCause;
};

/** The site's robots.txt asks for a delay. `ownMs` is that of a group which names wouldread, or else 0. */
export type AskedDelay = { ownMs: number };

/** Where answers come from: the network, or saved evidence. */
export type Source = (request: AuditRequest, asked?: AskedDelay) => Promise<Exchange>;

/** The time of an exchange that never happened. */
export const NO_TIME: string = new Date(0).toISOString();

export function unsent(request: AuditRequest, cause: MissingCause): Exchange {
  return {
    request,
    startedAt: NO_TIME,
    milliseconds: 0,
    status: null,
    headers: {},
    body: new Uint8Array(),
    failure: cause,
  };
}

export function missingCause({ failure }: Exchange): MissingCause | undefined {
  return MISSING_CAUSES.find((cause) => cause === failure);
}

/** Response headers by lower-case name, repeats joined, and without those that can hold a session. */
export function keptHeaders(lines: Iterable<[string, string]>): Record<string, string> {
  const kept = new Map<string, string>();
  for (const [written, value] of lines) {
    const name = written.toLowerCase();
    const earlier = kept.get(name);
    if (/cookie|authorization|authentication-info/.test(name) || (name === "location" && earlier)) continue;
    // A crawler's name in X-Robots-Tag covers only its own line.
    kept.set(name, earlier === undefined ? value : `${earlier}${name === "x-robots-tag" ? "\n" : ", "}${value}`);
  }
  return Object.fromEntries(kept);
}

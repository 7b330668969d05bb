/** What a bundle's closed list of failures cannot say: why no answer came, or why we did not get all of it. */
export const FAILURE_CAUSES = [
  "name",
  "refused",
  "timeout",
  "certificate",
  "handshake",
  "proxy",
  "network",
  "headers",
  "protocol",
  "saved-in-part",
  "other-origin",
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

/** The error codes of Node, Chromium and Firefox. The first that matches counts. */
const CODES: [FailureCause, RegExp][] = [
  ["proxy", /PROXY|TUNNEL|SOCKS/],
  ["name", /ENOTFOUND|EAI_|NAME_NOT_RESOLVED|NAME_RESOLUTION|UNKNOWN_HOST/],
  ["refused", /ECONNREFUSED|CONNECTION_REFUSED/],
  ["timeout", /TIMED?_?OUT/],
  ["certificate", /CERT|ISSUER|UNABLE_TO_VERIFY|INVALID_CA|INVALID_PURPOSE/],
  ["handshake", /SSL|TLS|EPROTO/],
  ["network", /ENETUNREACH|ENETDOWN|EADDRNOTAVAIL|E[MN]FILE|NETWORK_CHANGED|INSUFFICIENT_RESOURCES/],
  ["headers", /HEADERS?_OVERFLOW|HEADERS_TOO_BIG|FILE_TOO_BIG/],
  ["protocol", /^HPE_|INVALID_HTTP|HEADERS_MULTIPLE|CORRUPTED_CONTENT|CONTENT_DECODING|UNKNOWN_ENCODING/],
];

/** A request that got no answer, with the platform's own code for why. */
export class FetchFailed extends Error {
  override readonly name = "FetchFailed";
  readonly code: string;

  constructor(code: string) {
    super(`The request failed: ${code}`);
    this.code = code;
  }
}

/** Thrown by a platform's `fetch` that will not send a request, so that the site is not blamed. */
export class FetchDeclined extends Error {
  override readonly name = "FetchDeclined";
  override readonly cause: "no-permission" | "private-address";

  constructor(cause: FetchDeclined["cause"]) {
    super(`The request was not sent: ${cause}`);
    this.cause = cause;
  }
}

export function failureCauseOf(error: unknown): FailureCause | undefined {
  const codes = codesIn(error);
  return CODES.find(([, pattern]) => codes.some((code) => pattern.test(code)))?.[0];
}

/** Node wraps the code in a cause, and gives one error for each address that it tried. */
function codesIn(error: unknown): string[] {
  if (error instanceof AggregateError) return error.errors.flatMap(codesIn);
  if (typeof error !== "object" || error === null) return [];
  return [...("code" in error ? [String(error.code)] : []), ...("cause" in error ? codesIn(error.cause) : [])];
}

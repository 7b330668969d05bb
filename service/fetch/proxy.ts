import { FetchDeclined, FetchFailed, failureCauseOf } from "../../core/evidence/failure.ts";

export type Proxies = { httpProxy?: string; httpsProxy?: string; noProxy?: string };

/** Errors of a connection to a site itself, as against one to a proxy. */
export const directErrors = new WeakSet<object>();

/** Once a tunnel stands, these are the site's doing. */
const BEYOND_PROXY = ["certificate", "handshake", "headers", "protocol"];

/** A proxy that cannot be reached, or will not pass a request on, says nothing of the site. */
export function blameOnProxy(error: unknown): never {
  const isDirect = error instanceof FetchDeclined || (error instanceof Error && directErrors.has(error));
  const isClosed =
    error instanceof Error && "code" in error && ["UND_ERR_SOCKET", "ECONNRESET"].includes(String(error.code));
  if (isDirect || isClosed || BEYOND_PROXY.includes(failureCauseOf(error) ?? "")) throw error;
  throw new FetchFailed("PROXY");
}

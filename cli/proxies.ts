import type { Proxies } from "../service/fetch/proxy.ts";
import { UsageError } from "./exit.ts";

/** The usual variables, in either case. Undefined where none names a proxy. */
export function proxiesFromEnvironment(): Proxies | undefined {
  const [httpProxy, httpsProxy] = [proxyIn("HTTP_PROXY"), proxyIn("HTTPS_PROXY")];
  return httpProxy || httpsProxy ? { httpProxy, httpsProxy, noProxy: variable("NO_PROXY") } : undefined;
}

function variable(name: string): string {
  return (process.env[name.toLowerCase()] || process.env[name] || "").trim();
}

function proxyIn(name: string): string {
  const typed = variable(name);
  if (typed === "") return "";
  const url = URL.parse(typed.includes("://") ? typed : `http://${typed}`);
  // The value may hold a password, so it is not repeated.
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new UsageError(`${name} is not the address of an HTTP proxy. Write it like http://proxy.example:3128.`);
  return url.href;
}

import { NODATA, NOTFOUND, Resolver as SystemResolver } from "node:dns/promises";
import ipaddr from "ipaddr.js";
import type { Resolver } from "../core/tools/logs/identity/reverse-dns.ts";

function noneIfAbsent(error: NodeJS.ErrnoException): string[] {
  if (error.code === NOTFOUND || error.code === NODATA) return [];
  throw error;
}

function reverseName(address: string): string {
  const bytes = ipaddr.parse(address).toByteArray();
  if (bytes.length === 4) return `${bytes.reverse().join(".")}.in-addr.arpa`;
  return `${[...Buffer.from(bytes).toString("hex")].reverse().join(".")}.ip6.arpa`;
}

export function dnsResolver(dns: SystemResolver = new SystemResolver({ timeout: 3000, tries: 2 })): Resolver {
  return {
    // reverse() reports a failing server as “not found”, which would make an impostor of a real crawler.
    namesOf: (address) => dns.resolvePtr(reverseName(address)).catch(noneIfAbsent),
    async addressesOf(name): Promise<string[]> {
      const lookups = [dns.resolve4(name), dns.resolve6(name)];
      return (await Promise.all(lookups.map((lookup) => lookup.catch(noneIfAbsent)))).flat();
    },
  };
}

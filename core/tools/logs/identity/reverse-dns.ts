import { getPublicSuffix } from "tldts";
import type { Policy } from "../../../crawlers/policy/schema.ts";
import type { Identity } from "../verifiers.ts";
import { type Address, addressIn } from "./ranges.ts";

export type Resolver = {
  /** The names of an address. Both give none where there is no record, and reject where DNS fails. */
  namesOf(address: string): Promise<string[]>;
  addressesOf(name: string): Promise<string[]>;
};

type Published = NonNullable<Policy["identity"]>;

function domainOf(name: string, domains: string[] = []): string | undefined {
  return domains.find((domain) => `.${name}`.endsWith(`.${domain.toLowerCase()}`));
}

/** Whether the operator's customers, or its other services, can have this name too. */
function isShared(name: string, { reverseDns, inLogs }: Published): boolean {
  const suffix = getPublicSuffix(name, { allowPrivateDomains: true }) ?? "";
  return (
    domainOf(name, inLogs?.sharedDns) !== undefined ||
    domainOf(suffix, reverseDns) !== undefined ||
    !name.startsWith(inLogs?.namePrefix?.toLowerCase() ?? "")
  );
}

/** By a reverse name under the policy's domains that leads back to the address. Anyone can forge the name alone. */
export async function identifyByDns(address: Address, published: Published, resolver: Resolver): Promise<Identity> {
  const { reverseDns = [], inLogs } = published;
  const text = address.toString();
  const names = (await resolver.namesOf(text)).map((name) => name.toLowerCase().replace(/\.$/, ""));
  let identity: Identity = address.kind() === "ipv6" && inLogs?.gaps?.includes("ipv6-dns") ? "unknown" : "impostor";
  for (const name of names.filter((one) => domainOf(one, [...reverseDns, ...(inLogs?.sharedDns ?? [])]))) {
    if (!(await resolver.addressesOf(name)).some((other) => addressIn(other)?.toString() === text)) continue;
    if (!isShared(name, published)) return "genuine";
    identity = "unknown";
  }
  return identity;
}

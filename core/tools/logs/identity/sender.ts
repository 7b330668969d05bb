import type { Hit } from "../../../read/logs/hit.ts";
import type { Identity } from "../verifiers.ts";
import { type Address, addressIn, RangeSet, rangeIn } from "./ranges.ts";

/** Who sent a request. `claimed`: only a forwarded address that a client could have forged is the crawler's. */
export type Sender = {
  identity: Identity | "claimed";
  address: string;
  /** Whether a forwarded address had a part in the answer. */
  isForwarded: boolean;
};

const PRIVATE = ["private", "loopback", "linkLocal", "uniqueLocal", "carrierGradeNat", "unspecified"];
/** From https://www.cloudflare.com/ips/. It adds its own client to the header, after whatever that client sent. */
const CLOUDFLARE = new RangeSet(
  `103.21.244.0/22 103.22.200.0/22 103.31.4.0/22 104.16.0.0/13 104.24.0.0/14 108.162.192.0/18 131.0.72.0/22
  141.101.64.0/18 162.158.0.0/15 172.64.0.0/13 173.245.48.0/20 188.114.96.0/20 190.93.240.0/20 197.234.240.0/22
  198.41.128.0/17 2400:cb00::/32 2405:8100::/32 2405:b500::/32 2606:4700::/32 2803:f800::/32 2a06:98c0::/29
  2c0f:f248::/32`
    .split(/\s+/)
    .flatMap((text) => rangeIn(text) ?? []),
);
const MOST_HOPS = 6;

/** The public addresses that a request passed, the nearest first. Null stands for one that cannot be read. */
function hopsOf({ address, forwarded }: Hit): (Address | null)[] {
  const texts = `${forwarded ?? ""},${address ?? ""}`.split(/[\s,+"]+/).filter((text) => text && text !== "-");
  const bare = texts.map((text) => text.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3")).reverse();
  const hops = [...new Set(bare)].slice(0, MOST_HOPS).map(addressIn);
  return hops.filter((hop) => !hop || !PRIVATE.includes(hop.range()));
}

/** Believes a forwarded address only from a private proxy or from Cloudflare, since any client can send the header. */
export async function senderOf(hit: Hit, identify: (address: Address) => Promise<Identity>): Promise<Sender> {
  const hops = hopsOf(hit);
  // Only one: a second is a Worker, which can send any header.
  if (hops[0] && CLOUDFLARE.has(hops[0])) hops.shift();
  const address = hops[0]?.toString() ?? "";
  const isDirect = hit.forwarded === null || address === addressIn(hit.address ?? "")?.toString();
  let identity: Identity = hops.length > 0 ? "impostor" : "unknown";
  for (const [index, hop] of hops.entries()) {
    const found = hop && !CLOUDFLARE.has(hop) ? await identify(hop) : "unknown";
    if (found === "genuine")
      return { identity: index === 0 ? found : "claimed", address, isForwarded: index > 0 || !isDirect };
    // A last byte of 0 is the mark of an anonymised log.
    if (found === "unknown" || hop?.toByteArray().at(-1) === 0) identity = "unknown";
  }
  return { identity, address, isForwarded: !isDirect || hops.length > 1 };
}

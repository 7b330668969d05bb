import { InputError } from "../../base/input-error.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { addressListOf, type Crawler } from "../../crawlers/policy/crawler.ts";
import type { AddressList } from "./identity/address-list.ts";
import type { Address } from "./identity/ranges.ts";
import { identifyByDns, type Resolver } from "./identity/reverse-dns.ts";

export type Identity = "genuine" | "impostor" | "unknown";

/** Tells one crawler's addresses from others. */
export type Verifier = {
  name: string;
  identify(address: Address): Promise<Identity>;
  /** Records that a request was recognised, by its own address or by a forwarded one. */
  vouch(isForwarded: boolean): void;
  /** Whether failing the check means anything. Until a request has passed, the log may hold only a CDN's addresses. */
  isVouched(isForwarded: boolean): boolean;
  /** What kept it from deciding so far. */
  doubts(): Message[];
};

export type Proofs = {
  /** The user's copies, by `listKey`. */
  copies?: ReadonlyMap<string, AddressList>;
  /** The operator's own list. It is asked for once, when a crawler that has it comes. */
  published?: (url: string, crawler: Crawler) => Promise<AddressList> | undefined;
  resolver?: Resolver;
};

/** The same for crawlers that share a list. */
export function listKey(crawler: Crawler): string {
  return addressListOf(crawler) ?? crawler.name;
}

/** The verifiers for one reading of one log. */
export function verifiersFrom({ copies, published, resolver }: Proofs): (crawler: Crawler) => Verifier | undefined {
  const lists = new Map<string, Promise<AddressList> | undefined>();
  const vouched = new Set<string>();

  return (crawler) => {
    const { name, policy } = crawler;
    const [key, url] = [listKey(crawler), addressListOf(crawler)];
    const copy = copies?.get(key);
    if (!copy && url && !lists.has(url)) lists.set(url, published?.(url, crawler));
    const dns = policy.identity?.reverseDns?.length ? resolver : undefined;
    if (!copy && !lists.get(key) && !dns) return undefined;
    const doubts = new Map<string, Message>();
    const doubt = (said: Message): "unknown" => {
      doubts.set(said.key, said);
      return "unknown";
    };
    const list = Promise.resolve(copy ?? lists.get(key)).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      doubt(say("impostors_unfetched", { name, url: key, ...asReason(error.said) }));
    });
    // Awaited only if an address needs it.
    list.catch(() => {});

    async function byList(address: Address): Promise<Identity> {
      const found = await list;
      if (!found) return "unknown";
      if (found.ranges.has(address)) return "genuine";
      const isWhole = url && !found.isPartial && !policy.identity?.inLogs?.gaps?.includes("list");
      return isWhole ? "impostor" : doubt(say("impostors_partial", { name }));
    }

    // A copy may be the wrong file, so only a request that is on it shows that it is right.
    const witness = copy ? key : "";
    return {
      name,
      async identify(address): Promise<Identity> {
        const listed = await byList(address);
        if (listed === "genuine" || !dns || !policy.identity) return listed;
        return identifyByDns(address, policy.identity, dns).then(
          (named) => (named === "unknown" ? listed : named),
          () => doubt(say("impostors_dns_failed", { name })),
        );
      },
      vouch: (isForwarded) => void vouched.add(`${isForwarded} ${witness}`).add(`${isForwarded} `),
      isVouched: (isForwarded) => vouched.has(`false ${witness}`) || vouched.has(`${isForwarded} ${witness}`),
      doubts: () => [...doubts.values()],
    };
  };
}

import ipaddr from "ipaddr.js";
import { detached } from "../../base/collections.ts";
import type { Hit } from "../../read/logs/hit.ts";
import type { Bots } from "./bots.ts";
import type { Claim, Recogniser } from "./recognise.ts";

const HOSTS_NAMED = 5;

/** Picks out the requests of crawlers and bots to one site. */
export class Sieve {
  ownProbes = 0;
  otherHosts = 0;
  /** The first few hosts that they asked. */
  readonly hosts = new Set<string>();
  readonly host: string | null;
  readonly #recogniser: Recogniser;
  readonly #bots: Bots;

  constructor(host: string | null, recogniser: Recogniser, bots: Bots) {
    this.host = host;
    this.#recogniser = recogniser;
    this.#bots = bots;
  }

  get mixesHosts(): boolean {
    return this.host === null && this.hosts.size > 1;
  }

  /** Gives the crawlers' requests. Those of other bots are counted here. */
  sift(hits: Hit[]): Map<Claim, Hit[]> {
    const found = new Map<Claim, Hit[]>();
    for (const hit of hits) {
      const sender = this.#recogniser.senderOf(hit.userAgent);
      if (sender.is === "browser" || !hit.path.startsWith("/")) continue;
      if (sender.is === "own-probe") this.ownProbes++;
      else if (this.#isElsewhere(hit, sender.is === "bot")) this.otherHosts++;
      else if (sender.is === "bot") this.#bots.add(sender.name, hit);
      else if (sender.is === "crawler" && !found.get(sender.claim)?.push(hit)) found.set(sender.claim, [hit]);
    }
    return found;
  }

  #isElsewhere({ host, status }: Hit, isBot: boolean): boolean {
    if (host === null) return false;
    // Scanners ask every server for its bare address and for other people's hosts.
    const isNew = this.hosts.size < HOSTS_NAMED && !this.hosts.has(host);
    if (isNew && !(isBot && (status >= 400 || ipaddr.isValid(host)))) this.hosts.add(detached(host));
    return this.host !== null && host !== this.host;
  }
}

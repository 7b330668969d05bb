import pMap from "p-map";
import { Sampler } from "../../base/collections.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import type { Hit } from "../../read/logs/hit.ts";
import { type Sender, senderOf } from "./identity/sender.ts";
import type { CrawlerLog, Place } from "./log-report.ts";
import type { Identity, Verifier } from "./verifiers.ts";

const IMPOSTORS_SHOWN = 20;
const SUSPECTS_SHOWN = 3;
const MOST_REMEMBERED = 50_000;
const MOST_HELD = 2000;
const CHECKS_AT_ONCE = 16;

type Checked = { hit: Hit; sender: Sender };

const routeOf = ({ address, forwarded }: Hit): string => `${address} ${forwarded}`;

/** Sorts out the requests that only use a crawler's name. Each address is checked once. */
export class ImpostorFilter {
  readonly #verifier: Verifier;
  readonly #placeOf: (hit: Hit) => Place;
  readonly #known = new Map<string, Sender>();
  readonly #counts: Record<Identity, number> = { genuine: 0, impostor: 0, unknown: 0 };
  readonly #remarks = { forwarded: 0, claimed: 0, hidden: 0, suspects: 0 };
  readonly #suspects = new Set<string>();
  readonly #impostors = new Sampler<Place & { address: string }>(IMPOSTORS_SHOWN);
  /** From the first request that failed a check which none has passed yet. */
  #held: Checked[] = [];

  constructor(verifier: Verifier, placeOf: (hit: Hit) => Place) {
    this.#placeOf = placeOf;
    this.#verifier = verifier;
  }

  get foundImpostors(): boolean {
    return this.#counts.impostor > 0;
  }

  /** In their order. Some may come only with a later call, or from `rest`. */
  async withoutImpostors(hits: Hit[]): Promise<Hit[]> {
    await this.#check(hits);
    const earlier = this.#held.length;
    const queue = this.#held.concat(hits.map((hit) => ({ hit, sender: this.#known.get(routeOf(hit)) as Sender })));
    const waiting = queue.findIndex(({ sender }, at) => at >= queue.length - MOST_HELD && this.#isSuspect(sender));
    const ready = waiting === -1 ? queue.length : waiting;
    // Copies, because a piece of a string keeps the whole string in memory.
    this.#held = queue.slice(ready).map((held, at) => (ready + at < earlier ? held : structuredClone(held)));
    return this.#settle(queue.slice(0, ready));
  }

  /** At the log's end: those that were held back, and are no impostors'. */
  rest(): Hit[] {
    return this.#settle(this.#held.splice(0));
  }

  result(): Pick<CrawlerLog, "identity" | "impostors"> {
    return { identity: say("logs_identity_checked", this.#counts), impostors: this.#impostors.result() };
  }

  /** What was assumed, and what could not be checked. */
  notes(): Message[] {
    const { name } = this.#verifier;
    const { forwarded, claimed, hidden, suspects } = this.#remarks;
    return [
      ...this.#verifier.doubts(),
      suspects > 0 && say("logs_note_all_impostors", { name, count: suspects, from: [...this.#suspects].join(", ") }),
      forwarded > 0 && say("impostors_forwarded", { name, count: forwarded }),
      claimed > 0 && say("impostors_claimed", { name, count: claimed }),
      hidden > 0 && say("impostors_hidden", { name, count: hidden }),
    ].filter((note) => note !== false);
  }

  async #check(hits: Hit[]): Promise<void> {
    if (this.#known.size > MOST_REMEMBERED) this.#known.clear();
    const fresh = new Map(hits.filter((hit) => !this.#known.has(routeOf(hit))).map((hit) => [routeOf(hit), hit]));
    const check = async ([route, hit]: [string, Hit]): Promise<void> => {
      const sender = await senderOf(hit, this.#verifier.identify);
      if (sender.identity === "genuine" || sender.identity === "claimed") this.#verifier.vouch(sender.isForwarded);
      this.#known.set(structuredClone(route), sender);
    };
    await pMap(fresh, check, { concurrency: CHECKS_AT_ONCE });
  }

  #isSuspect({ identity, isForwarded }: Sender): boolean {
    return identity === "impostor" && !this.#verifier.isVouched(isForwarded);
  }

  #settle(checked: Checked[]): Hit[] {
    return checked.filter((one) => this.#count(one) !== "impostor").map(({ hit }) => hit);
  }

  #count({ hit, sender }: Checked): Identity {
    const { address, isForwarded } = sender;
    const isSuspect = this.#isSuspect(sender);
    const identity = isSuspect || sender.identity === "claimed" ? "unknown" : sender.identity;
    this.#counts[identity]++;
    if (identity === "impostor") this.#impostors.add(() => ({ ...this.#placeOf(hit), address }));
    if (identity !== "unknown" && isForwarded) this.#remarks.forwarded++;
    if (sender.identity === "claimed") this.#remarks.claimed++;
    else if (address === "") this.#remarks.hidden++;
    if (isSuspect) this.#remarks.suspects++;
    if (isSuspect && this.#suspects.size < SUSPECTS_SHOWN) this.#suspects.add(address);
    return identity;
  }
}

import { detached, groupBy } from "../../base/collections.ts";
import { OWN_TOKEN } from "../../base/version.ts";
import type { LogRules } from "../../crawlers/log-rules.ts";
import { logRulesOf } from "../../crawlers/log-rules-of.ts";
import { type Crawler, isControlToken } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { agentText } from "../../crawlers/user-agent.ts";
import { botNameIn } from "./bot-name.ts";

/** The crawler that a User-Agent names. Its twins send the same one, and read robots.txt by other names. */
export type Claim = { crawler: Crawler; twins: Crawler[]; rules: LogRules };

export type Sender = { is: "crawler"; claim: Claim } | { is: "bot"; name: string } | { is: "own-probe" | "browser" };

const MOST_REMEMBERED = 20_000;
/** A name stands well before this, and patterns are slow on long text. */
const READ_CHARACTERS = 500;

export function claimOf(crawler: Crawler): Claim {
  return { crawler, twins: [], rules: logRulesOf(crawler) };
}

/** Of those that send the same User-Agent, the one that it names stands for all. */
function claimsOf(roster: Roster): Claim[] {
  const senders = roster.all.filter((crawler) => !isControlToken(crawler));
  return [...groupBy(senders, agentText)].flatMap(([text, alike]) => {
    const crawler = alike.find(({ token }) => token.toLowerCase() === text) ?? alike[0];
    return crawler ? { ...claimOf(crawler), twins: alike.filter((other) => other !== crawler) } : [];
  });
}

/** Tells from a User-Agent who sent it, or says that it did. */
export class Recogniser {
  readonly #claims: Claim[];
  readonly #anyCrawler: RegExp;
  readonly #known = new Map<string, Sender>();

  constructor(roster: Roster) {
    this.#claims = claimsOf(roster);
    this.#anyCrawler = new RegExp(this.#claims.map(({ rules }) => rules.userAgent.source).join("|"), "i");
  }

  senderOf(userAgent: string): Sender {
    const read = userAgent.length > READ_CHARACTERS ? userAgent.slice(0, READ_CHARACTERS) : userAgent;
    const known = this.#known.get(read);
    if (known) return known;
    if (this.#known.size >= MOST_REMEMBERED) this.#known.clear();
    const own = detached(read);
    const sender = this.#recognise(own);
    this.#known.set(own, sender);
    return sender;
  }

  #recognise(userAgent: string): Sender {
    if (userAgent.includes(`${OWN_TOKEN}/`)) return { is: "own-probe" };
    const named = this.#anyCrawler.test(userAgent)
      ? this.#claims.filter(({ rules }) => rules.userAgent.test(userAgent))
      : [];
    const [claim] = named;
    // Names of several operators, as in a phone's link previews, are none of theirs.
    if (claim && named.every(({ crawler }) => crawler.policy.operator === claim.crawler.policy.operator))
      return { is: "crawler", claim };
    const name = claim ? named.map(({ crawler }) => crawler.name).join(" + ") : botNameIn(userAgent);
    return name ? { is: "bot", name } : { is: "browser" };
  }
}

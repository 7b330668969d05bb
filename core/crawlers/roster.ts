import { InputError } from "../base/input-error.ts";
import { say } from "../base/messages/say.ts";
import { CRAWLER_NAMES, type CrawlerName, isOneOfFour } from "../base/report/vocabulary.ts";
import { CrawlerNames } from "../read/terms/names.ts";
import { ODD_RULES } from "./odd-rules.ts";
import { POLICY_FILES } from "./policies/index.ts";
import type { Crawler } from "./policy/crawler.ts";
import { resolvePolicy, standardCrawler } from "./policy/resolve.ts";
import type { Policy } from "./policy/schema.ts";

/** Every crawler that has a policy: ours, and the user's own, which replace those of the same name. */
export class Roster {
  /** The four first, then the others by name. */
  readonly all: readonly Crawler[];
  /** Those whose whole visit is modelled. */
  readonly four: Record<CrawlerName, Crawler>;
  readonly others: readonly Crawler[];
  readonly #byName = new Map<string, Crawler>();
  #names: CrawlerNames | undefined;

  constructor(own: readonly Policy[] = []) {
    // The script that lists the files has checked them.
    for (const policy of POLICY_FILES as Policy[]) this.#add(policy, false);
    for (const policy of own) this.#add(policy, true);
    this.four = forEachOfFour((name) => this.forToken(name));
    this.others = [...this.#byName]
      .sort(([first], [second]) => (first < second ? -1 : 1))
      .flatMap(([, crawler]) => (isOneOfFour(crawler.name) ? [] : crawler));
    this.all = [...Object.values(this.four), ...this.others];
  }

  /** As `--policy` takes them back. */
  get policies(): Policy[] {
    return this.all.flatMap(({ written }) => written ?? []);
  }

  /** For finding them in a terms document. */
  get names(): CrawlerNames {
    this.#names ??= new CrawlerNames(this.all.map(({ name, token }) => [name, token]));
    return this.#names;
  }

  /** By its name or its own token, in any letter case and with any version after it. */
  named(typed: string): Crawler | undefined {
    const wanted = typed.replace(/\/.*/s, "").trim().toLowerCase();
    return this.#byName.get(wanted) ?? this.all.find(({ token }) => token.toLowerCase() === wanted);
  }

  /** The crawler of that name, or one that reads the token's groups by RFC 9309. */
  forToken(token: string): Crawler {
    return this.named(token) ?? standardCrawler(token);
  }

  /** As `named`, where only a crawler with a policy will do. */
  get(typed: string): Crawler {
    const crawler = this.named(typed);
    if (!crawler) throw new InputError(say("policy_unknownCrawler", { name: typed }));
    return crawler;
  }

  #add({ $schema: _forEditors, ...policy }: Policy, isOwn: boolean): void {
    const key = policy.name.toLowerCase();
    const replaced = this.#byName.get(key);
    if (replaced?.isOwn) throw new InputError(say("policy_twice", { name: policy.name }));
    const oddRule = policy.groups?.oddRule && ODD_RULES[policy.groups.oddRule];
    let others: Crawler[] | undefined;
    // Not those that relate to others themselves, so that no two crawlers ask each other.
    const related = (): Crawler[] =>
      (others ??= this.all.filter((other) => oddRule?.relatesTo?.(other.policy) && !relatesToOthers(other)));
    const name = replaced?.name ?? policy.name;
    this.#byName.set(key, resolvePolicy({ ...policy, name }, { isOwn, oddRule, related }));
  }
}

function relatesToOthers({ policy: { groups } }: Crawler): boolean {
  return groups.oddRule !== undefined && ODD_RULES[groups.oddRule].relatesTo !== undefined;
}

export function forEachOfFour<Value>(make: (name: CrawlerName) => Value): Record<CrawlerName, Value> {
  return Object.fromEntries(CRAWLER_NAMES.map((name) => [name, make(name)])) as Record<CrawlerName, Value>;
}

let builtIn: Roster | undefined;

export function rosterWith(own: readonly Policy[] = []): Roster {
  if (own.length > 0) return new Roster(own);
  builtIn ??= new Roster();
  return builtIn;
}

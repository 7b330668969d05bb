// From what each channel says of each part of the site, to one stance on a use.
import { groupBy } from "../../base/collections.ts";
import { LIMITS } from "../../base/limits.ts";
import type { Citation, Right, Statement } from "../../base/report/schema.ts";
import { type Channel, isProse, type Stance, type Use } from "../../base/report/vocabulary.ts";
import { excerpt } from "../../base/shorten.ts";
import { mayMeet, type Reading, reaches, type Saying } from "./channel.ts";

export type Said = Saying & { channel: Channel; path: string };

const LONGEST_LINE = 1000;

/** All that a site says of one use. */
export class Position {
  readonly use: Use;
  /** The crawlers that the use is about. */
  readonly audience: string[];
  readonly said: Said[];
  /** The statements that say no and yes to one crawler about one path. */
  readonly contradictions: Said[];
  /** For each of the paths that stand for the site's parts. */
  readonly #byPath: Said[][];
  readonly #unread: NonNullable<Right["unread"]>;

  constructor(use: Use, audience: string[], readings: Reading[], saidByPath: Said[][]) {
    this.use = use;
    this.audience = audience;
    this.#byPath = saidByPath.map((all) => all.filter((said) => said.use === use));
    this.#unread = readings.flatMap(({ channel, uses, gaps: [gap] }) =>
      gap && uses.includes(use) ? { channel, ...gap } : [],
    );
    this.said = this.#byPath.flat();
    this.contradictions = this.#findContradictions();
  }

  /** Whether a form that machines read may say more than we saw. */
  get hasUnreadSignal(): boolean {
    return this.#unread.some(({ channel }) => !isProse(channel));
  }

  /** Whether the use is refused to these crawlers on the whole site, by the statements that count. */
  isRefusedTo(names: string[], counts: (said: Said) => boolean = () => true): boolean {
    return this.#byPath.every((here) => {
      const refusals = here.filter((said) => said.says === "no" && counts(said));
      return refusals.length > 0 && names.every((name) => refusals.some((refusal) => reaches(refusal, name)));
    });
  }

  #findContradictions(): Said[] {
    // To keep a page or an engine out of search is an exception that owners make on purpose.
    if (this.use === "search" && !this.isRefusedTo(this.audience)) return [];
    return this.#byPath.flatMap((here) => {
      const bySide = groupBy(here, ({ says }) => says);
      const opposite = ({ says }: Said): Said[] => bySide.get(says === "no" ? "yes" : "no") ?? [];
      return here.filter((said) => opposite(said).some((other) => mayMeet(said, other)));
    });
  }

  get right(): Right {
    const byKind = groupBy(this.#statements(), ({ channel, says }) => `${channel} ${says}`);
    const statements = [...byKind.values()].flatMap((alike) => alike.slice(0, LIMITS.statementsOfKind));
    const isCut = [...byKind.values()].some((alike) => alike.length > LIMITS.statementsOfKind);
    const unread = this.#unread;
    return { stance: this.#stance(), statements, ...(isCut && { isCut }), ...(unread.length > 0 && { unread }) };
  }

  #stance(): Stance {
    const sides = new Set(this.said.map(({ says }) => says));
    if (sides.size === 0) return this.#unread.length > 0 ? "unknown" : "silent";
    if (!sides.has("no")) return "allowed";
    if (this.contradictions.length > 0) return "conflict";
    return !sides.has("yes") && this.isRefusedTo(this.audience) ? "refused" : "partly";
  }

  /** One for each piece of evidence, however many crawlers and paths it speaks to. */
  #statements(): Statement[] {
    return [...groupBy(this.said, identity).values()].flatMap((alike) => {
      const [first] = alike;
      if (!first) return [];
      const { channel, says, evidence, exempts, note } = first;
      const crawlers = [...new Set(alike.flatMap((said) => said.crawlers ?? []))];
      return {
        channel,
        says,
        machineReadable: !isProse(channel),
        evidence: shortened(evidence),
        ...(alike.every((said) => said.crawlers) && { crawlers }),
        ...(exempts && { exempts }),
        ...(new Set(alike.map(({ path }) => path)).size < this.#byPath.length && { somePaths: true }),
        ...(note && { note }),
      };
    });
  }
}

/** Two pages that send one header make one statement. */
function identity({ channel, says, evidence }: Said): string {
  const words =
    "quote" in evidence ? evidence.quote : "line" in evidence ? evidence.line : "text" in evidence && evidence.text;
  return `${channel} ${says} ${words}`;
}

export function shortened(citation: Citation): Citation {
  return "text" in citation ? { ...citation, text: excerpt(citation.text, LONGEST_LINE) } : citation;
}

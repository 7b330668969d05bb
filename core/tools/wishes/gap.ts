import { groupBy } from "../../base/collections.ts";
import { readableAddress } from "../../base/readable.ts";
import type { Citation, Message } from "../../base/report/schema.ts";
import { shortList } from "../../base/shorten.ts";

/** One way in which a site falls short of a wish, or may. */
export type Gap = Message & {
  /** False where we cannot tell. */
  certain: boolean;
  /** Whether a change to robots.txt closes it. */
  mendable: boolean;
  crawlers: string[];
  paths: string[];
  /** The line of robots.txt that decides, where one does. */
  line: number | null;
  /** What else shows it: a clause, a tag, a response. */
  evidence: Citation[];
};

type Facts = Partial<Omit<Gap, keyof Message>>;

export function gap({ key, values, message }: Message, facts: Facts = {}): Gap {
  const unsaid = { certain: true, mendable: false, crawlers: [], paths: [], line: null, evidence: [] };
  return { key, values, message, ...unsaid, ...facts };
}

export function doubt(said: Message, facts: Facts = {}): Gap {
  return gap(said, { ...facts, certain: false });
}

/** A gap of one crawler, with a sentence that can take in others. */
export type Shortfall = Omit<Facts, "crawlers"> & { crawler: string; sentence: (agents: string) => Message };

/** One gap for all the crawlers that fall short in the same way. */
export function gathered(shortfalls: Shortfall[]): Gap[] {
  return [...groupBy(shortfalls, ({ sentence }) => sentence("").message).values()].flatMap((alike) => {
    const crawlers = [...new Set(alike.map(({ crawler }) => crawler))];
    return alike
      .slice(0, 1)
      .map(({ crawler: _first, sentence, paths = [], ...facts }) =>
        gap(sentence(shortList(crawlers)), { ...facts, crawlers, paths: paths.map(readableAddress) }),
      );
  });
}

import { comparable } from "./matching.ts";
import { pathsOf, type Wish } from "./schema.ts";

/** One answer to one question. Two wishes contradict each other where they answer a question differently. */
export type Claim = { question: string; answer: string | number | boolean; crawler?: string; path?: string };

export function claimsOf(wish: Wish): Claim[] {
  if ("terms" in wish) return [{ question: "terms", answer: wish.terms }];
  if ("use" in wish) return [{ question: `use ${wish.use}`, answer: wish.allowed }];
  if ("indexed" in wish)
    return pathsOf(wish).map((path) => ({ question: `indexed ${comparable(path)}`, answer: wish.indexed, path }));
  const subjects: { who: string; crawler?: string }[] =
    "purpose" in wish
      ? [{ who: `purpose ${wish.purpose}` }]
      : wish.crawlers.map((crawler) => ({ who: `crawler ${crawler.toLowerCase()}`, crawler }));
  return subjects.flatMap(({ who, crawler }): Claim[] =>
    "delay" in wish
      ? [{ question: `${who} delay`, answer: wish.delay, crawler }]
      : pathsOf(wish).map((path) => ({ question: `${who} ${comparable(path)}`, answer: wish.allowed, crawler, path })),
  );
}

/** The places in the list of the first two wishes that cannot both be met. */
export function findContradiction(wishes: readonly Wish[]): [number, number] | null {
  const answered = new Map<string, { answer: Claim["answer"]; index: number }>();
  for (const [index, wish] of wishes.entries()) {
    for (const { question, answer } of claimsOf(wish)) {
      const earlier = answered.get(question) ?? { answer, index };
      if (earlier.answer !== answer) return [earlier.index, index];
      answered.set(question, earlier);
    }
  }
  return null;
}

import { describe, expect, it } from "vitest";
import { RULES } from "../../../../core/read/terms/judge/rules.ts";
import { explain } from "./explain.ts";

const rulesMetBy = (sentence: string) =>
  explain(sentence).flatMap(({ frames }) => frames.flatMap(({ rules }) => rules.map(({ id }) => id)));

const kindsOf = (sentence: string) => new Set(rulesMetBy(sentence));

describe.each(Object.entries(RULES))("the rule %s", (id, { example, nearMiss }) => {
  it(`takes: ${example}`, () => {
    expect(rulesMetBy(example)).toContain(id);
  });

  it(`does not decide: ${nearMiss}`, () => {
    expect(explain(nearMiss)[0]?.language).toBe("en");
    expect(kindsOf(nearMiss)).not.toEqual(kindsOf(example));
  });
});

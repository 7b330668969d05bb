import type { Intent } from "../../base/report/intent.ts";
import { rosterWith } from "../../crawlers/roster.ts";
import { type Audited, baseText } from "../fix/base.ts";
import { type FixPlan, planFix } from "../fix/plan.ts";
import { intentsOfWishes } from "./intents.ts";
import { judgeWishes, type WishResult } from "./judge.ts";
import type { Wish } from "./schema.ts";

/** `wishes` are judged on the audit of the draft. `outcomes` are those of the further intents alone. */
export type WishesPlan = FixPlan & { wishes: WishResult[] };

type FurtherArguments = Parameters<typeof planFix> extends [unknown, unknown, ...infer Rest] ? Rest : never;

/** One fix that does what `intents` ask, and then meets all the wishes. Further arguments are `planFix`'s. */
export async function planWishes(
  audited: Audited,
  { wishes, intents = [] }: { wishes: readonly Wish[]; intents?: readonly Intent[] },
  ...further: FurtherArguments
): Promise<WishesPlan> {
  const roster = rosterWith(audited.input.policies);
  const today = { text: baseText(audited), report: audited.report, first: intents };
  const plan = await planFix(audited, intentsOfWishes(wishes, roster, today), ...further);
  return {
    ...plan,
    outcomes: plan.outcomes.slice(0, intents.length),
    wishes: judgeWishes(wishes, plan.report, roster),
  };
}

import type { Intent } from "../../base/report/intent.ts";
import { rosterWith } from "../../crawlers/roster.ts";
import { type Audited, baseText } from "../fix/base.ts";
import { type AuditDraft, type FixPlan, planFix } from "../fix/plan.ts";
import { intentsOfWishes } from "./intents.ts";
import { judgeWishes, type WishResult } from "./judge.ts";
import { wishedFor } from "./matching.ts";
import { EVERYONE, type Wish } from "./schema.ts";
import { validWishes } from "./validate.ts";

/** `wishes` are judged on the audit of the draft. `outcomes` are those of the further intents alone. */
export type WishesPlan = FixPlan & { wishes: WishResult[] };

/** One fix that does what `intents` ask, and then meets all the wishes. */
export async function planWishes(
  audited: Audited,
  { wishes, intents = [] }: { wishes: readonly Wish[]; intents?: readonly Intent[] },
  auditLive?: AuditDraft,
): Promise<WishesPlan> {
  const roster = rosterWith(audited.input.policies);
  const today = { text: baseText(audited), report: audited.report, first: intents };
  const all = intentsOfWishes(wishes, roster, today);
  const isForAll = all.slice(intents.length).some((intent) => "agent" in intent && intent.agent === EVERYONE);
  const plan = await planFix(audited, all, auditLive, isForAll);
  return {
    ...plan,
    // Such a group may be all that meets a wish, so leaving it out is no advice.
    advice: plan.advice.filter(
      ({ key, values }) =>
        key !== "fix_note_shielded" || wishedFor(wishes, roster.forToken(String(values.agent)), "/") === undefined,
    ),
    outcomes: plan.outcomes.slice(0, intents.length),
    wishes: judgeWishes(wishes, plan.report, roster),
  };
}

/** The same for a caller from outside, whose wishes and intents come in one list and are not yet checked. */
export async function planAsked(audited: Audited, asked: readonly (Wish | Intent)[]): Promise<WishesPlan> {
  const isIntent = (one: Wish | Intent): one is Intent => "kind" in Object(one);
  const given = Array.isArray(asked) ? asked.filter((one) => !isIntent(one)) : asked;
  const { wishes } = validWishes({ wishes: given }, rosterWith(audited.input.policies));
  return planWishes(audited, { wishes, intents: asked.filter(isIntent) });
}

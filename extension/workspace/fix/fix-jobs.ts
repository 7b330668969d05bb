import type { AuditInput } from "../../../core/audit/input.ts";
import type { Report } from "../../../core/base/report/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import type { Audited } from "../../../core/tools/fix/base.ts";
import { type FreshRobots, withFreshRobots } from "../../../core/tools/fix/fresh.ts";
import { checkLive, type LiveCheck } from "../../../core/tools/fix/live.ts";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import { judgeWishes, type WishResult } from "../../../core/tools/wishes/judge.ts";
import { planWishes, type WishesPlan } from "../../../core/tools/wishes/plan.ts";
import type { Wish } from "../../../core/tools/wishes/schema.ts";
import { type Mend, type MendState, stateOf } from "./mends.ts";

export type Asked = { wishes: Wish[]; mends: Mend[] };

export type Fix = {
  input: AuditInput;
  /** The audit's pages under the fresh robots.txt, and the wishes judged on that. */
  today: Report;
  wishes: WishResult[];
  mends: (Mend & { state: MendState })[];
  plan: WishesPlan;
};

export type FixJobs = {
  plan(input: Asked & { fresh: FreshRobots }): Promise<Fix>;
  checkLive(input: { plan: FixPlan; fresh: Report["robots"] }): LiveCheck;
};

/** `opened` gives the evidence of the audit that is open. */
export function fixJobs(opened: () => Audited): FixJobs {
  return {
    async plan({ wishes, mends: asked, fresh }): Promise<Fix> {
      const audited = await withFreshRobots(opened(), fresh);
      const { input, report: today } = audited;
      const roster = rosterWith(input.policies);
      const mends = asked.map((mend) => ({ ...mend, state: stateOf(mend, today.robots.text, roster) }));
      const intents = mends.flatMap(({ intent, state }) => (state === "due" ? intent : []));
      const plan = await planWishes(audited, { wishes, intents });
      return { input, today, wishes: judgeWishes(wishes, today, roster), mends, plan };
    },
    checkLive: ({ plan, fresh }) => checkLive(plan, fresh, rosterWith(opened().input.policies)),
  };
}

import type { FreshRobots } from "../../../core/tools/fix/fresh.ts";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import { errorText, t, translate } from "../../i18n/translate.ts";
import { Held } from "../../ui/held.ts";
import type { JobRunner } from "../worker/job-runner.ts";
import type { Asked, Fix } from "./fix-jobs.ts";
import { isSameFile, isSameIntent } from "./mends.ts";

/** Whether the site serves the fix that was on offer. Null where we cannot tell. */
export type Live = { live: boolean | null; text: string };

/** `isUnread`: the file did not come, as against one that cannot be patched. */
export type Failure = { error: string; isUnread: boolean; ungranted: string[] };

export type Planned = { at: number; live?: Live } & ({ fix: Fix; hasMoved: boolean } | ({ fix?: undefined } & Failure));

/** `check`: the owner says that it is published. `evidence`: more pages were fetched. */
export type Occasion = "look" | "check" | "evidence";

type Setting = { runner: Pick<JobRunner, "run">; fetchRobots: () => Promise<FreshRobots> };

/** Keeps the fix for one set of wishes in step with the file on the server. It never falls back to an older file. */
export class Planner {
  readonly state = new Held<Planned | undefined>(undefined);
  readonly #asked: Asked;
  readonly #setting: Setting;
  /** The answers that the fix on show was written for. */
  #answers = "";
  /** The last plan that had something to publish. Once that is done, the next one is empty. */
  #offered: FixPlan | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(asked: Asked, setting: Setting) {
    this.#asked = asked;
    this.#setting = setting;
  }

  /** Fetches robots.txt again. It never rejects. */
  refresh(occasion: Occasion = "look"): Promise<Planned> {
    const next = this.#queue.then(async () => {
      const planned = await this.#plan(occasion);
      this.state.set(planned);
      return planned;
    });
    this.#queue = next;
    return next;
  }

  /** The plan to hand over, or null where the server's file is no longer the one that `shown` was written for. */
  async confirm(shown: FixPlan): Promise<FixPlan | null> {
    const { fix } = await this.refresh();
    return fix && isSameFile(fix.plan.before, shown.before) ? fix.plan : null;
  }

  async #plan(occasion: Occasion): Promise<Planned> {
    const shown = this.state.value;
    let fresh: FreshRobots | undefined;
    try {
      fresh = await this.#setting.fetchRobots();
      const at = Date.now();
      const answers = answersIn(fresh);
      const kept = occasion !== "evidence" && answers === this.#answers ? shown?.fix : undefined;
      const fix = kept ?? (await this.#setting.runner.run("plan", { ...this.#asked, fresh }));
      this.#answers = answers;

      const offered = this.#offered;
      const differs = offered !== undefined && !isSameFile(offered.before, fix.plan.before);
      const hasWork = fix.plan.diff !== "";
      const hasMoved = hasWork && (differs || (shown?.fix !== undefined && shown.hasMoved));
      const isAsked = offered && (occasion === "check" || (differs && !hasWork));
      const live = isAsked ? await this.#checkLive(offered, fresh, fix) : kept && shown?.live;
      if (hasWork) this.#offered = fix.plan;
      return { at, fix, hasMoved, live };
    } catch (thrown) {
      return { at: Date.now(), ...failureOf(thrown, fresh) };
    }
  }

  async #checkLive(plan: FixPlan, fresh: FreshRobots, now: Fix): Promise<Live> {
    const answer = await this.#setting.runner.run("checkLive", { plan, fresh: fresh.robots });
    // That check compares answers, and a mend of a line may change none.
    const hasLostMend = now.mends.some(
      ({ intent, state }) => state === "outdated" && plan.intents.some((planned) => isSameIntent(planned, intent)),
    );
    return answer.live && (hasLostMend || now.plan.diff !== "")
      ? { live: false, text: t("plan_live_not_all", { url: plan.robotsUrl }) }
      : { live: answer.live, text: translate(answer) };
  }
}

function answersIn({ robots, har }: FreshRobots): string {
  return JSON.stringify([robots, har.log.entries.map(({ response }) => response.content)]);
}

function failureOf(thrown: unknown, fresh: FreshRobots | undefined): Failure {
  if (!fresh) return { error: errorText(thrown), isUnread: true, ungranted: [] };
  const { robots, har } = fresh;
  const isUnread = robots.state !== "found" && robots.state !== "missing";
  return {
    error: robots.problem && isUnread ? translate(robots.problem) : errorText(thrown),
    isUnread,
    ungranted: har.log.entries.flatMap(({ _failure, request }) => (_failure === "no-permission" ? request.url : [])),
  };
}

// A log is never stored. It stays in this page's memory, with its check, while other views are on show.
import { InputError } from "../../../core/base/input-error.ts";
import { errorText, t } from "../../i18n/translate.ts";
import { ownPolicies } from "../../storage/policies.ts";
import { askBeforeLeaving } from "../../ui/ask-before-leaving.ts";
import { Held } from "../../ui/held.ts";
import { JobRunner } from "../worker/job-runner.ts";
import type { ChosenFiles } from "./choices.ts";
import type { LogJob, LogResult } from "./job.ts";

type News =
  | { status: "reading"; bytes: number }
  | { status: "done"; result: LogResult }
  | { status: "failed"; error: string; isAboutFormat: boolean };

/** `job` is a snapshot, so that a result stays as it is when the workspace moves to another site. */
export type LogCheck = News & { job: LogJob };

export const logFiles = new Held<ChosenFiles>({ logs: [] });
export const logCheck = new Held<LogCheck | "cancelled" | null>(null);

let running: JobRunner | undefined;

askBeforeLeaving(() => {
  const check = logCheck.value;
  return check !== null && check !== "cancelled" && check.status !== "failed";
});

/** Runs a job on a thread of its own, and ends the last one at once. */
export function startCheck(asked: LogJob | null): void {
  endCheck(null);
  if (!asked) return;
  let job = asked;
  const runner = new JobRunner();
  running = runner;
  const tell = (news: News): void => {
    if (running === runner) logCheck.set({ ...news, job });
  };
  tell({ status: "reading", bytes: 0 });
  const onProgress = (bytes: number): void => tell({ status: "reading", bytes });
  ownPolicies()
    .then((policies) => {
      job = { ...job, policies };
      return runner.run("checkLog", job, { onProgress });
    })
    .then(
      (result) => tell({ status: "done", result }),
      (error) => tell({ status: "failed", error: explained(error), isAboutFormat: isAboutFormat(error) }),
    )
    .finally(() => runner.stop());
}

export function endCheck(outcome: "cancelled" | null): void {
  running?.stop();
  running = undefined;
  logCheck.set(outcome);
}

export function closeLog(): void {
  endCheck(null);
  logFiles.set({ logs: [] });
}

function isAboutFormat(error: unknown): boolean {
  return error instanceof InputError && /^logs_.*format/.test(error.said.key);
}

function explained(error: unknown): string {
  return error instanceof InputError ? errorText(error) : t("proof_failed", { error: errorText(error) });
}

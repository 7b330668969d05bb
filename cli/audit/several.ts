import { pMapIterable } from "p-map";
import { siteOf } from "../../core/base/address.ts";
import { siteUrl, withoutPassword } from "../../core/base/site-url.ts";
import type { NotAudited, SiteOutcome } from "../../core/tools/export/outcome.ts";
import { EXIT, isBadInput } from "../exit.ts";
import { collectGarbageEarly } from "../memory.ts";
import { progressBar, showStatus } from "../terminal/status.ts";

/** Output keeps the list's order, so a slow site holds back others. This many may wait for each that runs. */
const WAITING_PER_RUNNING = 4;

/** Runs the jobs of one key one after another. */
function takingTurns(): <Result>(key: string, job: () => Promise<Result>) => Promise<Result> {
  const lastOf = new Map<string, Promise<unknown>>();
  return (key, job) => {
    const turn = (lastOf.get(key) ?? Promise.resolve()).then(job, job);
    lastOf.set(key, turn);
    return turn.finally(() => lastOf.get(key) === turn && lastOf.delete(key));
  };
}

export function notAudited(typed: string, error: unknown): NotAudited {
  if (!isBadInput(error)) process.exitCode = EXIT.ownFault;
  return { url: withoutPassword(typed), error: error instanceof Error ? error.message : String(error) };
}

/** Audits a few sites at a time, but never two addresses of one site at once. */
export async function* auditSeveral(
  sites: string[],
  concurrency: number,
  auditOne: (typed: string, index: number) => Promise<SiteOutcome>,
): AsyncGenerator<SiteOutcome> {
  const inTurn = takingTurns();
  let done = 0;
  const showProgress = (): void => showStatus(`${progressBar(done, sites.length)} ${done} of ${sites.length} sites`);

  async function turnOf(typed: string, index: number): Promise<SiteOutcome> {
    let site: string;
    try {
      site = siteOf(siteUrl(typed));
    } catch (error) {
      return notAudited(typed, error);
    }
    return inTurn(site, () => auditOne(typed, index));
  }

  function outcomeOf(typed: string, index: number): Promise<SiteOutcome> {
    return turnOf(typed, index).finally(() => {
      done++;
      showProgress();
    });
  }

  collectGarbageEarly();
  showProgress();
  const backpressure = concurrency * WAITING_PER_RUNNING;
  for await (const outcome of pMapIterable(sites, outcomeOf, { concurrency, backpressure })) {
    yield outcome;
    showProgress();
  }
}

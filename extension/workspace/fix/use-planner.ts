import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { FreshRobots } from "../../../core/tools/fix/fresh.ts";
import { send } from "../../messaging/send.ts";
import type { Evidence } from "../../site/firewall.ts";
import { evidenceOf, type SiteState } from "../../site/state.ts";
import { useHeld } from "../../ui/held.ts";
import type { CurrentAudit } from "../view.ts";
import { type JobRunner, useJobRunner } from "../worker/job-runner.ts";
import type { Asked } from "./fix-jobs.ts";
import { type Planned, Planner } from "./planner.ts";

export type Planning = { planner: Planner; planned: Planned | undefined; runner: JobRunner };

/** Plans anew when `key` changes, and looks at the server when the user comes back. With a null `key` it sends nothing. */
export function usePlanner(site: SiteState, audit: CurrentAudit, asked: Asked, key: string | null): Planning {
  const runner = useJobRunner();
  const opened = useMemo<{ url?: Promise<string> }>(() => ({}), [audit.key, site.audit?.id]);

  async function fetchRobots(): Promise<FreshRobots> {
    opened.url ??= newestEvidence(site, audit).then(async (evidence) => {
      await runner.run("openAudit", evidence);
      return evidence.input.url;
    });
    return send("robots.fetch", { url: await opened.url });
  }

  const planner = useMemo(() => new Planner(asked, { runner, fetchRobots }), [opened, key]);
  useLayoutEffect(() => {
    if (key !== null) planner.refresh();
  }, [planner]);
  useEffect(() => (key === null ? undefined : onReturn(() => planner.refresh())), [planner]);
  return { planner, planned: useHeld(planner.state), runner };
}

/** Under a past audit, the fix is still for the site as it is now. */
async function newestEvidence(site: SiteState, audit: CurrentAudit): Promise<Evidence> {
  return (audit.isPast && (await evidenceOf(site))) || audit.loadEvidence();
}

/** Coming back to a tab fires both events, and to a window only one. */
function onReturn(look: () => Promise<unknown>): () => void {
  const stop = new AbortController();
  let isLooking = false;
  async function returned(): Promise<void> {
    if (document.hidden || isLooking) return;
    isLooking = true;
    await look();
    isLooking = false;
  }
  addEventListener("focus", returned, { signal: stop.signal });
  document.addEventListener("visibilitychange", returned, { signal: stop.signal });
  return () => stop.abort();
}

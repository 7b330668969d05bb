import { setTimeout as sleep } from "node:timers/promises";
import type { Bundle } from "../../core/audit/bundle.ts";
import type { AuditInput } from "../../core/audit/input.ts";
import { siteOf } from "../../core/base/address.ts";
import { keptHeaders } from "../../core/evidence/exchange.ts";
import { liveSource } from "../../core/evidence/live-source.ts";
import type { Reply, Send } from "../../core/evidence/send.ts";
import type { Context } from "../context.ts";
import { guardedFetch, openFetch } from "../fetch/guarded-fetch.ts";
import { endTurn, takeTurn } from "../store/site-turns.ts";

const LONGEST_RETRY_AFTER_MS = 60_000;

/**
 * Audits the live site. Each request takes the site's one turn, which comes free a gap after the answer, so the
 * site never sees two requests closer than that, however many audits and replicas there are. The requests go
 * from this thread, and a worker thread reads the answers.
 */
export async function auditLive(
  { db, threads, settings }: Context,
  input: AuditInput,
  stop: AbortSignal,
): Promise<Bundle> {
  const { allowPrivate, resolve, siteGapMs, log } = settings;
  const send = allowPrivate ? openFetch(resolve) : guardedFetch(resolve);

  const beforeRequest = async (url: string): Promise<void> => {
    // A random wait gives each of several waiting audits the same chance.
    while (!(await takeTurn(db, siteOf(url)))) await sleep(Math.random() * siteGapMs * 0.25, null, { signal: stop });
  };
  const pacedFetch: Send = async (url, init) => {
    let gapMs = siteGapMs;
    try {
      const response = await send(url, init);
      gapMs = Math.max(gapMs, askedGapMs(response));
      return response;
    } finally {
      // Not awaited, since the site's time limit is running, and a slow database is not the site's fault.
      endTurn(db, siteOf(url), gapMs).catch((err) => log.warn({ err }, "could not end a site's turn"));
    }
  };
  const { url, probeAgents, probe, policies, pageCap, termsUrls, sameOrigin } = input;
  const source = liveSource({ fetch: pacedFetch, beforeRequest, paceMs: siteGapMs, signal: stop });
  const asked = { url, probeAgents, probe, policies, pageCap, termsUrls, sameOrigin };
  return threads.run("recordFrom", asked, { stop, source });
}

function askedGapMs({ status, headers }: Reply): number {
  if (status !== 429 && status !== 503) return 0;
  return Math.min(LONGEST_RETRY_AFTER_MS, (Number(keptHeaders(headers)["retry-after"]) || 0) * 1000);
}

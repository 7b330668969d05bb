import browser from "webextension-polyfill";
import type { Bundle } from "../../core/audit/bundle.ts";
import { type Progress, record } from "../../core/audit/index.ts";
import { siteOf } from "../../core/base/address.ts";
import type { Missing } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { landingOf } from "../../core/tools/export/reach.ts";
import { isGranted } from "../audit/permissions.ts";
import { type AuditOptions, type Run, type RunEvent, type RunResult, STARTING } from "../audit/run.ts";
import { type SiteAccess, siteAccess } from "../audit/site-access.ts";
import { errorText, t } from "../i18n/translate.ts";
import { firewallOf, type Probed } from "../site/firewall.ts";
import { liveAuditsOf, saveBundle } from "../storage/audits.ts";
import { db } from "../storage/database.ts";
import { savedPageCap } from "../storage/page-cap.ts";
import { ownPolicies } from "../storage/policies.ts";
import type { AuditSummary } from "../storage/summary.ts";
import { keepAlive } from "./keep-alive.ts";
import { siteState } from "./site-state.ts";
import { whileOnline } from "./while-online.ts";

export type AuditJob = AuditOptions & { url: string; privateWindow?: boolean };

type ActiveJob = {
  job: AuditJob;
  run: Run;
  stop: AbortController;
  result: Promise<RunResult>;
  /** Set while the pages have not been told of `run`. */
  telling?: ReturnType<typeof setTimeout>;
};

/** Nobody can read the addresses any faster, and each one told has the pages draw the verdicts anew. */
const REQUEST_NEWS_MILLISECONDS = 200;

/** In the order in which they were asked for. */
const active = new Set<ActiveJob>();

/**
 * Audits an address, tells the open pages how it goes, and saves the result. It never rejects.
 * A site has one audit at a time: the same job joins the one under way, and another waits for it.
 */
export function runAudit(job: AuditJob): Promise<RunResult> {
  const same = jobsFor(job).find((other) => !other.stop.signal.aborted && optionsOf(other.job) === optionsOf(job));
  if (same) return same.result;

  const earlier = [...active].filter((other) => siteOf(other.job.url) === siteOf(job.url));
  const stop = new AbortController();
  const stopped = new Promise((resolve) => stop.signal.addEventListener("abort", resolve));
  const entry: ActiveJob = {
    job,
    run: STARTING,
    stop,
    result: keepAlive(async () => {
      await Promise.race([Promise.all(earlier.map(({ result }) => result)), stopped]);
      const result = await attempt(entry);
      active.delete(entry);
      announce(entry, result);
      const [next] = jobsOfSite(job);
      if (next) announce(next, next.run);
      return result;
    }),
  };
  active.add(entry);
  announce(entry, entry.run);
  return entry.result;
}

export function cancelAudit(job: AuditJob): void {
  for (const { stop } of jobsFor(job)) stop.abort();
}

/** Cancels the audits of every page of the job's site. */
export function cancelSite(job: AuditJob): void {
  for (const { stop } of jobsOfSite(job)) stop.abort();
}

export function currentRun(job: AuditJob): Run | null {
  return jobsOfSite(job)[0]?.run ?? null;
}

function optionsOf({ probe, nameTerms, forgetTerms }: AuditJob): string {
  return JSON.stringify([probe, nameTerms, forgetTerms]);
}

/** Each audit hands the named terms on to the next one of its site, so bundles and backups hold them too. */
async function termsUrlsFor({ nameTerms, forgetTerms }: AuditJob, newest: AuditSummary | undefined): Promise<string[]> {
  const named = (newest && (await db.reports.get(newest.id))?.input.termsUrls) ?? [];
  return [...named.filter((address) => address !== forgetTerms), ...(nameTerms ? [nameTerms] : [])];
}

function jobsOfSite({ url, privateWindow }: AuditJob): ActiveJob[] {
  return [...active].filter(({ job }) => siteIdOf(job.url) === siteIdOf(url) && !job.privateWindow === !privateWindow);
}

function jobsFor(job: AuditJob): ActiveJob[] {
  return jobsOfSite(job).filter((other) => other.job.url === job.url);
}

/** An early verdict knows nothing of an earlier firewall check, so those whom that refused wait for the end. */
function withoutRefused(progress: Progress, firewall: Probed[]): Progress {
  const isRefused = (name: string): boolean => firewall.some((one) => one.name === name && one.result === "refused");
  const crawlers = Object.fromEntries(Object.entries(progress.report.crawlers).filter(([name]) => !isRefused(name)));
  return { ...progress, report: { ...progress.report, crawlers } };
}

async function attempt(entry: ActiveJob): Promise<RunResult> {
  const { url, probe, privateWindow } = entry.job;
  const { signal } = entry.stop;
  try {
    signal.throwIfAborted();
    const [granted, earlier, policies, pageCap] = await Promise.all([
      isGranted(url),
      liveAuditsOf(siteIdOf(url)),
      ownPolicies(),
      savedPageCap(),
    ]);
    if (!granted) throw new Error(t("run_not_granted", { site: siteOf(url) }));
    const [firewall, termsUrls] = await Promise.all([firewallOf(earlier), termsUrlsFor(entry.job, earlier[0])]);
    const onProgress = (progress: Progress): void => {
      entry.run = { status: "running", ...withoutRefused(progress, firewall) };
      if (!progress.fetching) announce(entry, entry.run);
      else entry.telling ??= setTimeout(() => announce(entry, entry.run), REQUEST_NEWS_MILLISECONDS);
    };
    const options = { probe, policies, pageCap, termsUrls, onProgress };
    const bundle = await whileOnline(url, (fetch, signal) => record(url, { ...options, fetch, signal }), signal);
    return await keep(bundle, privateWindow ?? false);
  } catch (error) {
    return signal.aborted ? { status: "cancelled" } : { status: "failed", error: errorText(error) };
  }
}

async function keep(bundle: Bundle, privateWindow: boolean): Promise<RunResult> {
  const { engine, input, report } = bundle;
  const id = crypto.randomUUID();
  const why = privateWindow ? t("ui_storage_private") : await saveBundle(bundle, id).then(() => null, errorText);
  return {
    status: "done",
    audit: { id, engine, input, report },
    site: await siteState(input.url, why === null ? undefined : { id, ...bundle }),
    landedAt: landingOf(bundle),
    wanted: await sitesToAskFor(report.missing),
    unsaved: why === null ? null : { bundle, why },
  };
}

async function sitesToAskFor(missing: Missing[]): Promise<SiteAccess[]> {
  const sites = new Map<string, SiteAccess>();
  for (const { url, cause } of missing) {
    // A grant cannot help where the browser itself keeps us out.
    if (cause === "no-permission" && !(await isGranted(url))) sites.set(siteOf(url), siteAccess(url));
  }
  return [...sites.values()];
}

function announce(entry: ActiveJob, run: Run): void {
  entry.run = run;
  clearTimeout(entry.telling);
  entry.telling = undefined;
  const { url, privateWindow = false } = entry.job;
  // Pages follow a site, so they hear of one job at a time: one that waits says nothing yet.
  if (run === STARTING && jobsOfSite(entry.job)[0] !== entry) return;
  const event: RunEvent = { event: "run", siteId: siteIdOf(url), privateWindow, run };
  // It rejects when no page is open to hear it.
  browser.runtime.sendMessage(event).catch(() => undefined);
}

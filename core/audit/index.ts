import { z } from "zod";
import { InputError } from "../base/input-error.ts";
import { LIMITS } from "../base/limits.ts";
import { say } from "../base/messages/say.ts";
import type { Progress, Report } from "../base/report/schema.ts";
import { siteUrl, urlOnSite } from "../base/site-url.ts";
import { VERSION } from "../base/version.ts";
import type { Source } from "../evidence/exchange.ts";
import { savedSource, toHar } from "../evidence/har/har.ts";
import type { Har } from "../evidence/har/schema.ts";
import { type LiveOptions, liveSource } from "../evidence/live-source.ts";
import { ownHeadersFor } from "../evidence/own-headers.ts";
import { withOwnHeaders } from "../evidence/send.ts";
import type { Bundle } from "./bundle.ts";
import { type AuditInput, auditInputSchema } from "./input.ts";
import { type AuditRun, runAudit } from "./run.ts";
import { checkProbes } from "./survey/probes.ts";

export type { Progress };

export type AuditOptions = LiveOptions &
  Omit<AuditInput, "url" | "usedOwnHeaders"> & {
    /** Sent to the audited origin alone, and never saved. So is a name and password in the address. */
    headers?: Record<string, string>;
    /** Called before each request and whenever a verdict is settled. */
    onProgress?: (progress: Progress) => void;
  };

const optionsSchema = auditInputSchema.omit({ url: true }).extend({
  termsUrls: z.array(z.string()).optional(),
  paceMs: z.number().min(0).optional(),
  headers: z.record(z.string(), z.string()).optional(),
});

/** Audits a live site. A failing site gives a report: only a bad argument or an abort throws. */
export async function audit(url: string, options: AuditOptions = {}): Promise<Report> {
  return (await runLive(url, options)).report;
}

/** The same audit, as a bundle with the evidence that it rests on. */
export async function record(url: string, options: AuditOptions = {}): Promise<Bundle> {
  return toBundle(await runLive(url, options));
}

/** The same audit over saved evidence. Nothing is sent: what the evidence lacks is reported as missing. */
export async function replay(input: AuditInput, har: Har): Promise<Bundle> {
  return toBundle(await runAudit(checkInput(input.url, input), savedSource(har)));
}

/** The same audit as `record`, for a caller that sends its requests elsewhere, such as on another thread. */
export async function recordFrom(input: AuditInput, source: Source): Promise<Bundle> {
  const checked = checkInput(input.url, input);
  checkProbes(checked);
  return toBundle(await runAudit(checked, source));
}

async function runLive(url: string, options: AuditOptions): Promise<AuditRun> {
  const checked = checkInput(url, { ...options, usedOwnHeaders: false });
  checkProbes(checked);
  const own = ownHeadersFor(String(url), options.headers);
  const input = { ...checked, ...(Object.keys(own).length > 0 && { usedOwnHeaders: true }) };
  const send = withOwnHeaders(options.fetch ?? fetch, input.url, own);
  const run = await runAudit(input, liveSource({ ...options, fetch: send }), options.onProgress);
  options.signal?.throwIfAborted();
  return run;
}

function checkInput(typed: string, options: Omit<AuditInput, "url">): AuditInput {
  const url = siteUrl(String(typed));
  const { data, error } = optionsSchema.safeParse(options);
  if (error) throw new InputError(say("audit_badOption", { problem: z.prettifyError(error) }));
  const { robotsTxt, probeAgents, probe, policies, pageCap, sameOrigin, usedOwnHeaders } = data;
  const termsUrls = [...new Set(data.termsUrls?.map((named) => urlOnSite(named, url)))];
  if (termsUrls.length > LIMITS.namedTerms)
    throw new InputError(say("audit_tooManyTerms", { limit: LIMITS.namedTerms }));
  return {
    url,
    ...(robotsTxt !== undefined && { robotsTxt }),
    ...(probeAgents && { probeAgents }),
    ...(probe?.length && { probe }),
    ...(policies?.length && { policies }),
    ...(pageCap && { pageCap }),
    ...(termsUrls.length > 0 && { termsUrls }),
    ...(sameOrigin && { sameOrigin }),
    ...(usedOwnHeaders && { usedOwnHeaders }),
  };
}

function toBundle({ input, report, exchanges }: AuditRun): Bundle {
  return { bundleVersion: 1, engine: VERSION, input, report, har: toHar(exchanges), reviews: [] };
}

// The library as Node loads it: the core, with a `fetch` that also checks each address when it connects.
import * as audits from "../core/audit/index.ts";
import { siteUrl } from "../core/base/site-url.ts";
import type * as core from "../core/index.ts";
import * as checks from "../core/tools/wishes/check.ts";

export * from "../core/index.ts";

export const audit: typeof core.audit = async (url, options) => audits.audit(url, await guarded(url, options));
export const record: typeof core.record = async (url, options) => audits.record(url, await guarded(url, options));
export const check: typeof core.check = async (file, options) =>
  checks.check(file, typeof file?.site === "string" ? await guarded(file.site, options) : options);

async function guarded(url: string, options: core.AuditOptions = {}): Promise<audits.AuditOptions> {
  if (options.fetch) return options;
  const { fetchForAuditOf } = await import("./fetch/guarded-fetch.ts");
  return { ...options, fetch: fetchForAuditOf(siteUrl(String(url))) };
}

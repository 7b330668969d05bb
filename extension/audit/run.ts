import type { Bundle } from "../../core/audit/bundle.ts";
import type { PartialReport } from "../../core/base/report/schema.ts";
import type { SiteState } from "../site/state.ts";
import type { StoredReport } from "../storage/summary.ts";
import type { SiteAccess } from "./site-access.ts";

export type AuditOptions = {
  /** Crawlers for the firewall check, by name. */
  probe?: string[];
  /** An address to add to the terms that the user has named for this origin, and one to take out of them. */
  nameTerms?: string;
  forgetTerms?: string;
};

export type RunProgress = {
  status: "running";
  requests: number;
  fetching: string | null;
  report: PartialReport | null;
};

export type RunResult =
  | {
      status: "done";
      audit: StoredReport;
      site: SiteState;
      /** Where the address led, through its redirects. */
      landedAt: string;
      /** Other sites that the audit was led to and may not fetch. */
      wanted: SiteAccess[];
      /** Where the audit could not be saved, the page holds it instead. */
      unsaved: { bundle: Bundle; why: string } | null;
    }
  | { status: "failed"; error: string }
  | { status: "cancelled" };

/** One audit of one address, as the background tells it to the pages. */
export type Run = RunProgress | RunResult;

export type RunEvent = { event: "run"; siteId: string; privateWindow: boolean; run: Run };

export const STARTING: RunProgress = { status: "running", requests: 0, fetching: null, report: null };

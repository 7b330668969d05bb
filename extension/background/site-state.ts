import { replay } from "../../core/audit/index.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { evidenceOf, refusalsIn, type SiteState, savedState, type Unsaved } from "../site/state.ts";
import { wishesOn } from "../site/wishes.ts";

/** The badge asks at every change of tab, and a replay parses the pages again. */
let lastReplay: { key: string; report: Promise<Report | undefined> } | undefined;

/** The saved state, with its report judged anew where an earlier firewall check refused a crawler. */
export async function siteState(url: string, unsaved?: Unsaved): Promise<SiteState> {
  const saved = await savedState(url, unsaved);
  const refusals = refusalsIn(saved);
  if (!saved.audit || refusals.length === 0) return saved;

  const key = JSON.stringify([saved.audit.id, refusals.map(({ name, auditId }) => [name, auditId])]);
  if (lastReplay?.key !== key) lastReplay = { key, report: replayAt(saved.audit.input.url, saved, unsaved) };
  const audit = { ...saved.audit, report: (await lastReplay.report) ?? saved.audit.report };
  return { ...saved, audit, ...wishesOn(saved.record.wishes, audit) };
}

/** What the site's newest evidence and those refusals give for an address. It sends no request. */
export async function replayAt(url: string, site: SiteState, unsaved?: Unsaved): Promise<Report | undefined> {
  const evidence = await evidenceOf(site, unsaved);
  return evidence && (await replay({ ...evidence.input, url }, evidence.har)).report;
}

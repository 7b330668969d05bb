// The parts of a re-check that run in a worker thread.

import type { Bundle } from "../../core/audit/bundle.ts";
import type { AuditInput } from "../../core/audit/input.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { contradicts, differsInOutcome, diffReports } from "../../core/tools/diff/reports.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import { unpackBundle } from "../store/packed-audit.ts";
import { type Hindrance, newHindrances, silence } from "./hindrance.ts";

type Audits = { stored: { bundle: Uint8Array; report: Report }; live: Bundle };

export async function inputOf(packed: Uint8Array): Promise<AuditInput> {
  return (await unpackBundle(packed)).input;
}

/** With a `hindrance`, the differences say nothing of the upload. */
export async function judgeUpload({
  stored,
  live,
}: Audits): Promise<{ differences: Difference[]; hindrance?: Hindrance }> {
  const uploaded = await unpackBundle(stored.bundle);
  const differences = disagreement(uploaded.report, stored.report, live.report);
  const hindrance =
    silence(live.har) ?? (differences.length > 0 ? newHindrances(uploaded.har, live.har)[0] : undefined);
  return { differences, hindrance };
}

/**
 * Empty where the live site gives the same verdicts and clause quotes. A bundle of another engine version has two
 * reports, its own and the service's, and both are shown to people, so both must hold, whatever policy it names.
 */
function disagreement(uploaded: Report, analysed: Report, live: Report): Difference[] {
  const ofUploaded = diffReports(uploaded, live);
  if (ofUploaded.some(differsInOutcome)) return ofUploaded;
  const ofAnalysed = diffReports(analysed, live);
  return ofAnalysed.some(contradicts) ? ofAnalysed : [];
}

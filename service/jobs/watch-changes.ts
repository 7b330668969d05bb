import type { Bundle } from "../../core/audit/bundle.ts";
import { replay } from "../../core/audit/index.ts";
import { say } from "../../core/base/messages/say.ts";
import type { Report } from "../../core/base/report/schema.ts";
import { siteIdOf } from "../../core/base/site-id.ts";
import { isOfThisEngine } from "../../core/tools/bundle/verify.ts";
import { diffBundles } from "../../core/tools/diff/audits.ts";
import { counterpartOf, hasWholeText } from "../../core/tools/diff/documents.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import { findEvidence, ownAuditsOf } from "../store/audit-queries.ts";
import { decisionsOf } from "../store/decisions.ts";
import { unpackBundle } from "../store/packed-audit.ts";
import type { Database } from "../store/tables.ts";

const AUDITS_LOOKED_BACK = 5;

/** Evidence that an earlier release or policy judged is judged again, so that an upgrade is never reported as the site's change. */
export async function baseline(db: Database, workspaceId: string, auditId: string): Promise<Bundle | null> {
  const stored = await findEvidence(db, workspaceId, auditId);
  if (!stored) return null;
  const bundle = await unpackBundle(stored.bundle);
  return isOfThisEngine(bundle) ? bundle : replay(bundle.input, bundle.har);
}

/** What changed since the earlier audit. Terms that it could not read are compared with the last audit that could. */
export async function changesOfSite(
  db: Database,
  workspaceId: string,
  earlier: Bundle,
  live: Bundle,
): Promise<Difference[]> {
  const { reviews } = await decisionsOf(db, workspaceId, siteIdOf(live.report.url));
  const since = async (bundle: Bundle): Promise<Difference[]> =>
    (await diffBundles(bundle, live, reviews)).changes.map(({ cause, ...difference }) => difference);
  const found = await since(earlier);
  const regained = found.flatMap((one) => (one.kind === "document" && one.change === "found" ? one.url : []));
  if (regained.length === 0) return found;

  const hasRead = ({ terms }: Report): boolean =>
    regained.map((url) => counterpartOf(url, terms)).every((document) => document && hasWholeText(document));
  const audits = await ownAuditsOf(db, workspaceId, live.report, AUDITS_LOOKED_BACK);
  const last = audits.find(({ report }) => hasRead(report));
  const older = last && (await baseline(db, workspaceId, last.id));
  if (!older) return found;
  const isRegained = (one: Difference): boolean =>
    one.kind === "text" ? regained.includes(one.url) : "clause" in one && regained.includes(one.clause.url);
  const date = older.report.auditedAt.slice(0, 10);
  return [
    ...found
      .filter((one) => !isRegained(one))
      .map((one) =>
        one.kind === "document" && one.change === "found"
          ? { ...one, ...say("diff_document_again", { url: one.url, date }) }
          : one,
      ),
    ...(await since(older)).filter((one) => isRegained(one) || one.kind === "text-cut"),
  ];
}

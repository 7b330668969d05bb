import type { ComponentType } from "preact";
import type { Bundle } from "../../core/audit/bundle.ts";
import type { AuditControls } from "../audit/use-audit.ts";
import type { LabelKey } from "../i18n/translate.ts";
import type { Evidence, Probed } from "../site/firewall.ts";
import type { SiteState } from "../site/state.ts";
import type { StoredReport } from "../storage/summary.ts";

/** The audit on show. */
export type CurrentAudit = StoredReport & {
  /** The object stays the same while this does. */
  key: string;
  /** It is not the site's newest audit of the live site. */
  isPast: boolean;
  /** Those of an earlier firewall check that its report counts. */
  refusals: Probed[];
  /** False in a private window or on a full disk: the database has no row for `id`. */
  saved: boolean;
  /** The audit as it was made, for exports and sync. It can be megabytes. */
  loadBundle: () => Promise<Bundle>;
  /** The evidence for a replay, with that of `refusals`. */
  loadEvidence: () => Promise<Evidence>;
};

export type ViewProps = {
  /** How the site stands now, under a past audit too. Undefined while it loads. */
  site: SiteState | null | undefined;
  audit: CurrentAudit | null;
  /** Audits the site again. The workspace shows the progress, and then the new audit. */
  controls: AuditControls;
  /** The route's parameters. */
  params: URLSearchParams;
};

export type AuditViewProps = ViewProps & { site: SiteState; audit: CurrentAudit };

type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export type View = { id: string; label: LabelKey } & (
  | { needsAudit: true; load: Loader<AuditViewProps> }
  | { needsAudit: false; load: Loader<ViewProps> }
);

/** A view of the current audit. The workspace shows the way to one while there is none. */
export function auditView(id: string, label: LabelKey, load: Loader<AuditViewProps>): View {
  return { id, label, needsAudit: true, load };
}

/** A view that works with or without a current audit. */
export function toolView(id: string, label: LabelKey, load: Loader<ViewProps>): View {
  return { id, label, needsAudit: false, load };
}

import type { VNode } from "preact";
import type { AuditViewProps } from "../view.ts";
import { NextStep } from "./next-step.tsx";
import { Readers } from "./readers.tsx";
import { SavedWork } from "./saved-work.tsx";
import { Statements } from "./statements.tsx";
import { WishResults } from "./wish-results.tsx";
import "./overview.css";

/** A past audit shows what it saw. The wishes and the next step are about the site as it is now. */
export default function OverviewView({ site, audit, controls }: AuditViewProps): VNode {
  const now = audit.isPast ? null : site;
  return (
    <>
      <h2 class="view-title">{site.id}</h2>
      {now && <NextStep site={now} audit={audit} controls={controls} />}
      <div class="grid overview">
        <Readers report={audit.report} site={now} />
        <div class="stack">
          {now && <WishResults results={now.wishes} />}
          <Statements report={audit.report} site={now} />
        </div>
      </div>
      <SavedWork siteId={site.id} domain={audit.report.site.name} />
    </>
  );
}

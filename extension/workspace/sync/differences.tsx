import type { VNode } from "preact";
import type { Change } from "../../../core/tools/diff/causes.ts";
import { type Differences as Found, joinDifferences } from "../../../core/tools/diff/schema.ts";
import { inSections } from "../../../core/tools/diff/sections.ts";
import type { Wanted } from "../../site/agreement.ts";
import { ChangeItems } from "../history/change-view.tsx";

export function Differences({ found, welcome }: { found: Found; welcome?: Wanted["welcome"] }): VNode | null {
  const changes = inSections(joinDifferences(found))
    .flatMap((section) => section.changes)
    .map((one): Change => ({ ...one, cause: one.kind === "policy" ? "policy" : "site" }));
  if (changes.length === 0) return null;
  return (
    <ul class="plain-list stack sync-differences">
      <ChangeItems changes={changes} withCause={false} welcome={welcome} />
    </ul>
  );
}

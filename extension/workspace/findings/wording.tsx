import type { VNode } from "preact";
import { reasonIn } from "../../../core/base/messages/fill.ts";
import type { Finding } from "../../../core/base/report/schema.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Snippets } from "../../ui/copyable.tsx";

/** A finding's sentence as a heading, and apart from it the crawlers that read on, who can be dozens. */
export function headlineOf(finding: Finding): { headline: string; readers?: string } {
  const reason = finding.key === "finding_readOn" && reasonIn(finding.values);
  if (!reason) return { headline: translate(finding) };
  const readers = t("findingsView_readers", { crawlers: String(finding.values.crawlers) });
  return { headline: translate(reason), readers };
}

/** Goes under the advice, which may point to it as "below". */
export function FixSnippets({ fix }: Pick<Finding, "fix">): VNode | null {
  if (!fix?.snippets) return null;
  return (
    <details>
      <summary class="small muted">{t("rightsView_snippets")}</summary>
      <Snippets snippets={fix.snippets} />
    </details>
  );
}

import type { VNode } from "preact";
import type { Bundle } from "../../../core/audit/bundle.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import type { Comparison as Found } from "../../../core/tools/diff/audits.ts";
import { inSections, sameLabel } from "../../../core/tools/diff/sections.ts";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { loadBundle } from "../../storage/audits.ts";
import { missedClauses } from "../../storage/reviews.ts";
import { Notice } from "../../ui/notice.tsx";
import { EmptyState, WhenLoaded } from "../../ui/states.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { viewHref } from "../route.ts";
import { useJobRunner } from "../worker/job-runner.ts";
import { ChangeItems } from "./change-view.tsx";

type Compared = Found & { before: Bundle; after: Bundle };

/** What changed from the first audit to the second. */
export function Comparison({ ids }: { ids: [string, string] }): VNode {
  const runner = useJobRunner();
  const compared = useAsync(async (): Promise<Compared | null> => {
    const [before, after] = await Promise.all(ids.map(loadBundle));
    if (!before || !after) return null;
    const reviews = await missedClauses(after.report.site.name);
    return { before, after, ...(await runner.run("compare", { before, after, reviews })) };
  }, ids);
  return (
    <WhenLoaded loaded={compared}>
      {(value) =>
        value ? (
          <Changes ids={ids} {...value} />
        ) : (
          <EmptyState title={t("workspace_gone_title")}>
            <a href={viewHref("history")}>{t("history_all_sites")}</a>
          </EmptyState>
        )
      }
    </WhenLoaded>
  );
}

function Changes({ ids, before, after, changes, caveats, compared }: Compared & { ids: [string, string] }): VNode {
  const site = siteIdOf(after.report.url);
  const upgraded = before.engine !== after.engine;
  return (
    <div class="stack comparison">
      <div class="stack tight">
        <p>
          <a href={viewHref("history", { site })}>{t("history_of_site", { site })}</a>
        </p>
        <h2>{t("history_changes")}</h2>
      </div>
      <div class="compared">
        <Side label={t("history_before")} id={ids[0]} bundle={before} />
        <Side label={t("history_after")} id={ids[1]} bundle={after} />
      </div>
      {caveats.map((caveat) => (
        <Notice key={caveat.message} tone="warn">
          {translate(caveat)}
        </Notice>
      ))}
      {changes.length === 0 && (
        <EmptyState icon="reads" title={t("history_same_title")} text={translate(sameLabel(compared))} />
      )}
      {inSections(changes).map(({ title, changes }) => (
        <section key={title.key} class="card stack tight" aria-label={translate(title)}>
          <h3>{translate(title)}</h3>
          <ul class="plain-list changes">
            <ChangeItems changes={changes} withCause={upgraded} />
          </ul>
        </section>
      ))}
    </div>
  );
}

function Side({ label, id, bundle: { report, engine } }: { label: string; id: string; bundle: Bundle }): VNode {
  return (
    <div class="card">
      <p class="muted small">{label}</p>
      <a href={viewHref("terms", { audit: id })}>{formatDateTime(report.auditedAt)}</a>
      <p class="muted small">{formatAddress(report.url)}</p>
      <p class="muted small">wouldread {engine}</p>
    </div>
  );
}

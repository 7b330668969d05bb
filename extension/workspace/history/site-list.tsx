import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { groupBy } from "../../../core/base/collections.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { db } from "../../storage/database.ts";
import { type AuditSummary, summarise } from "../../storage/summary.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { EmptyState, WhenLoaded } from "../../ui/states.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { usePages } from "../../ui/use-pages.tsx";
import { viewHref } from "../route.ts";
import { AuditTable, VerdictCells, VerdictHeads } from "./audit-table.tsx";

type SiteSummary = { latest: AuditSummary; count: number; wasRefused: boolean };

/** Each site's newest audit of the live site, the most recently audited first. */
async function siteSummaries(): Promise<SiteSummary[]> {
  // Reading in an index's order looks each row up on its own, which is slower than sorting here.
  const audits = (await db.audits.toArray()).sort((first, second) => (first.auditedAt < second.auditedAt ? 1 : -1));
  return [...groupBy(audits, ({ siteId }) => siteId).values()].flatMap((own) => {
    const latest = own.find(({ draft }) => !draft) ?? own[0];
    const wasRefused = own.some(({ probed }) => Object.values(probed).includes("refused"));
    return latest ? [{ latest, count: own.length, wasRefused }] : [];
  });
}

/** Every audited site. The one named `current` comes first. */
export function SiteList({ current }: { current: string | undefined }): VNode {
  return (
    <WhenLoaded loaded={useLiveQuery(siteSummaries, [])}>
      {(sites) =>
        sites.length === 0 ? (
          <EmptyState icon="clock" title={t("history_empty_title")} text={t("history_empty")} />
        ) : (
          <Sites sites={sites} current={current} />
        )
      }
    </WhenLoaded>
  );
}

function Sites({ sites, current }: { sites: SiteSummary[]; current: string | undefined }): VNode {
  const [search, setSearch] = useState("");
  const wanted = search.trim().toLowerCase();
  const found = sites
    .filter(({ latest }) => latest.url.includes(wanted) || wanted.includes(latest.siteId))
    .sort((first, second) => Number(second.latest.siteId === current) - Number(first.latest.siteId === current));
  const { page, pager } = usePages(found, wanted);
  const head = (
    <>
      <th scope="col">{t("reports_site")}</th>
      <VerdictHeads />
    </>
  );
  return (
    <>
      <div class="row spread">
        <h2>{t("history_title")}</h2>
        <input
          type="search"
          aria-label={t("history_search")}
          placeholder={t("history_search")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </div>
      {found.length === 0 ? (
        <EmptyState title={t("history_no_match")} />
      ) : (
        <AuditTable label={t("history_title")} head={head}>
          {page.map(({ latest, count, wasRefused }) => (
            <tr key={latest.siteId}>
              <th scope="row">
                <a href={viewHref("history", { site: latest.siteId })}>{latest.siteId}</a>
                <p class="muted small">
                  {formatDateTime(latest.auditedAt)} · {t("history_count", { count })} ·{" "}
                  <a href={viewHref("overview", { url: `${latest.origin}/` })}>{t("overview_name")}</a>
                </p>
              </th>
              {wasRefused ? <BehindFirewall latest={latest} /> : <VerdictCells audit={latest} />}
            </tr>
          ))}
        </AuditTable>
      )}
      {pager}
    </>
  );
}

/** The site's verdicts can differ from its newest audit's, by the refusals of an earlier firewall check. */
function BehindFirewall({ latest }: { latest: AuditSummary }): VNode | null {
  const site = useAsync(() => send("site.state", { url: latest.url }), [latest]);
  if (site.status === "loading") return null;
  return <VerdictCells audit={site.value?.audit ? summarise(site.value.audit) : latest} />;
}

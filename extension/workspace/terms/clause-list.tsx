import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isBan } from "../../../core/base/report/bans.ts";
import type { Clause } from "../../../core/base/report/schema.ts";
import { BAN_KINDS, type ClauseKind, RESTRICTING_KINDS } from "../../../core/base/report/vocabulary.ts";
import { clauseKey } from "../../../core/tools/diff/clauses.ts";
import { kindLabel, stopsLabel } from "../../../core/tools/export/labels.ts";
import { formatList } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import type { Copy } from "../../terms/copy.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { ClauseCard } from "./clause-card.tsx";
import { useTermsScope } from "./scope.ts";

type Listed = Clause & { url: string };
type Filter = ClauseKind | "needs-review";

const FILTERS: Filter[] = [...BAN_KINDS, ...RESTRICTING_KINDS, "needs-review"];

/** Bans first, then clauses that need review, then restrictions, with a filter by kind. */
export function ClauseList({ clauses, copies }: { clauses: Listed[]; copies: Copy[] }): VNode {
  const [chosen, choose] = useState<Filter | null>(null);
  const filters = FILTERS.filter((filter) => clauses.some((clause) => passes(clause, filter)));
  const active = filters.find((filter) => filter === chosen) ?? null;
  const shown = clauses.filter((clause) => passes(clause, active)).sort((first, second) => rank(first) - rank(second));
  return (
    <>
      {clauses.length > 1 && filters.length > 1 && (
        <fieldset class="row clause-filters" aria-label={t("terms_view_by_kind")}>
          {[null, ...filters].map((filter) => (
            <Button key={filter} aria-pressed={filter === active} onClick={() => choose(filter)}>
              {filterLabel(filter)}{" "}
              <span class="count">{clauses.filter((clause) => passes(clause, filter)).length}</span>
            </Button>
          ))}
        </fieldset>
      )}
      <ul class="plain-list stack">
        {shown.map((clause) => (
          <ClauseCard
            key={`${clauses.indexOf(clause)} ${clause.quote}`}
            clause={clause}
            target={{ kind: "clause", leadIn: clause.leadIn, quote: clause.quote }}
            copy={copies.find(({ url }) => url === clause.url)}
          >
            <Stops clause={clause} />
          </ClauseCard>
        ))}
      </ul>
    </>
  );
}

function passes({ kinds, needsReview }: Clause, filter: Filter | null): boolean {
  return filter === null || (filter === "needs-review" ? needsReview : kinds.includes(filter));
}

function rank(clause: Clause): number {
  if (isBan(clause)) return 0;
  return clause.needsReview ? 1 : 2;
}

function filterLabel(filter: Filter | null): string {
  if (filter === null) return t("terms_view_all");
  return filter === "needs-review" ? t("reports_kind_needs_review") : translate(kindLabel(filter));
}

/** Only an audit can tell whom a clause stops, so one from elsewhere is looked up in it. */
function Stops({ clause }: { clause: Listed }): VNode | null {
  const { report } = useTermsScope();
  if (!report) return null;
  const key = clauseKey(clause);
  const same = report.terms.clauses.filter((audited) => clauseKey(audited) === key);
  const audited = same.find(({ url }) => url === clause.url) ?? same[0];
  if (!audited) return <p class="muted small">{t("terms_view_not_in_audit")}</p>;
  if (audited.stops.length === 0) return <p class="muted small">{translate(stopsLabel(audited))}</p>;
  return (
    <p class="clause-stops small">
      <Icon name="blocked" tone="bad" /> {t("reports_stops", { crawlers: formatList(audited.stops) })}
    </p>
  );
}

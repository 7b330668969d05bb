import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Report, TermsDocument } from "../../../core/base/report/schema.ts";
import { documentLabels } from "../../../core/tools/export/labels.ts";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { SiteScope } from "../../site/scope.ts";
import { SafeLink } from "../../ui/safe-link.tsx";
import { TermsBadge } from "../../ui/verdict.tsx";
import { ClauseList } from "./clause-list.tsx";
import { CopyReader } from "./copy-reader.tsx";
import { useTermsScope } from "./scope.ts";

/** What the audit read: the verdict, each document with its saved copy, and the clauses. */
export function AuditedTerms({ report }: { report: Report }): VNode {
  const { wanted } = useContext(SiteScope);
  const { saved = [] } = useTermsScope();
  const { verdict, summary, documents, clauses } = report.terms;
  const title = t("terms_view_title", { site: report.site.name });
  return (
    <section class="stack" aria-label={title}>
      <div class="card stack">
        <div class="row spread">
          <h2>{title}</h2>
          <TermsBadge verdict={verdict} clauses={clauses} isWished={wanted.statements.terms} />
        </div>
        <p>{translate(summary)}</p>
        {documents.map((document) => (
          <DocumentView key={document.url} document={document} report={report} />
        ))}
      </div>
      {clauses.length > 0 && <ClauseList clauses={clauses} copies={saved} />}
    </section>
  );
}

function DocumentView({ document, report }: { document: TermsDocument; report: Report }): VNode {
  const { url, language } = document;
  const copy = useTermsScope().saved?.find((saved) => saved.url === url);
  return (
    <div class="stack tight terms-document">
      <p>
        <SafeLink href={url}>{formatAddress(url)}</SafeLink>
        <span class="muted"> · {documentLabels(document, report.terms.clauses).map(translate).join(" · ")}</span>
      </p>
      {copy && (
        <CopyReader
          title={t("terms_view_read_copy", { time: formatDateTime(report.auditedAt) })}
          copy={copy}
          clauses={report.terms.clauses.filter((clause) => clause.url === url)}
          language={language}
        />
      )}
    </div>
  );
}

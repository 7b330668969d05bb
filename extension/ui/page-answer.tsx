import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Citation, Visit } from "../../core/base/report/schema.ts";
import { formatAddress } from "../i18n/format.ts";
import { t } from "../i18n/translate.ts";
import { SiteScope } from "../site/scope.ts";
import { Evidence } from "./evidence.tsx";
import { Icon } from "./icon.tsx";

/** "This page: allowed, would be read", with the line that refuses it, unless that is among those already `shown`. */
export function PageAnswer({ name, shown }: { name: string; shown: Citation[] }): VNode | null {
  const { page: subject, wanted } = useContext(SiteScope);
  const page = subject?.answers?.[name];
  if (!page) return null;
  const { refusedBy } = page;
  const isShown = shown.some((citation) => JSON.stringify(citation) === JSON.stringify(refusedBy));
  const address = formatAddress(subject.url, subject.url);
  const named = address === "/" ? t("ui_homepage") : t("ui_page_at", { address });
  return (
    <>
      <p class="row small">
        <span class="muted">{subject.isInTab ? t("ui_page") : named} </span>
        <Answer page={page} question="allowed" isWished={wanted.welcome[name] === false} />{" "}
        <Answer page={page} question="read" />
      </p>
      {refusedBy && !isShown && <Evidence citation={refusedBy} />}
    </>
  );
}

type AnswerProps = { page: Visit["page"]; question: "allowed" | "read"; isWished?: boolean };

function Answer({ page, question, isWished }: AnswerProps): VNode {
  if (page.unknown.includes(question)) {
    return (
      <span>
        <Icon name="question" tone="neutral" /> {t(`ui_page_${question}_unknown`)}
      </span>
    );
  }
  return page[question] ? (
    <span>
      <Icon name="check" tone="good" /> {t(`ui_page_${question}`)}
    </span>
  ) : (
    <span>
      <Icon name="cross" tone={question === "allowed" && !isWished ? "bad" : "neutral"} />{" "}
      {t(`ui_page_not_${question}`)}
    </span>
  );
}

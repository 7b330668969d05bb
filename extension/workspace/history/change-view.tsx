import type { ComponentChildren, VNode } from "preact";
import type { Verdict } from "../../../core/base/report/vocabulary.ts";
import type { Change } from "../../../core/tools/diff/causes.ts";
import { changeLabel, withAlike } from "../../../core/tools/diff/sections.ts";
import { clauseLabels, kindLabel } from "../../../core/tools/export/labels.ts";
import { useLabel as labelOfUse, stanceLabel, wordsOf } from "../../../core/tools/export/rights.ts";
import { t, translate } from "../../i18n/translate.ts";
import { NOTHING_WANTED, type Wanted } from "../../site/agreement.ts";
import { SiteScope } from "../../site/scope.ts";
import { CrawlerVerdict } from "../../ui/crawler-verdict.tsx";
import { ClauseQuote } from "../../ui/evidence.tsx";
import { Tag } from "../../ui/tag.tsx";
import { TermsBadge } from "../../ui/verdict.tsx";
import { MarkedQuote } from "./marked-quote.tsx";
import "./history.css";

/** `welcome` colours the verdicts by the owner's wishes. */
type Props = { changes: Change[]; withCause: boolean; welcome?: Wanted["welcome"] };

export function ChangeItems({ changes, withCause, welcome = {} }: Props): VNode {
  return (
    <SiteScope.Provider value={{ wanted: { ...NOTHING_WANTED, welcome }, firewall: [], page: null }}>
      {withAlike(changes).map(({ change, alike }, index) => {
        const { cause } = change;
        const tag = (withCause || cause === "policy") && (
          <Tag tone={cause === "site" ? "neutral" : "info"}>{t(`diff_cause_${cause}`)}</Tag>
        );
        return (
          <li key={index} class="stack tight">
            {body(change, tag)}
            {alike && <p class="small">{translate(alike)}</p>}
          </li>
        );
      })}
    </SiteScope.Provider>
  );
}

function body(change: Change, tag: ComponentChildren): VNode {
  switch (change.kind) {
    case "verdict":
    case "agent":
    case "policy": {
      const badge = (verdict: Verdict): VNode => (
        <CrawlerVerdict
          name={change.crawler}
          verdict={verdict}
          trigger={"trigger" in change ? change.trigger : undefined}
          isTerse
        />
      );
      return (
        <>
          <p class="row">
            <strong class="change-subject">{change.crawler}</strong>
            <Turn from={badge(change.before)} to={badge(change.after)} /> {tag}
          </p>
          {"reason" in change && change.reason && <p class="muted">{translate(change.reason)}</p>}
        </>
      );
    }
    case "terms":
      if (change.before === change.after) return <p>{translate(change)}</p>;
      return (
        <>
          <p class="row">
            <strong class="change-subject">{t("reports_terms")}</strong>
            <Turn from={<TermsBadge verdict={change.before} />} to={<TermsBadge verdict={change.after} />} /> {tag}
          </p>
          {change.reason && <p class="muted">{translate(change.reason)}</p>}
        </>
      );
    case "right":
      return (
        <>
          <p class="row">
            <strong class="change-subject">{translate(labelOfUse(change.use))}</strong>
            <Turn from={translate(stanceLabel(change.before))} to={translate(stanceLabel(change.after))} /> {tag}
          </p>
          {change.reason && <p class="muted">{translate(change.reason)}</p>}
          {(["removed", "added"] as const).flatMap((way) =>
            change[way].map((citation, index) => (
              <MarkedQuote key={way + index} words={[{ text: wordsOf(citation), change: way }]} url={citation.url} />
            )),
          )}
        </>
      );
    case "clause":
    case "reworded":
      return (
        <>
          <p class="row">
            <strong>{translate(changeLabel(change))}</strong>
            {clauseLabels(change.clause).map((label) => (
              <Tag key={label.key}>{translate(label)}</Tag>
            ))}
            {tag}
          </p>
          {change.words ? (
            <MarkedQuote words={change.words} url={change.clause.url} />
          ) : (
            <ClauseQuote {...change.clause} />
          )}
          {"note" in change && change.note && <p class="muted">{translate(change.note)}</p>}
        </>
      );
    case "text":
      return (
        <>
          <p class="row">
            <strong>{translate(changeLabel(change))}</strong>
            {change.marked?.map((kind) => (
              <Tag key={kind}>{translate(kindLabel(kind))}</Tag>
            ))}
            {change.marked && <Tag>{t("reports_missed_clause")}</Tag>}
            {change.heading && <span class="muted">{change.heading}</span>}
            {tag}
          </p>
          <MarkedQuote {...change} />
        </>
      );
    case "document":
      return (
        <p>
          {translate(change)} {tag}
        </p>
      );
    case "robots-line":
      return (
        <p class="row">
          <span class="change-subject">
            <Tag tone={change.change === "added" ? "good" : "bad"}>
              {t(`history_line_${change.change}`, { line: change.line })}
            </Tag>
          </span>
          <code>{change.text}</code> {change.cause !== "site" && tag}
        </p>
      );
    case "robots-state":
      return (
        <p class="row">
          <Turn from={t(`reports_robots_${change.before}`)} to={t(`reports_robots_${change.after}`)} /> {tag}
        </p>
      );
    case "text-cut":
    case "robots-rewritten":
      return <p>{translate(change)}</p>;
  }
}

function Turn({ from, to }: { from: ComponentChildren; to: ComponentChildren }): VNode {
  return (
    <span class="row">
      {from}
      <span role="img" aria-label={t("history_became")}>
        →
      </span>
      {to}
    </span>
  );
}

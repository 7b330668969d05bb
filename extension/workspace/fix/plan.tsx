import type { Ref, VNode } from "preact";
import type { Report } from "../../../core/base/report/schema.ts";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Snippets } from "../../ui/copyable.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import { MissingEvidence } from "../robots/missing-evidence.tsx";
import { Verdicts } from "../robots/verdicts.tsx";
import { News } from "../wishes/news.tsx";
import type { JobRunner } from "../worker/job-runner.ts";
import { Advice } from "./advice.tsx";
import { Change, ManagedLines } from "./change.tsx";
import type { Fix } from "./fix-jobs.ts";
import { isSameFile } from "./mends.ts";
import type { Planned, Planner } from "./planner.ts";
import { OtherChanges, Outcomes } from "./proof.tsx";
import { Publish } from "./publish.tsx";
import { Step } from "./step.tsx";

type Props = Extract<Planned, { fix: Fix }> & {
  siteId: string;
  /** The site's newest audit. */
  audited: Report;
  planner: Planner;
  runner: JobRunner;
  heading: Ref<HTMLHeadingElement>;
  auditAgain: () => void;
};

/** The change that meets the wishes, its proof, and the way to put it live. */
export function Plan({ fix, at, live, hasMoved, siteId, audited, planner, runner, heading, auditAgain }: Props): VNode {
  const { plan, today, input } = fix;
  const checking = useAction();
  const changes = plan.diff !== "";
  const isNewer = !isSameFile(audited.robots.text, today.robots.text);
  const time = formatDateTime(at, "medium");
  const again = <Button onClick={auditAgain}>{t("plan_audit_live")}</Button>;
  const missing = (
    <MissingEvidence {...plan} input={input} runner={runner} onFetched={() => planner.refresh("evidence")} />
  );
  const answer = live && (
    <News about={live.text}>
      <Notice tone={live.live ? "good" : "warn"} action={!changes && again}>
        <p data-live={String(live.live)}>{live.text}</p>
        <p class="small">{t("plan_checked_at", { time })}</p>
      </Notice>
    </News>
  );
  return (
    <>
      <Step title={t("plan_change")} heading={heading}>
        <p class="muted">
          {t(today.robots.state === "missing" ? "plan_fetched_none" : "plan_fetched", {
            address: formatAddress(plan.robotsUrl),
            time,
          })}{" "}
          {isNewer && t("plan_newer")}
        </p>
        {hasMoved && <Notice tone="warn">{t("plan_moved")}</Notice>}
        {plan.managed && <ManagedLines managed={plan.managed} />}
        {changes && <Change plan={plan} fetchedAt={at} />}
        {!changes &&
          (answer ?? (
            <Notice tone="neutral" action={isNewer && again}>
              {t(fix.wishes.some(({ met }) => met === false) ? "plan_cannot" : "plan_no_change")}
            </Notice>
          ))}
        {!changes && missing}
      </Step>
      {plan.alsoPublish.length > 0 && (
        <Step title={t("rightsView_also_publish")}>
          <Snippets snippets={plan.alsoPublish} />
          <p class="small muted">{t("rightsView_also_assumed")}</p>
        </Step>
      )}
      {(changes || plan.alsoPublish.length > 0 || plan.outcomes.some(({ met }) => !met)) && (
        <Step title={t("plan_proof")}>
          <Outcomes {...plan} />
          {changes && missing}
          {changes && (
            <div class="grid plan-proof">
              <Verdicts live={today} draft={plan.report} />
              <OtherChanges changes={plan.changes} />
            </div>
          )}
        </Step>
      )}
      {changes && (
        <Step title={t("plan_publish")}>
          <Publish siteId={siteId} plan={plan} planner={planner} />
          <div class="row">
            <Button
              kind="primary"
              icon={checking.busy ? "spinner" : "globe"}
              onClick={() => checking.busy || checking.run(() => planner.refresh("check"))}
            >
              {t("plan_check_live")}
            </Button>
          </div>
          {!checking.busy && answer}
          {plan.takesEffect.length > 0 && (
            <details>
              <summary>{t("plan_takes_effect")}</summary>
              <ul>
                {plan.takesEffect.map((each, index) => (
                  <li key={index}>{translate(each)}</li>
                ))}
              </ul>
            </details>
          )}
        </Step>
      )}
      {plan.advice.length > 0 && (
        <Step title={t("plan_advice")}>
          <Advice advice={plan.advice} />
        </Step>
      )}
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Intent } from "../../../core/base/report/intent.ts";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import type { AuditControls } from "../../audit/use-audit.ts";
import { t, translate } from "../../i18n/translate.ts";
import { saveDraft } from "../../storage/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { Snippets } from "../../ui/copyable.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ErrorState, LoadingState } from "../../ui/states.tsx";
import { MissingEvidence } from "../robots/missing-evidence.tsx";
import { TakeAway } from "../robots/take-away.tsx";
import { Verdicts } from "../robots/verdicts.tsx";
import { navigate } from "../route.ts";
import type { CurrentAudit } from "../view.ts";
import { useJobRunner } from "../worker/job-runner.ts";
import { useLatest } from "../worker/use-latest.ts";
import { Advice } from "./advice.tsx";
import { Diff } from "./diff.tsx";
import { LiveCheck } from "./live-check.tsx";
import { OtherChanges, Outcomes } from "./proof.tsx";

type Props = { audit: CurrentAudit; controls: AuditControls; intents: Intent[] };

/** The change that meets the intents, its proof, and the way to put it live. */
export function Plan({ audit, controls, intents }: Props): VNode {
  const runner = useJobRunner();
  const [opening] = useState(() =>
    audit.loadEvidence().then(({ input, har }) => runner.run("openAudit", { input, har })),
  );
  const [fetches, setFetches] = useState(0);
  const { value, error } = useLatest(
    async () => ({ baseline: await opening, plan: await runner.run("plan", intents) }),
    [fetches],
  );
  if (error) return <ErrorState error={error} />;
  if (!value) return <LoadingState text={t("plan_working")} />;

  const { baseline, plan } = value;
  const changes = plan.draft !== plan.before;
  return (
    <>
      <Step title={t("plan_change")} takesFocus>
        {changes ? <Change plan={plan} /> : <Notice tone="neutral">{t("plan_no_change")}</Notice>}
      </Step>
      {plan.alsoPublish.length > 0 && (
        <Step title={t("rightsView_also_publish")}>
          <Snippets snippets={plan.alsoPublish} />
          <p class="small muted">{t("rightsView_also_assumed")}</p>
        </Step>
      )}
      <Step title={t("plan_proof")}>
        <Outcomes outcomes={plan.outcomes} />
        <MissingEvidence {...plan} input={baseline.input} runner={runner} onFetched={() => setFetches(fetches + 1)} />
        {changes && (
          <div class="grid plan-proof">
            <Verdicts live={baseline.report} draft={plan.report} />
            <OtherChanges changes={plan.changes} />
          </div>
        )}
      </Step>
      {plan.advice.length > 0 && (
        <Step title={t("plan_advice")}>
          <Advice advice={plan.advice} />
        </Step>
      )}
      {changes && (
        <Step title={t("plan_publish")}>
          <LiveCheck plan={plan} runner={runner} auditAgain={() => controls.start()} />
          {plan.takesEffect.length > 0 && (
            <div class="stack tight">
              <h3>{t("plan_takes_effect")}</h3>
              <ul>
                {plan.takesEffect.map((each, index) => (
                  <li key={index}>{translate(each)}</li>
                ))}
              </ul>
            </div>
          )}
        </Step>
      )}
    </>
  );
}

type StepProps = { title: string; takesFocus?: boolean; children: ComponentChildren };

function Step({ title, takesFocus, children }: StepProps): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // The link or button that led here is gone. The focus is never taken from something that has it.
  useEffect(() => {
    if (takesFocus && document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <section class="card plan-step stack" aria-label={title}>
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {children}
    </section>
  );
}

function Change({ plan: { robotsUrl, before, draft, diff } }: { plan: FixPlan }): VNode {
  async function openInEditor(): Promise<void> {
    const savedAt = new Date().toISOString();
    // Where it cannot be stored, the editor still opens it and says so.
    await saveDraft({ id: crypto.randomUUID(), robotsUrl, name: null, text: draft, base: before, savedAt }).catch(
      () => {},
    );
    navigate("robots");
  }

  return (
    <>
      <Diff unified={diff} />
      <div class="row">
        <TakeAway file={() => draft} />
        <Button onClick={openInEditor}>{t("plan_open_in_editor")}</Button>
        <span class="small muted">{t("plan_whole_file")}</span>
      </div>
    </>
  );
}

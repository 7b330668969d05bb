import type { VNode } from "preact";
import { intentsOfFix } from "../../../core/base/report/intent.ts";
import { describeWish } from "../../../core/tools/wishes/describe.ts";
import { type LabelKey, t, translate } from "../../i18n/translate.ts";
import { isOwn, reviewsOfSite } from "../../storage/reviews.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import { Button } from "../../ui/button.tsx";
import type { Tone } from "../../ui/icon.tsx";
import { FixSnippets, headlineOf } from "../findings/wording.tsx";
import { fixHref, viewHref } from "../route.ts";
import type { AuditViewProps } from "../view.ts";
import { nextStep, type Step } from "./step.ts";

type Props = Pick<AuditViewProps, "site" | "audit" | "controls">;

export function NextStep({ site, audit, controls }: Props): VNode | null {
  const domain = audit.report.site.name;
  const rejected = useLiveQuery(() => rejectedFindings(domain), [domain]);
  if (rejected.status === "loading") return null;
  const step = nextStep(site, audit.report, rejected.value ?? []);
  const { tone, text, readers, more, link } = wordsOf(step, audit.id);
  return (
    <section class="card next-step" data-tone={tone} data-step={step.kind} aria-label={t("overview_next")}>
      <div class="stack tight">
        <h3>{t("overview_next")}</h3>
        <p class="next-step-text">{text}</p>
        {readers && <p>{readers}</p>}
        {more && <p>{more}</p>}
        {"finding" in step && <FixSnippets fix={step.finding.fix} />}
      </div>
      {link ? (
        <a class="button primary" href={link.href}>
          {t(link.label)}
        </a>
      ) : (
        <Button kind="primary" onClick={() => controls.start()}>
          {t("ui_try_again")}
        </Button>
      )}
    </section>
  );
}

async function rejectedFindings(domain: string): Promise<string[]> {
  const rejections = (await reviewsOfSite(domain)).filter((review) => isOwn(review) && review.decision === "rejected");
  return rejections.flatMap(({ target }) => (target.kind === "finding" ? target.id : []));
}

/** Without a link, the step is to audit again. */
type Words = { tone: Tone; text: string; readers?: string; more?: string; link?: { href: string; label: LabelKey } };

function wordsOf(step: Step, auditId: string): Words {
  const toFix = (label: LabelKey): Words["link"] => ({ href: viewHref("fix"), label });
  switch (step.kind) {
    case "not-checked":
    case "finding": {
      const { fix } = step.finding;
      const intents = fix ? intentsOfFix(fix) : [];
      const link: Words["link"] =
        intents.length > 0
          ? { href: fixHref(intents, auditId), label: "findingsView_write_fix" }
          : { href: viewHref("findings"), label: "overview_see_evidence" };
      const { headline, readers } = headlineOf(step.finding);
      const said = { text: headline, readers, ...(fix && { more: translate(fix) }) };
      return { tone: "warn", ...said, ...(step.kind === "finding" && { link }) };
    }
    case "fix":
      return {
        tone: "bad",
        text: t("overview_step_fix", { count: step.count }),
        link: toFix("findingsView_write_fix"),
      };
    case "by-hand":
    case "unsure": {
      const wish = translate(describeWish(step.result.wish));
      const text = t(step.kind === "unsure" ? "overview_step_unsure" : "overview_step_by_hand", { wish });
      const tone = step.kind === "unsure" ? "warn" : "bad";
      return { tone, text, more: translate(step.result), link: toFix("overview_see_wishes") };
    }
    case "wish":
      return {
        tone: "info",
        text: t("overview_step_wish"),
        more: t("overview_step_wish_why"),
        link: toFix("overview_say"),
      };
    case "guard":
      return {
        tone: "good",
        text: t("overview_step_guard"),
        more: t("overview_step_guard_how"),
        link: toFix("overview_see_wishes"),
      };
  }
}

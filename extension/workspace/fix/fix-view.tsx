import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { wishesOn } from "../../site/wishes.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { LoadingState } from "../../ui/states.tsx";
import { OtherOrigin } from "../robots/other-origin.tsx";
import { navigate } from "../route.ts";
import { useRoster } from "../use-roster.ts";
import type { AuditViewProps } from "../view.ts";
import { goTo } from "../wishes/news.tsx";
import { useWishes } from "../wishes/use-wishes.ts";
import { type Judged, WishesCard } from "../wishes/wishes-card.tsx";
import { MendList } from "./mend-list.tsx";
import { NoFix } from "./no-fix.tsx";
import { Plan } from "./plan.tsx";
import { useLink } from "./use-link.ts";
import { useMends } from "./use-mends.ts";
import { usePlanner } from "./use-planner.ts";
import "./fix.css";

export default function FixView(props: AuditViewProps): VNode {
  return <SiteFix key={props.site.id} {...props} />;
}

/** The site's wishes, and the one fix that meets them all. */
function SiteFix({ site, audit, controls, params }: AuditViewProps): VNode {
  const newest = site.audit ?? audit;
  const heading = useRef<HTMLHeadingElement>(null);
  const roster = useRoster();
  const wishes = useWishes(site);
  const mends = useMends(site.id, wishes.stated.wishes, roster);
  const link = useLink({ site, audit, params, wishes, mends, roster });

  const asked = { wishes: wishes.stated.wishes, mends: mends.list };
  const askedKey = JSON.stringify([asked.wishes, mends.edits]);
  // A mend that ends by being published leaves its fix on show, to say that it is live.
  const isAsked = useMemo(() => asked.wishes.length + asked.mends.length > 0, [askedKey, newest.id]);
  const isSettled = link !== "taking" && !wishes.busy;
  const { planner, planned, runner } = usePlanner(site, audit, asked, isAsked && isSettled ? askedKey : null);
  const fix = planned?.fix;
  useEffect(() => {
    const done = fix?.mends.filter(({ state }) => state === "done") ?? [];
    if (done.length > 0) mends.forget(done);
  }, [fix]);

  function judged(): Judged | undefined {
    if (!planned) return undefined;
    const audited = formatDateTime(newest.report.auditedAt);
    return fix
      ? { results: fix.wishes, basis: t("want_judged_now", { audited }) }
      : { results: wishesOn(asked.wishes, newest).wishes, basis: t("want_judged_then", { audited }) };
  }

  function auditAgain(): void {
    controls.start();
    navigate("overview");
  }

  const toFix = (
    <Button kind="primary" onClick={() => goTo(heading.current, "start")}>
      {t("plan_go_to")}
    </Button>
  );
  return (
    <>
      {link === "damaged" && <Notice tone="warn">{t("want_bad_link")}</Notice>}
      <WishesCard
        siteId={site.id}
        siteUrl={newest.report.url}
        wishes={wishes}
        judged={judged()}
        action={fix?.plan.diff && toFix}
      >
        <MendList mends={mends} fix={fix} />
      </WishesCard>
      <OtherOrigin report={newest.report} view="fix" />
      {isAsked && !planned && <LoadingState text={t("plan_working")} />}
      {planned && !planned.fix && <NoFix {...planned} planner={planner} />}
      {planned?.fix && (
        <Plan {...planned} audited={newest.report} {...{ planner, runner, heading, auditAgain }} siteId={site.id} />
      )}
    </>
  );
}

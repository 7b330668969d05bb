import type { VNode } from "preact";
import { needAccess } from "../../audit/need-access.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { Failure, Planner } from "./planner.ts";
import { Step } from "./step.tsx";

type Props = Failure & { at: number; planner: Planner };

export function NoFix({ error, isUnread, ungranted, at, planner }: Props): VNode {
  const trying = useAction();
  async function retry(): Promise<void> {
    if (ungranted.length > 0) await needAccess(ungranted);
    await planner.refresh();
  }

  const button = (
    <Button icon={trying.busy ? "spinner" : "refresh"} onClick={() => trying.busy || trying.run(retry)}>
      {t(ungranted.length > 0 ? "plan_allow" : "ui_try_again")}
    </Button>
  );
  return (
    <Step title={t("plan_change")}>
      <Notice tone="bad" action={button}>
        <p>{trying.error ?? error}</p>
        {isUnread && <p class="small">{t("plan_no_fallback", { time: formatDateTime(at, "medium") })}</p>}
      </Notice>
    </Step>
  );
}

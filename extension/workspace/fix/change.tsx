import type { VNode } from "preact";
import type { FixPlan, Managed } from "../../../core/tools/fix/plan.ts";
import { t, translate } from "../../i18n/translate.ts";
import { saveDraft } from "../../storage/drafts.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { navigate } from "../route.ts";
import { Diff } from "./diff.tsx";

type Props = { plan: FixPlan; fetchedAt: number };

export function Change({ plan: { robotsUrl, before, draft, diff }, fetchedAt }: Props): VNode {
  async function openInEditor(): Promise<void> {
    const dates = { baseAt: new Date(fetchedAt).toISOString(), savedAt: new Date().toISOString() };
    // Where it cannot be stored, the editor still opens it and says so.
    await saveDraft({ id: crypto.randomUUID(), robotsUrl, name: null, text: draft, base: before, ...dates }).catch(
      () => {},
    );
    navigate("robots");
  }

  return (
    <>
      <Diff unified={diff} />
      <div class="row">
        <Button onClick={openInEditor}>{t("plan_open_in_editor")}</Button>
      </div>
    </>
  );
}

export function ManagedLines({ managed }: { managed: Managed }): VNode {
  return (
    <Notice>
      <p>{translate(managed)}</p>
      <p class="small">
        {translate(managed.setting)} <SafeLink href={managed.link}>{t("plan_docs_cloudflare")}</SafeLink>
      </p>
    </Notice>
  );
}

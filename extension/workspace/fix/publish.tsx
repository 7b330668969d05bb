import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { z } from "zod";
import type { FixPlan } from "../../../core/tools/fix/plan.ts";
import {
  PUBLISH_PLATFORMS,
  type PublishPlatform,
  platformLabel,
  publishAs,
} from "../../../core/tools/fix/publish/index.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useTyped } from "../../ui/use-typed.ts";
import { Choice } from "../wishes/choice.tsx";
import type { Planner } from "./planner.ts";

type Props = { siteId: string; plan: FixPlan; planner: Planner };

/** The fix in the form that the site's platform takes. It is handed over only after one more look at the server. */
export function Publish({ siteId, plan, planner }: Props): VNode {
  const [chosen, choose] = useTyped<PublishPlatform | null>(`platform:${siteId}`, null, z.enum(PUBLISH_PLATFORMS));
  const platform = chosen ?? plan.publish.platform;
  const { fileName, content, steps, notes, link } = useMemo(() => publishAs(plan, platform), [plan, platform]);
  const [wasHeldBack, setHeldBack] = useState(false);
  const saving = useAction();
  const name = fileName?.split("/").at(-1);

  async function confirmed(): Promise<string | null> {
    setHeldBack(false);
    const current = await planner.confirm(plan);
    setHeldBack(!current);
    return current && publishAs(current, platform).content;
  }

  async function save(): Promise<void> {
    const text = await confirmed();
    // The browser would add “.txt” to the name of a plain text.
    if (text !== null) download(name ?? "robots.txt", [text], "application/octet-stream");
  }

  return (
    <>
      <div class="plan-platform">
        <Choice
          label={t("plan_platform")}
          value={platform}
          options={PUBLISH_PLATFORMS}
          text={(each) => translate(platformLabel(each))}
          onChoice={choose}
        />
      </div>
      <ol class="plan-steps">
        {steps.map((step, index) => (
          <li key={index}>{translate(step)}</li>
        ))}
        <li>{t("plan_then_check")}</li>
      </ol>
      <div class="row">
        <CopyButton text={confirmed} />
        <Button icon={saving.busy ? "spinner" : "download"} onClick={() => saving.busy || saving.run(save)}>
          {t("draft_download")}
        </Button>
        {link && <SafeLink href={link}>{t("plan_docs")}</SafeLink>}
      </div>
      {wasHeldBack && <Notice tone="warn">{t("plan_held_back")}</Notice>}
      <details>
        <summary>{name ? t("plan_show_file", { name }) : t("plan_show_text")}</summary>
        <pre>{content}</pre>
      </details>
      {notes.map((note, index) => (
        <p key={index} class="small muted">
          {translate(note)}
        </p>
      ))}
    </>
  );
}

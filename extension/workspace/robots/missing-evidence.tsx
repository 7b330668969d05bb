import type { VNode } from "preact";
import type { AuditInput } from "../../../core/audit/input.ts";
import type { Report } from "../../../core/base/report/schema.ts";
import { needAccess } from "../../audit/need-access.ts";
import { formatAddress } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useAction } from "../../ui/use-action.ts";
import type { JobRunner } from "../worker/job-runner.ts";

const URLS_SHOWN = 3;

type Props = { input: AuditInput; draft: string; report: Report; runner: JobRunner; onFetched: () => void };

/** Offers to fetch the pages that a draft opens to a crawler, and that the saved audit had no reason to fetch. */
export function MissingEvidence({ input, draft, report, runner, onFetched }: Props): VNode | null {
  const fetching = useAction();
  const urls = report.missing
    .filter(({ cause }) => cause === "not-saved" || cause === "no-permission")
    .map(({ url }) => url);
  if (urls.length === 0) return null;

  async function fetchThem(): Promise<void> {
    await needAccess([input.url, ...urls]);
    await runner.run("addEvidence", await send("draft.record", { ...input, robotsTxt: draft }));
    onFetched();
  }

  const button = (
    <Button icon={fetching.busy ? "spinner" : "globe"} onClick={() => fetching.busy || fetching.run(fetchThem)}>
      {t(fetching.busy ? "draft_fetching" : "draft_fetch_missing")}
    </Button>
  );
  return (
    <>
      <Notice action={button}>
        <p>{t("draft_missing")}</p>
        <ul class="plain-list small">
          {urls.slice(0, URLS_SHOWN).map((url) => (
            <li key={url}>
              <code>{formatAddress(url, input.url)}</code>
            </li>
          ))}
          {urls.length > URLS_SHOWN && <li>{t("reports_more", { count: urls.length - URLS_SHOWN })}</li>}
        </ul>
      </Notice>
      {fetching.error && <Notice tone="bad">{fetching.error}</Notice>}
    </>
  );
}

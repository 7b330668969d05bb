import type { VNode } from "preact";
import { shortText } from "../../../core/base/shorten.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";
import { t } from "../../i18n/translate.ts";
import { Notice } from "../../ui/notice.tsx";
import { Tag } from "../../ui/tag.tsx";
import { viewHref } from "../route.ts";
import { WishRow } from "../wishes/wish-row.tsx";
import type { Fix } from "./fix-jobs.ts";
import { isSameMend, type Mend } from "./mends.ts";
import type { Mends } from "./use-mends.ts";

/** The mends that no wish stands for. */
export function MendList({ mends, fix }: { mends: Mends; fix: Fix | undefined }): VNode | null {
  const outdated = fix?.mends.filter(({ state }) => state === "outdated") ?? [];
  const rows = mends.list.flatMap((mend) => {
    const text = describe(mend);
    return text ? { mend, text, isOutdated: outdated.some((one) => isSameMend(one, mend)) } : [];
  });
  if (rows.length === 0) return null;
  const toFindings = (
    <a class="button" href={viewHref("findings")}>
      {t("workspace_view_findings")}
    </a>
  );
  return (
    <div class="stack tight">
      <h3>{t("plan_mends")}</h3>
      <ul class="plain-list">
        {rows.map(({ mend, text, isOutdated }) => (
          <WishRow
            key={text}
            text={text}
            onRemove={() => mends.edit((all) => all.filter((other) => !isSameMend(other, mend)))}
          >
            {isOutdated && <Tag tone="warn">{t("plan_left_out")}</Tag>}
          </WishRow>
        ))}
      </ul>
      {outdated.length > 0 && (
        <Notice tone="warn" action={toFindings}>
          {t("plan_outdated")}
        </Notice>
      )}
    </div>
  );
}

function describe({ intent, file }: Mend): string | null {
  if (intent.kind === "name") return t("plan_mend_name", { agent: intent.agent });
  if (intent.kind === "keep-general-rules") return t("plan_mend_general", { agent: intent.agent });
  if (!("line" in intent)) return null;
  const said = t(intent.kind === "end-group" ? "plan_mend_end" : "plan_mend_remove", { line: intent.line });
  const text = file && shortText(parseRobots(file).lineText(intent.line));
  return text ? `${said} (${text})` : said;
}

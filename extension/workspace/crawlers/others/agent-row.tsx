import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Agent, Reason } from "../../../../core/base/report/schema.ts";
import type { Crawler } from "../../../../core/crawlers/policy/crawler.ts";
import type { BotAnswer } from "../../../../core/tools/fix/overview.ts";
import { formatDuration } from "../../../i18n/format.ts";
import { type LabelKey, t } from "../../../i18n/translate.ts";
import { CrawlerVerdict, FirewallDate } from "../../../ui/crawler-verdict.tsx";
import { PageAnswer } from "../../../ui/page-answer.tsx";
import { ReasonView } from "../../../ui/reason.tsx";
import { Tag } from "../../../ui/tag.tsx";
import { fixHref } from "../../route.ts";
import { PolicyDetails } from "../policy-details.tsx";

const OPENNESS: Record<BotAnswer["site"], LabelKey> = {
  open: "others_open",
  "partly-open": "others_partly_open",
  closed: "others_closed",
};

/** `crawler` is missing where the audit knew a crawler that this release does not. */
type Props = { name: string; agent: Agent; crawler: Crawler | undefined; site: BotAnswer["site"] | undefined };

export function AgentRow(props: Props): VNode {
  const { name, agent } = props;
  const [isOpen, setOpen] = useState(false);
  return (
    <details
      class="others-agent"
      data-agent={name}
      data-verdict={agent.verdict}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <span>
          <strong>{name}</strong> <span class="muted small">{agent.operator}</span>{" "}
          {agent.ownPolicy && <Tag tone="info">{t("own_tag")}</Tag>}
        </span>
        <CrawlerVerdict name={name} verdict={agent.verdict} trigger={agent.trigger} />
      </summary>
      {isOpen && <Why {...props} />}
    </details>
  );
}

/** One line often refuses both the homepage and the audited page. */
function isRepeat({ evidence }: Reason, previous: Reason | undefined): boolean {
  return JSON.stringify(evidence) === JSON.stringify(previous?.evidence);
}

function Why({ name, agent, crawler, site }: Props): VNode {
  const { reasons, delaySeconds, trigger, policyId } = agent;
  const kind = site === "closed" ? "allow" : "block";
  return (
    <div class="stack">
      {reasons.map((reason, index) => (
        <ReasonView
          key={reason.message}
          reason={reason}
          evidence={isRepeat(reason, reasons[index - 1]) ? [] : undefined}
          sourceLabel="others_source"
        />
      ))}
      <div class="stack tight">
        <FirewallDate name={name} reasons={reasons} />
        {trigger !== "control-token" && <PageAnswer name={name} shown={reasons.flatMap(({ evidence }) => evidence)} />}
        {delaySeconds !== null && <p class="small">{t("crawlers_pace", { gap: formatDuration(delaySeconds) })}</p>}
        {site && crawler && (
          <p class="row small">
            <span class="muted">{t("others_site")}</span> {t(OPENNESS[site])}
            <a href={fixHref([{ kind, agent: crawler.token }])}>{t(`others_${kind}_token`, { token: name })}</a>
          </p>
        )}
      </div>
      {crawler && <PolicyDetails crawler={crawler} judgedBy={policyId} />}
    </div>
  );
}

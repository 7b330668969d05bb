import type { VNode } from "preact";
import { z } from "zod";
import { LIMITS } from "../../../core/base/limits.ts";
import { CRAWLER_NAMES } from "../../../core/base/report/vocabulary.ts";
import { isControlToken, probeUserAgent } from "../../../core/crawlers/policy/crawler.ts";
import { formatDateTime } from "../../i18n/format.ts";
import { type LabelKey, t, translate } from "../../i18n/translate.ts";
import type { Probed } from "../../site/firewall.ts";
import type { ProbeResult } from "../../storage/summary.ts";
import { Button } from "../../ui/button.tsx";
import type { Tone } from "../../ui/icon.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useTyped } from "../../ui/use-typed.ts";
import { useRoster } from "../use-roster.ts";
import type { AuditViewProps } from "../view.ts";

const NAMES = z.array(z.string());

const RESULTS: Record<ProbeResult, { label: LabelKey; tone: Tone }> = {
  served: { label: "firewall_served", tone: "good" },
  refused: { label: "firewall_refused", tone: "bad" },
  unclear: { label: "firewall_unclear", tone: "neutral" },
};

/** The one place where wouldread poses as a crawler, so it shows each User-Agent before the click. */
export function FirewallCheck({ site, controls }: Pick<AuditViewProps, "site" | "controls">): VNode {
  const roster = useRoster();
  const checked = site.firewall.map(({ name }) => name);
  const [names, setNames] = useTyped(`firewall ${site.id}`, checked.length > 0 ? checked : [...CRAWLER_NAMES], NAMES);
  const picked = [...new Set(names.flatMap((name) => roster.named(name) ?? []))];
  const offered = roster.all.filter((crawler) => !isControlToken(crawler) && !picked.includes(crawler));
  const idle = controls.run?.status !== "running";
  return (
    <section class="card stack" aria-label={t("firewall_title")}>
      <div class="stack tight">
        <h3>{t("firewall_title")}</h3>
        <p>{t("firewall_why")}</p>
        <p id="firewall-sends">{t("firewall_sends")}</p>
      </div>
      <ul class="plain-list firewall-agents" aria-live="polite">
        {picked.map((crawler) => (
          <li key={crawler.name} class="stack tight">
            <div class="firewall-pick">
              <code>{probeUserAgent(crawler)}</code>
              <Button
                kind="quiet"
                icon="cross"
                aria-label={t("firewall_remove", { crawler: crawler.name })}
                onClick={() => setNames(picked.flatMap((other) => (other === crawler ? [] : other.name)))}
              />
            </div>
            {site.firewall.flatMap((check) =>
              check.name === crawler.name ? <Result key={check.auditId} {...check} /> : [],
            )}
          </li>
        ))}
      </ul>
      <div class="row">
        <select
          aria-label={t("firewall_add")}
          value=""
          disabled={picked.length >= LIMITS.auditRequests}
          onChange={({ currentTarget }) => {
            setNames([...names, currentTarget.value]);
            currentTarget.value = "";
          }}
        >
          <option value="">{t("firewall_add")}</option>
          {offered.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <Button
          icon={idle ? "globe" : "spinner"}
          aria-describedby="firewall-sends"
          aria-disabled={!idle}
          disabled={picked.length === 0}
          onClick={() => idle && controls.start({ probe: picked.map(({ name }) => name) })}
        >
          {t("firewall_start", { count: picked.length })}
        </Button>
      </div>
    </section>
  );
}

function Result({ result, finding, checkedAt }: Probed): VNode {
  const { label, tone } = RESULTS[result];
  // A refusal that is only a note proves nothing about the real crawler.
  const isDoubted = result === "refused" && finding?.severity === "note";
  return (
    <p>
      <Tag tone={isDoubted ? "neutral" : tone}>{t(finding ? label : "firewall_not_sent")}</Tag>{" "}
      {finding ? translate(finding) : t("firewall_not_sent_why")} {finding?.fix && translate(finding.fix)}{" "}
      <span class="muted small">{formatDateTime(checkedAt)}</span>
    </p>
  );
}

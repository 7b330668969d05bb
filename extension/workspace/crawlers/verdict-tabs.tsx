import type { VNode } from "preact";
import type { Report } from "../../../core/base/report/schema.ts";
import { CRAWLER_NAMES, type CrawlerName } from "../../../core/base/report/vocabulary.ts";
import { verdictLabel } from "../../i18n/labels.ts";
import { translate } from "../../i18n/translate.ts";
import { useVerdictLooks } from "../../ui/crawler-verdict.tsx";
import { Icon } from "../../ui/icon.tsx";
import { MarkCounts } from "./timeline/marks.tsx";
import "./verdict-tabs.css";

export const PANEL_ID = "crawler-panel";

export function tabId(name: CrawlerName): string {
  return `crawler-tab-${name}`;
}

type Props = { crawlers: Report["crawlers"]; chosen: CrawlerName; onChoose: (name: CrawlerName) => void };

/** The four verdicts at a glance. Each is the tab of its crawler's details. */
export function VerdictTabs({ crawlers, chosen, onChoose }: Props): VNode {
  const looksOf = useVerdictLooks();

  function move(event: KeyboardEvent, from: number): void {
    const places: Record<string, number> = { ArrowLeft: from - 1, ArrowRight: from + 1, Home: 0, End: -1 };
    const place = event.altKey ? undefined : places[event.key];
    const name = place === undefined ? undefined : CRAWLER_NAMES.at(place % CRAWLER_NAMES.length);
    if (!name) return;
    event.preventDefault();
    document.getElementById(tabId(name))?.focus();
    onChoose(name);
  }

  return (
    <div class="verdict-tabs" role="tablist">
      {CRAWLER_NAMES.map((name, index) => {
        const { verdict, reasons, requests } = crawlers[name];
        const { icon, tone, wish } = looksOf({ name, verdict });
        return (
          <button
            key={name}
            id={tabId(name)}
            type="button"
            role="tab"
            class="card verdict-tab"
            aria-selected={name === chosen}
            aria-controls={PANEL_ID}
            tabIndex={name === chosen ? 0 : -1}
            data-crawler={name}
            data-verdict={verdict}
            data-tone={tone}
            onClick={() => onChoose(name)}
            onKeyDown={(event) => move(event, index)}
          >
            <span class="verdict-tab-name">{name}</span>
            <span class="headline">
              <Icon name={icon} />
              {[verdictLabel(verdict), wish].filter(Boolean).join(", ")}
            </span>
            <span class="verdict-tab-reason muted small">{reasons[0] && translate(reasons[0])}</span>
            <MarkCounts requests={requests} />
          </button>
        );
      })}
    </div>
  );
}

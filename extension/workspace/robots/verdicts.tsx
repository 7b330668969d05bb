import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { answersIn, type CrawlerAnswer } from "../../../core/base/report/answers.ts";
import type { Reason, Report } from "../../../core/base/report/schema.ts";
import { isOneOfFour } from "../../../core/base/report/vocabulary.ts";
import { formatDuration } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { forOtherVerdicts, SiteScope } from "../../site/scope.ts";
import { CrawlerVerdict } from "../../ui/crawler-verdict.tsx";
import { BasisTag, Tag } from "../../ui/tag.tsx";
import { LineLink } from "./line-link.tsx";
import "./verdicts.css";

type Props = { live: Report; draft: Report; goTo?: (line: number) => void };

const OTHERS_SHOWN = 4;

/** Verdicts under the live file and under a draft: the four's, the user's own crawlers', and others' that differ. */
export function Verdicts({ live, draft, goTo }: Props): VNode {
  const earlier = answersIn(live);
  const pairs = [...answersIn(draft)].map(([name, after]) => ({ name, before: earlier.get(name) ?? after, after }));
  const always = pairs.filter(({ name, after }) => isOneOfFour(name) || after.ownPolicy);
  const turned = pairs.filter((pair) => !always.includes(pair) && pair.before.verdict !== pair.after.verdict);
  const rest = turned.slice(OTHERS_SHOWN).map(({ name }) => name);
  return (
    <table class="verdicts">
      <thead>
        <tr>
          <th scope="col">{t("draft_crawler")}</th>
          <th scope="col">{t("draft_live")}</th>
          <th scope="col">{t("draft_in_editor")}</th>
        </tr>
      </thead>
      {[...always, ...turned.slice(0, OTHERS_SHOWN)].map(({ name, before, after }) => {
        const trigger = draft.agents?.[name]?.trigger;
        const changed = before.verdict !== after.verdict;
        const repaced = before.delaySeconds !== after.delaySeconds;
        return (
          <tbody key={name} data-crawler={name} data-live={before.verdict} data-draft={after.verdict}>
            <tr>
              <th scope="row">{name}</th>
              <VerdictCell name={name} visit={before} trigger={trigger} withPace={repaced} />
              <VerdictCell name={name} visit={after} trigger={trigger} withPace={repaced} />
            </tr>
            {(changed || repaced) && (
              <Why reason={changed ? after.reasons[0] : paceReason(after)} robotsUrl={draft.robots.url} goTo={goTo} />
            )}
          </tbody>
        );
      })}
      {rest.length > 0 && (
        <tfoot>
          <tr>
            <td colSpan={3} class="small">
              <Tag tone="warn">{t("draft_changed")}</Tag>{" "}
              {t("draft_more_crawlers", { count: rest.length, crawlers: rest.join(", ") })}
            </td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}

type CellProps = { name: string; visit: CrawlerAnswer; trigger: string | undefined; withPace: boolean };

function VerdictCell({ name, visit: { verdict, delaySeconds }, trigger, withPace }: CellProps): VNode {
  const scope = forOtherVerdicts(useContext(SiteScope));
  return (
    <td>
      <SiteScope.Provider value={scope}>
        <CrawlerVerdict name={name} verdict={verdict} trigger={trigger} isTerse />
      </SiteScope.Provider>
      {withPace && delaySeconds !== null && (
        <p class="small muted">{t("draft_pace", { time: formatDuration(delaySeconds) })}</p>
      )}
    </td>
  );
}

function paceReason({ reasons }: CrawlerAnswer): Reason | undefined {
  return reasons.find(({ rule }) => rule.endsWith("pace"));
}

type WhyProps = { reason: Reason | undefined; robotsUrl: string; goTo: Props["goTo"] };

function Why({ reason, robotsUrl, goTo }: WhyProps): VNode | null {
  if (!reason) return null;
  const cited = reason.evidence.find((citation) => citation.kind === "robots-line");
  return (
    <tr>
      <td colSpan={3} class="small">
        <Tag tone="warn">{t("draft_changed")}</Tag> {translate(reason)} <BasisTag basis={reason.basis} />{" "}
        {goTo && cited?.url === robotsUrl && <LineLink line={cited.line} goTo={goTo} />}
      </td>
    </tr>
  );
}

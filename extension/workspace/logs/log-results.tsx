import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Message } from "../../../core/base/report/schema.ts";
import { placeLabel } from "../../../core/tools/logs/labels.ts";
import { type LogReport, visitorsOf } from "../../../core/tools/logs/log-report.ts";
import { formatDateTime, formatNumber } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { Enforce } from "./enforce.tsx";
import { Headline } from "./headline.tsx";
import type { LogJob, LogResult } from "./job.ts";
import { Picture } from "./picture.tsx";
import { SaveReport } from "./save-report.tsx";
import { BotTable, CrawlerTable } from "./visitor-tables.tsx";
import { noteText, robotsName } from "./wording.ts";

/** Notes that say that much was not judged. Below the results, they would let "no breach" mislead. */
const WARNINGS = [
  "logs_note_cut",
  "logs_note_unread_files",
  "logs_note_copy",
  "logs_note_several_hosts",
  "logs_note_other_hosts",
  "logs_note_all_impostors",
];
const isWarning = ({ key }: Message): boolean => WARNINGS.includes(key);

type Props = { result: LogResult; job: LogJob; onHost: (host: string) => void };

export function LogResults({ result, job, onHost }: Props): VNode {
  const { report, robotsWarnings, robotsHasRules } = result;
  const { lines, period, notes, unreadable, judged } = report;
  const [only, setOnly] = useState("");
  const picker = useRef<HTMLSelectElement>(null);
  const robots = robotsName(job.robots);
  const warnings = [...robotsWarnings, ...notes.filter(isWarning)].map(noteText);
  if (!robotsHasRules) warnings.push(t("proof_no_rules", { robots }));
  const hosts = job.host ? [] : (report.hosts ?? []);
  const hasRequests = report.bots.length > 0 || visitorsOf(report).some(([, { requests }]) => requests > 0);

  function showAlone(name: string): void {
    setOnly(name);
    picker.current?.focus();
    picker.current?.closest("section")?.scrollIntoView({ block: "nearest" });
  }

  return (
    <>
      <section class="card stack tight logs-heading" aria-label={t("proof_results")}>
        <div class="row spread">
          <h2>{t("proof_results")}</h2>
          <SaveReport result={result} job={job} />
        </div>
        <Headline report={report} hasWarnings={warnings.length > 0} />
        <p class="muted small">
          {t("proof_period", {
            from: formatDateTime(period.from),
            to: formatDateTime(period.to),
            lines,
            unreadable: formatNumber(unreadable.count),
          })}{" "}
          {judged && t("traffic_judged_by", { robots })}
        </p>
      </section>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warn">
          {warning}
        </Notice>
      ))}
      {hosts.length > 1 && (
        <div class="row">
          {hosts.map((host) => (
            <Button key={host} onClick={() => onHost(host)}>
              {t("proof_pick_host", { host })}
            </Button>
          ))}
        </div>
      )}
      {hasRequests && <Picture report={report} only={only} onOnly={setOnly} picker={picker} />}
      <CrawlerTable report={report} onOnly={showAlone} />
      <BotTable report={report} onOnly={showAlone} />
      {judged && <Enforce result={result} job={job} />}
      <section class="card stack tight" aria-label={t("proof_notes")}>
        <h3>{t("proof_notes")}</h3>
        <ul class="stack tight">
          {notes
            .filter((note) => !isWarning(note))
            .map((note) => (
              <li key={note.message}>{noteText(note)}</li>
            ))}
        </ul>
      </section>
      {unreadable.count > 0 && <UnreadableLines unreadable={unreadable} />}
    </>
  );
}

function UnreadableLines({ unreadable: { count, samples } }: Pick<LogReport, "unreadable">): VNode {
  const title = t("proof_unreadable", { count });
  return (
    <section class="card stack tight" aria-label={title}>
      <h3>{title}</h3>
      <ShortList class="stack" items={samples} first={3}>
        {(sample) => (
          <div class="stack tight">
            <p>
              <span class="muted">{translate(placeLabel(sample))}:</span> {translate(sample)}
            </p>
            <pre>{sample.text}</pre>
          </div>
        )}
      </ShortList>
      {count > samples.length && (
        <p class="muted small">{t("reports_more", { count: formatNumber(count - samples.length) })}</p>
      )}
    </section>
  );
}

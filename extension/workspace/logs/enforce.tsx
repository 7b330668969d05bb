import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";
import { candidatesIn } from "../../../core/tools/logs/enforce/candidates.ts";
import { enforce } from "../../../core/tools/logs/enforce/index.ts";
import { SERVERS, type Server } from "../../../core/tools/logs/enforce/write.ts";
import { t, translate } from "../../i18n/translate.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { download } from "../../ui/download.ts";
import { Notice } from "../../ui/notice.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { Choice } from "../wishes/choice.tsx";
import type { LogJob, LogResult } from "./job.ts";
import "./enforce.css";

const SERVER_NAMES: Record<Server, string> = {
  nginx: "nginx",
  apache: "Apache",
  caddy: "Caddy",
  cloudflare: "Cloudflare",
};
const FIRST_SHOWN = 8;

/** A server's rule for those that fetched what robots.txt refuses them. */
export function Enforce({ result, job }: { result: LogResult; job: LogJob }): VNode {
  const { report, newestRobots } = result;
  const [server, setServer] = useState<Server>("nginx");
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const candidates = useMemo(
    () => candidatesIn(report).map((one) => ({ ...one, isTicked: ticks.get(one.name) ?? one.isDefault })),
    [report, ticks],
  );
  const robots = useMemo(() => ({ ...parseRobots(newestRobots.text), ...newestRobots }), [newestRobots]);
  const { rule, warnings, notes } = useMemo(() => {
    const names =
      candidates.length > 0 ? candidates.flatMap(({ name, isTicked }) => (isTicked ? name : [])) : undefined;
    return enforce(report, { server, robots, names, host: job.host, roster: rosterWith(job.policies) });
  }, [report, server, robots, candidates, job]);
  const defaults = candidates.filter(({ isDefault }) => isDefault).length;

  return (
    <section class="card stack logs-enforce" aria-label={t("enforcing_title")}>
      <h3>{t("enforcing_title")}</h3>
      {candidates.length > 0 && (
        <>
          <fieldset>
            <legend class="small">{t("enforcing_whom")}</legend>
            <ShortList class="" items={candidates} first={Math.max(FIRST_SHOWN, defaults)}>
              {({ name, why, isTicked }) => (
                <label>
                  <input
                    type="checkbox"
                    checked={isTicked}
                    onChange={() => setTicks(new Map(ticks).set(name, !isTicked))}
                  />{" "}
                  {name} <span class="muted small">{t(`enforcing_${why}`)}</span>
                </label>
              )}
            </ShortList>
          </fieldset>
          <div class="row spread">
            <Choice
              label={t("enforcing_server")}
              value={server}
              options={SERVERS}
              text={(one) => SERVER_NAMES[one]}
              onChoice={setServer}
            />
            {rule !== null && (
              <div class="row">
                <CopyButton text={() => rule} />
                <Button icon="download" onClick={() => download(`wouldread-${server}.txt`, [rule], "text/plain")}>
                  {t("enforcing_download")}
                </Button>
              </div>
            )}
          </div>
        </>
      )}
      {warnings.map((warning) => (
        <Notice key={warning.message} tone="warn">
          {translate(warning)}
        </Notice>
      ))}
      {rule !== null && (
        <textarea readOnly rows={12} spellcheck={false} aria-label={t("enforcing_rule")} value={rule} />
      )}
      <div class="stack tight">
        {notes.map((note) => (
          <p key={note.key}>{translate(note)}</p>
        ))}
      </div>
    </section>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { groupBy } from "../../../core/base/collections.ts";
import { addressListOf } from "../../../core/crawlers/policy/crawler.ts";
import { type LogReport, visitorsOf } from "../../../core/tools/logs/log-report.ts";
import { needAccess } from "../../audit/need-access.ts";
import { formatAddress } from "../../i18n/format.ts";
import { errorText, t } from "../../i18n/translate.ts";
import { send } from "../../messaging/send.ts";
import { Button } from "../../ui/button.tsx";
import { FileButton } from "../../ui/file-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { useAction } from "../../ui/use-action.ts";
import { useRoster } from "../use-roster.ts";
import { type GivenList, readGiven } from "./given-lists.ts";

type Props = {
  /** Undefined while the log is being read again. */
  report: LogReport | undefined;
  lists: GivenList[];
  onChange: (lists: GivenList[]) => void;
};

async function fetched(url: string): Promise<GivenList> {
  return { url, file: new File([await send("addressList.at", { url })], url), isFetched: true };
}

/** A row for each address list of the crawlers that came. */
export function AddressLists(props: Props): VNode | null {
  const roster = useRoster();
  const action = useAction();
  const [problems, setProblems] = useState<Record<string, string>>({});
  // A fetch ends after later renders, and must not undo what was chosen meanwhile.
  const latest = useRef(props);
  latest.current = { ...props, report: props.report ?? latest.current.report };
  const { report, lists } = latest.current;
  const names = report ? visitorsOf(report).map(([name]) => name) : [];
  const rows = [...groupBy(names, (name) => addressListOf(roster.forToken(name)) ?? "")].filter(([url]) => url);
  const missing = rows.map(([url]) => url).filter((url) => !lists.some((list) => list.url === url));
  if (rows.length === 0) return null;

  function replace(urls: string[], added: GivenList[]): void {
    latest.current.onChange([...latest.current.lists.filter(({ url }) => !urls.includes(url)), ...added]);
  }

  /** A list that cannot be had or read changes nothing, and its row says why. */
  async function take(urls: string[], get: (url: string) => Promise<GivenList>, name?: string): Promise<void> {
    const taken: GivenList[] = [];
    const tryList = async (url: string): Promise<void> => {
      setProblems(({ [url]: _earlier, ...others }) => others);
      try {
        const list = await get(url);
        await readGiven(list);
        taken.push(list);
      } catch (error) {
        const problem = t("addresses_unused", { name: name ?? formatAddress(url), error: errorText(error) });
        setProblems((others) => ({ ...others, [url]: problem }));
      }
    };
    await Promise.all(urls.map(tryList));
    if (taken.length > 0)
      replace(
        taken.map(({ url }) => url),
        taken,
      );
  }

  function fetchLists(urls: string[]): void {
    if (!action.busy) void action.run(() => needAccess(urls).then(() => take(urls, fetched)));
  }

  return (
    <section class="card stack" aria-label={t("addresses_title")}>
      <div>
        <h3>{t("addresses_title")}</h3>
        <p class="muted small">{t("addresses_why")}</p>
      </div>
      {rows.map(([url, crawlers]) => {
        const given = lists.find((list) => list.url === url);
        const choose = (file: File): void => void take([url], async () => ({ url, file, isFetched: false }), file.name);
        return (
          <fieldset key={url} class="logs-file" aria-label={crawlers.join(", ")}>
            <div>
              <strong>{crawlers.join(", ")}</strong>
              <p class="muted small">
                {!given && <SafeLink href={url}>{formatAddress(url)}</SafeLink>}
                {given && (given.isFetched ? t("addresses_fetched") : t("addresses_copy", { name: given.file.name }))}
              </p>
              {problems[url] && <Notice tone="bad">{problems[url]}</Notice>}
            </div>
            <div class="row">
              <Button kind={given && "quiet"} onClick={() => (given ? replace([url], []) : fetchLists([url]))}>
                {t(given ? "proof_remove_file" : "addresses_fetch")}
              </Button>
              <FileButton onFile={choose}>{t("proof_choose_file")}</FileButton>
            </div>
          </fieldset>
        );
      })}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
      {action.busy && <p role="status">{t("addresses_fetching")}</p>}
      {missing.length > 1 && (
        <p>
          <Button onClick={() => fetchLists(missing)}>{t("addresses_fetch_all")}</Button>
        </p>
      )}
    </section>
  );
}

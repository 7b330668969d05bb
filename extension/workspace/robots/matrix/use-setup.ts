import { useMemo, useRef, useState } from "preact/hooks";
import { z } from "zod";
import { errorText } from "../../../i18n/translate.ts";
import {
  type AddressList,
  changeMatrixSetup,
  hasUnstoredSetups,
  listsOf,
  loadMatrixSetup,
  type MatrixSetup,
  type SetupChange,
  withList,
} from "../../../storage/matrices.ts";
import { inPrivateWindow } from "../../../storage/private-window.ts";
import { useLiveQuery } from "../../../storage/use-live-query.ts";
import { askBeforeLeaving } from "../../../ui/ask-before-leaving.ts";
import { useTyped } from "../../../ui/use-typed.ts";

export const SOURCES = ["plans", "sitemap", "own"] as const;
type Source = (typeof SOURCES)[number];

export type Setup = {
  robotsUrl: string;
  tokens: string[];
  lists: AddressList[];
  /** The one in the table. Null: the crawlers' planned requests. */
  list: AddressList | null;
  source: Source;
  /** Why the last change was not saved. */
  error: string | null;
  choose: (source: Source) => void;
  show: (list: AddressList) => void;
  add: (list: AddressList) => void;
  change: (change: SetupChange) => void;
};

askBeforeLeaving(hasUnstoredSetups);

/** The matrix's lists and columns, which all tabs share, and this tab's choice among the lists. */
export function useSetup(saved: MatrixSetup): Setup {
  const { robotsUrl } = saved;
  const [failure, setFailure] = useState<{ error: string } | null>(null);
  const setup = useRef(saved);
  // The database does not announce a change that it could not store.
  setup.current = useLiveQuery(() => loadMatrixSetup(robotsUrl), [failure]).value ?? setup.current;
  const lists = listsOf(setup.current);
  const [chosen, choose] = useTyped<Source | null>(`matrix source ${robotsUrl}`, null, z.enum(SOURCES));
  const [shownName, setShownName] = useTyped(`matrix list ${robotsUrl}`, "");
  const source = chosen ?? lists[0]?.source ?? "plans";
  const found = source === "plans" ? undefined : (lists.find(({ name }) => name === shownName) ?? lists[0]);
  // Every read of the database gives new objects, and a long list is slow to decide again.
  const list = useMemo(() => found ?? null, [found?.name, found?.loadedAt]);
  const tokens = useMemo(() => setup.current.tokens, [setup.current.tokens.join()]);

  function change(changeOf: SetupChange): Promise<void> {
    return changeMatrixSetup(robotsUrl, changeOf).then(
      () => setFailure(null),
      (error) => setFailure({ error: errorText(error) }),
    );
  }

  function show(shown: AddressList): void {
    choose(shown.source);
    setShownName(shown.name);
  }

  function add(added: AddressList): void {
    setShownName(added.name);
    void change(withList({ ...added, loadedAt: new Date().toISOString() }));
  }

  const error = inPrivateWindow() ? null : (failure?.error ?? null);
  return { robotsUrl, tokens, lists, list, source, error, choose, show, add, change };
}

import type { VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { formatAddress, formatDateTime } from "../../i18n/format.ts";
import { t, translate } from "../../i18n/translate.ts";
import { SiteScope } from "../../site/scope.ts";
import type { StoredSiteChange } from "../../storage/sync.ts";
import { markChangesSeen } from "../../sync/marks.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { ShortList } from "../../ui/short-list.tsx";
import { Tag } from "../../ui/tag.tsx";
import { Differences } from "./differences.tsx";
import type { TeamSite } from "./team-sites.ts";

/** A change that only flashes past, as the view loads or scrolls, was not seen. */
const SEEN_AFTER_MS = 1000;

/** The way to changes that are further down than the user has looked. */
export function NewChanges({ sites }: { sites: TeamSite[] }): VNode | null {
  const count = sites.flatMap(({ changes }) => changes).filter(({ unseen }) => unseen).length;
  if (count === 0) return null;
  const show = (): void => document.querySelector<HTMLElement>("[data-unseen]")?.focus();
  return (
    <Notice action={<Button onClick={show}>{t("syncing_change_show")}</Button>}>
      {t("syncing_mark_changes", { count })}
    </Notice>
  );
}

/** The `first` changes, and every new one. A change stays tagged as new while the view is open. */
export function SiteChanges({ changes, first }: { changes: StoredSiteChange[]; first: number }): VNode | null {
  const fresh = useRef(new Set<string>()).current;
  for (const { auditId } of changes.filter(({ unseen }) => unseen)) fresh.add(auditId);
  if (changes.length === 0) return null;
  const throughFresh = changes.findLastIndex(({ auditId }) => fresh.has(auditId)) + 1;
  return (
    <ShortList items={changes} first={Math.max(first, throughFresh)} class="stack">
      {(change) => <SiteChange key={change.auditId} change={change} isNew={fresh.has(change.auditId)} />}
    </ShortList>
  );
}

function SiteChange({ change, isNew }: { change: StoredSiteChange; isNew: boolean }): VNode {
  const { auditId, url, at, unseen, brokenWishes = [] } = change;
  const { wanted, page } = useContext(SiteScope);
  const welcome = page && siteIdOf(page.url) === siteIdOf(url) ? wanted.welcome : undefined;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!unseen || !heading.current) return undefined;
    // A private window stores nothing, so there the change stays new.
    return onceSeen(heading.current, () => markChangesSeen([auditId]).catch(() => undefined));
  }, [unseen]);
  return (
    <div class="stack tight">
      <h4 ref={heading} class="row" tabIndex={-1} data-unseen={unseen}>
        {t("syncing_site_changed", { address: formatAddress(url), time: formatDateTime(at) })}
        {isNew && <Tag tone="info">{t("syncing_change_new")}</Tag>}
      </h4>
      {brokenWishes.map((wish, index) => (
        <p key={index}>
          <Tag tone="bad">{t("syncing_wish_broken")}</Tag> {translate(wish)} {wish.reason && translate(wish.reason)}
        </p>
      ))}
      <Differences found={change} welcome={welcome} />
    </div>
  );
}

/** Calls `seen` when the element stays on the screen, in a tab that is in view. Gives the way to stop. */
function onceSeen(element: Element, seen: () => void): () => void {
  let isOnScreen = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function check(): void {
    clearTimeout(timer);
    if (isOnScreen && !document.hidden) timer = setTimeout(seen, SEEN_AFTER_MS);
  }
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    check();
  });
  observer.observe(element);
  document.addEventListener("visibilitychange", check);
  return () => {
    clearTimeout(timer);
    observer.disconnect();
    document.removeEventListener("visibilitychange", check);
  };
}

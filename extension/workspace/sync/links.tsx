import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isPrivateHost } from "../../../core/base/address.ts";
import { DAY } from "../../../core/base/limits.ts";
import { USUAL_LINK_DAYS } from "../../../core/tools/sync/site-schema.ts";
import { formatDateTime, formatDuration } from "../../i18n/format.ts";
import { t } from "../../i18n/translate.ts";
import type { StoredLink, SyncedAudit } from "../../storage/sync.ts";
import { makeLink, revokeLink, revokeSiteLinks } from "../../sync/actions.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SafeLink } from "../../ui/safe-link.tsx";
import { Tag } from "../../ui/tag.tsx";
import { useServerAction } from "./session.ts";
import type { TeamSite } from "./team-sites.ts";

const EXPIRY_DAYS = [1, 7, 30, 90];

export function NewLink({ settings, audit }: { settings: SyncSettings; audit: SyncedAudit }): VNode {
  const [days, setDays] = useState<number>(USUAL_LINK_DAYS);
  const action = useServerAction();
  const canExpire = settings.serverId !== undefined;
  return (
    <>
      <div class="row">
        <Button
          icon={action.busy ? "spinner" : undefined}
          onClick={() => action.run(() => makeLink(settings, audit, (canExpire && days) || null))}
        >
          {t("syncing_share")}
        </Button>
        {canExpire && (
          <label class="row">
            {t("syncing_link_lasts")}
            <select value={days} onChange={({ currentTarget }) => setDays(Number(currentTarget.value))}>
              {EXPIRY_DAYS.map((count) => (
                <option key={count} value={count}>
                  {formatDuration(count * DAY)}
                </option>
              ))}
              <option value={0}>{t("syncing_link_until_revoked")}</option>
            </select>
          </label>
        )}
      </div>
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}

/** All of a site's live links. */
export function LinkList({ settings, site }: { settings: SyncSettings; site: TeamSite }): VNode | null {
  const { id, links, audits } = site;
  const action = useServerAction();
  if (links.length === 0) return null;
  return (
    <>
      <ul class="plain-list stack">
        {links.map((link) => (
          <LinkItem
            key={link.id}
            settings={settings}
            link={link}
            audit={audits.find((audit) => audit.id === link.auditId)}
          />
        ))}
      </ul>
      {links.length > 1 && (
        <div class="row">
          <ConfirmButton
            question={t("syncing_unshare_question", { site: id })}
            consequence={t("syncing_unshare_consequence")}
            onConfirm={() => action.run(() => revokeSiteLinks(settings, id))}
          >
            {t("syncing_unshare")}
          </ConfirmButton>
        </div>
      )}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </>
  );
}

type ItemProps = { settings: SyncSettings; link: StoredLink; audit: SyncedAudit | undefined };

function LinkItem({ settings, link, audit }: ItemProps): VNode {
  const { id, url, createdBy, createdAt, expiresAt, creatorRevoked } = link;
  const action = useServerAction();
  return (
    <li class="stack tight">
      <div class="row spread">
        <div id={`link-${id}`}>
          <p class="row">
            {createdBy && createdAt
              ? t("syncing_link_by", { name: createdBy, time: formatDateTime(createdAt) })
              : t("syncing_link_by_unknown")}
            {creatorRevoked && <Tag tone="warn">{t("syncing_link_maker_revoked")}</Tag>}
          </p>
          <p class="muted small">
            {expiresAt ? t("syncing_link_expires", { time: formatDateTime(expiresAt) }) : t("syncing_link_forever")}
            {audit && ` · ${t("syncing_link_shows", { time: formatDateTime(audit.auditedAt) })}`}
          </p>
        </div>
        <Button
          kind="quiet"
          aria-describedby={`link-${id}`}
          onClick={() => action.run(() => revokeLink(settings, link))}
        >
          {t("syncing_link_revoke")}
        </Button>
      </div>
      {url && <Address url={url} />}
      {action.error && <Notice tone="bad">{action.error}</Notice>}
    </li>
  );
}

function Address({ url }: { url: string }): VNode {
  const isPrivate = isPrivateHost(new URL(url).hostname);
  return (
    <Notice tone={isPrivate ? "warn" : "info"} action={<CopyButton text={() => url} />}>
      {t(isPrivate ? "syncing_share_private" : "syncing_share_note")} <SafeLink href={url} />
    </Notice>
  );
}

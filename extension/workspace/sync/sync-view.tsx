import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { db } from "../../storage/database.ts";
import { useLiveQuery } from "../../storage/use-live-query.ts";
import type { SyncSettings } from "../../sync/settings.ts";
import { useSyncSettings } from "../../sync/use-sync.ts";
import { WhenLoaded } from "../../ui/states.tsx";
import { useKeptFocus } from "../../ui/use-kept-focus.ts";
import type { ViewProps } from "../view.ts";
import { ConnectForm } from "./connect-form.tsx";
import { ConnectionCard } from "./connection-card.tsx";
import { OtherSites } from "./other-sites.tsx";
import { Outbox } from "./outbox.tsx";
import { POLL_MS, usePolling } from "./session.ts";
import { NewChanges } from "./site-changes.tsx";
import { emptySite, teamSites } from "./team-sites.ts";
import { auditToShow } from "./this-audit.tsx";
import { ThisSite } from "./this-site.tsx";
import "./sync.css";

export default function SyncView(props: ViewProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root);
  return (
    <div ref={root} class="stack sync-view">
      <WhenLoaded loaded={useSyncSettings()}>
        {(settings) =>
          settings ? (
            <Connected key={settings.token + settings.workspaceId} {...props} settings={settings} />
          ) : (
            <ConnectForm />
          )
        }
      </WhenLoaded>
    </div>
  );
}

function Connected({ settings, site, audit, params }: ViewProps & { settings: SyncSettings }): VNode {
  const { workspaceId, serverId } = settings;
  const connection = useLiveQuery(() => db.connections.get(workspaceId), []).value;
  const sites = useLiveQuery(() => teamSites(settings), [serverId]);
  const isNamed = params.has("audit");
  // By the site, so that a new audit of it is no new query, which would close what is open.
  const siteId = audit ? siteIdOf(audit.report.url) : site?.id;
  const namedId = isNamed || audit?.saved === false ? audit?.id : undefined;
  const shown = useLiveQuery(() => auditToShow(workspaceId, siteId, namedId), [siteId, namedId]);

  const isChecking = sites.value?.some(({ audits }) => audits.some(({ status }) => status === "pending"));
  const hasStopped = connection?.status === "token-refused" || connection?.status === "no-consent";
  usePolling(hasStopped ? null : POLL_MS[isChecking && connection?.status === "ok" ? "checking" : "idle"]);

  return (
    <>
      <ConnectionCard settings={settings} connection={connection} />
      <WhenLoaded loaded={sites}>
        {(all) => (
          <>
            <NewChanges sites={all} />
            <Outbox settings={settings} shownId={shown.value?.audit.id} />
            <WhenLoaded loaded={shown}>
              {(loaded) => (
                <ThisSite
                  key={siteId}
                  settings={settings}
                  site={siteId ? (all.find(({ id }) => id === siteId) ?? emptySite(siteId)) : null}
                  shown={loaded}
                  unsavedUrl={audit?.saved === false ? audit.report.url : undefined}
                  wishes={site?.record.wishes ?? []}
                />
              )}
            </WhenLoaded>
            <OtherSites settings={settings} sites={all.filter(({ id }) => id !== siteId)} />
          </>
        )}
      </WhenLoaded>
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { webUrl } from "../../core/base/web-url.ts";
import { currentTab, withoutAsking } from "../audit/tab.ts";
import { t } from "../i18n/translate.ts";
import { EmptyState, ErrorState } from "../ui/states.tsx";
import { useAsync } from "../ui/use-async.ts";
import { Footer } from "./footer.tsx";
import { SiteAudit } from "./site-audit.tsx";
import "./popup.css";

export function Popup(): ComponentChildren {
  const tab = useAsync(currentTab, []);
  const [exact, setExact] = useState(false);
  if (tab.status === "loading") return null;
  if (tab.status === "failed") return <ErrorState error={tab.error} />;

  const { address, windowId } = tab.value;
  const tabUrl = webUrl(address);
  if (!tabUrl) return <NotASite isFile={address.startsWith("file:")} windowId={windowId} />;
  const auditedUrl = exact ? tabUrl : withoutAsking(tabUrl);
  return (
    <SiteAudit
      key={auditedUrl}
      url={tabUrl}
      auditedUrl={auditedUrl}
      windowId={windowId}
      onAuditExact={() => setExact(true)}
    />
  );
}

function NotASite({ isFile, windowId }: { isFile: boolean; windowId: number }): VNode {
  return (
    <div class="popup">
      <main>
        <h1 class="visually-hidden">wouldread</h1>
        <EmptyState
          icon="globe"
          title={t(isFile ? "popup_file_title" : "popup_not_web_title")}
          text={t(isFile ? "popup_file" : "popup_not_web")}
        />
      </main>
      <Footer windowId={windowId} />
    </div>
  );
}

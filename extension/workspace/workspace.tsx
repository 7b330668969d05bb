import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/translate.ts";
import { SiteScope } from "../site/scope.ts";
import { Header } from "./header.tsx";
import { Navigation } from "./navigation.tsx";
import { PastNotice } from "./past-notice.tsx";
import { useRoute } from "./route.ts";
import { useSubject } from "./use-subject.ts";
import { ViewHost } from "./view-host.tsx";
import { viewNamed } from "./views.ts";
import "./workspace.css";

export type Place = "panel" | "tab";

export function Workspace({ place }: { place: Place }): VNode {
  const asked = useRoute();
  const view = viewNamed(asked.view);
  const route = { ...asked, view: view.id };
  const subject = useSubject(route, place === "panel");
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = `${t(view.label)} · wouldread`;
  }, [view]);

  return (
    <div class="workspace">
      <button type="button" class="button skip" onClick={() => main.current?.focus()}>
        {t("workspace_skip")}
      </button>
      <Header place={place} route={route} subject={subject} />
      <Navigation current={view} />
      <main ref={main} tabIndex={-1} class="stack" aria-label={t(view.label)}>
        <PastNotice view={view.id} subject={subject} />
        <SiteScope.Provider value={subject.scope}>
          <ViewHost key={view.id} view={view} subject={subject} params={route.params} />
        </SiteScope.Provider>
      </main>
    </div>
  );
}

import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { errorText, t } from "../i18n/translate.ts";
import { CrawlerCards } from "../ui/crawler-cards.tsx";
import { ErrorState, WhenLoaded } from "../ui/states.tsx";
import { useAsync } from "../ui/use-async.ts";
import { NoAudit } from "./no-audit.tsx";
import type { Subject } from "./use-subject.ts";
import type { View } from "./view.ts";

type Props = { view: View; subject: Subject; params: URLSearchParams };

/** Loads a view and gives it the current audit. A view that throws leaves the rest of the workspace working. */
export function ViewHost({ view, subject, params }: Props): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  const { site, audit, controls } = subject;
  if (error) return <ErrorState error={errorText(error)} onRetry={retry} />;
  if (!view.needsAudit) return <Lazy load={view.load} props={{ site, audit, controls, params }} />;
  if (site && audit) return <Lazy load={view.load} props={{ site, audit, controls, params }} />;
  return (
    <WhenLoaded loaded={subject.loaded}>
      {() => (
        <NoAudit
          controls={controls}
          gone={params.has("audit")}
          hasAddress={subject.url !== null}
          text={t("workspace_no_audit")}
          whileRunning={<CrawlerCards report={controls.run?.status === "running" ? controls.run.report : null} />}
        />
      )}
    </WhenLoaded>
  );
}

type LazyProps<Props> = { load: () => Promise<{ default: ComponentType<Props> }>; props: Props };

function Lazy<Props extends object>({ load, props }: LazyProps<Props>): VNode {
  return <WhenLoaded loaded={useAsync(load, [load])}>{({ default: Loaded }) => <Loaded {...props} />}</WhenLoaded>;
}

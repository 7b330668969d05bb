import type { VNode } from "preact";
import { t } from "../i18n/translate.ts";
import { useAttention } from "../sync/use-sync.ts";
import { AttentionMark } from "../ui/attention-mark.tsx";
import { viewHref } from "./route.ts";
import type { View } from "./view.ts";
import { VIEW_GROUPS } from "./views.ts";
import "./navigation.css";

/** Both groups with their views. A side panel has room for the views of the current group alone. */
export function Navigation({ current }: { current: View }): VNode {
  const reasons = useAttention();
  const markOf = (...views: View[]): VNode | false =>
    views.some(({ id }) => id === "sync") && <AttentionMark reasons={reasons} />;
  return (
    <nav aria-label={t("workspace_views")}>
      {VIEW_GROUPS.map(({ label, views }) => (
        <div key={label} class="nav-group" data-current={views.includes(current)}>
          <a id={label} class="nav-title" href={viewHref(views[0].id)}>
            {t(label)}
            {markOf(...views)}
          </a>
          <ul class="plain-list" aria-labelledby={label}>
            {views.map((view) => (
              <li key={view.id}>
                <a class="nav-view" href={viewHref(view.id)} aria-current={view === current ? "page" : undefined}>
                  {t(view.label)}
                  {markOf(view)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

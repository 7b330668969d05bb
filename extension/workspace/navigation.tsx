import type { VNode } from "preact";
import { t } from "../i18n/translate.ts";
import { viewHref } from "./route.ts";
import type { View } from "./view.ts";
import { VIEW_GROUPS } from "./views.ts";
import "./navigation.css";

/** Both groups with their views. A side panel has room for the views of the current group alone. */
export function Navigation({ current }: { current: View }): VNode {
  return (
    <nav aria-label={t("workspace_views")}>
      {VIEW_GROUPS.map(({ label, views }) => (
        <div key={label} class="nav-group" data-current={views.includes(current)}>
          <a id={label} class="nav-title" href={viewHref(views[0].id)}>
            {t(label)}
          </a>
          <ul class="plain-list" aria-labelledby={label}>
            {views.map((view) => (
              <li key={view.id}>
                <a class="nav-view" href={viewHref(view.id)} aria-current={view === current ? "page" : undefined}>
                  {t(view.label)}
                </a>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </nav>
  );
}

import type { LabelKey } from "../i18n/translate.ts";
import { auditView, toolView, type View } from "./view.ts";

export type ViewGroup = { label: LabelKey; views: [View, ...View[]] };

/** In the order of the navigation. Each view loads when it is first opened. */
export const VIEW_GROUPS: [ViewGroup, ViewGroup] = [
  {
    label: "workspace_this_site",
    views: [
      auditView("overview", "overview_name", () => import("./overview/overview-view.tsx")),
      auditView("crawlers", "workspace_view_crawlers", () => import("./crawlers/crawlers-view.tsx")),
      auditView("findings", "workspace_view_findings", () => import("./findings/findings-view.tsx")),
      auditView("rights", "rightsView_name", () => import("./rights/rights-view.tsx")),
      toolView("terms", "workspace_view_terms", () => import("./terms/terms-view.tsx")),
      auditView("fix", "workspace_view_fix", () => import("./fix/fix-view.tsx")),
      auditView("robots", "workspace_view_robots", () => import("./robots/robots-view.tsx")),
      toolView("logs", "workspace_view_logs", () => import("./logs/logs-view.tsx")),
    ],
  },
  {
    label: "workspace_all_sites",
    views: [
      toolView("history", "workspace_view_history", () => import("./history/history-view.tsx")),
      toolView("queue", "workspace_view_queue", () => import("./queue/queue-view.tsx")),
      toolView("sync", "workspace_view_sync", () => import("./sync/sync-view.tsx")),
      toolView("data", "workspace_view_data", () => import("./data/data-view.tsx")),
    ],
  },
];

/** The overview stands in for a name that no view has. */
export function viewNamed(id: string): View {
  return VIEW_GROUPS.flatMap(({ views }) => views).find((view) => view.id === id) ?? VIEW_GROUPS[0].views[0];
}

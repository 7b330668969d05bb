import { auditView, toolView, type View } from "./view.ts";

/** In the order of the navigation. Each loads when it is first opened. */
export const VIEWS: [View, ...View[]] = [
  auditView("crawlers", "workspace_view_crawlers", () => import("./crawlers/crawlers-view.tsx")),
  auditView("findings", "workspace_view_findings", () => import("./findings/findings-view.tsx")),
  auditView("rights", "rightsView_name", () => import("./rights/rights-view.tsx")),
  auditView("fix", "workspace_view_fix", () => import("./fix/fix-view.tsx")),
  toolView("terms", "workspace_view_terms", () => import("./terms/terms-view.tsx")),
  auditView("robots", "workspace_view_robots", () => import("./robots/robots-view.tsx")),
  toolView("logs", "workspace_view_logs", () => import("./logs/logs-view.tsx")),
  toolView("history", "workspace_view_history", () => import("./history/history-view.tsx")),
  toolView("queue", "workspace_view_queue", () => import("./queue/queue-view.tsx")),
  toolView("sync", "workspace_view_sync", () => import("./sync/sync-view.tsx")),
  toolView("data", "workspace_view_data", () => import("./data/data-view.tsx")),
];

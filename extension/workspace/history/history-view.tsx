import type { VNode } from "preact";
import type { ViewProps } from "../view.ts";
import { Comparison } from "./comparison.tsx";
import { SiteAudits } from "./site-audits.tsx";
import { SiteList } from "./site-list.tsx";
import "./history.css";

/** All sites, one site's audits (`?site=`), or the changes between two (`?before=&after=`). */
export default function HistoryView({ site: current, params }: ViewProps): VNode {
  const [site, before, after] = [params.get("site"), params.get("before"), params.get("after")];
  if (before && after) return <Comparison ids={[before, after]} />;
  return site ? <SiteAudits key={site} site={site} /> : <SiteList current={current?.id} />;
}

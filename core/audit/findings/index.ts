import type { Finding } from "../../base/report/schema.ts";
import { SEVERITIES } from "../../base/report/vocabulary.ts";
import { consentWall, notChecked, ownHeadersUsed } from "./access.ts";
import { appleStarRules, renderBlocked, savedProductsGoOn, starAmbiguous } from "./crawlers.ts";
import type { Audited, FindingRule } from "./finding.ts";
import { pageDirectives } from "./page.ts";
import { probeResults } from "./probes.ts";
import { miningReserved, proseOnly, rightsConflict } from "./rights.ts";
import { parsersDisagree, robotsFaults } from "./robots.ts";
import { banFirstVisitOnly, banNotEnforced, banOutOfReach, clausesNeedReview } from "./terms.ts";

const FINDING_RULES: FindingRule[] = [
  notChecked,
  consentWall,
  ownHeadersUsed,
  banOutOfReach,
  rightsConflict,
  proseOnly,
  banNotEnforced,
  banFirstVisitOnly,
  clausesNeedReview,
  robotsFaults,
  parsersDisagree,
  starAmbiguous,
  appleStarRules,
  renderBlocked,
  pageDirectives,
  probeResults,
  savedProductsGoOn,
  miningReserved,
];

/** Every finding once, the gravest first. */
export function findAll(audited: Audited): Finding[] {
  const byId = new Map(FINDING_RULES.flatMap((find) => find(audited)).map((found) => [found.id, found]));
  return [...byId.values()].sort(
    (first, second) => SEVERITIES.indexOf(first.severity) - SEVERITIES.indexOf(second.severity),
  );
}

import { intentsOfFix } from "../../../core/base/report/intent.ts";
import type { Finding, Report } from "../../../core/base/report/schema.ts";
import { rosterWith } from "../../../core/crawlers/roster.ts";
import type { WishResult } from "../../../core/tools/wishes/judge.ts";
import { wishedFor } from "../../../core/tools/wishes/matching.ts";
import type { SiteState } from "../../site/state.ts";

export type Step =
  | { kind: "not-checked" | "finding"; finding: Finding }
  | { kind: "fix"; count: number }
  | { kind: "by-hand" | "unsure"; result: WishResult }
  | { kind: "wish" | "guard" };

/** What we could not see comes first, since all else rests on it. Then the owner's wishes, and then our findings. */
export function nextStep(site: Pick<SiteState, "record" | "wishes">, { findings }: Report, rejected: string[]): Step {
  const gap = findings.find(({ rule, severity }) => rule === "audit/not-checked" && severity !== "note");
  if (gap) return { kind: "not-checked", finding: gap };

  const unmet = site.wishes.filter(({ met }) => met === false);
  const count = unmet.filter(({ mendable }) => mendable).length;
  if (count > 0) return { kind: "fix", count };
  if (unmet[0]) return { kind: "by-hand", result: unmet[0] };

  const open = findings.filter((finding) => !rejected.includes(finding.id) && !goesAgainstWishes(finding, site.record));
  const [error, warning] = ["error", "warning"].map((grade) => open.find(({ severity }) => severity === grade));
  if (error) return { kind: "finding", finding: error };
  if (site.wishes.length === 0) return { kind: "wish" };
  if (warning) return { kind: "finding", finding: warning };

  const unsure = site.wishes.find(({ met }) => met === null);
  return unsure ? { kind: "unsure", result: unsure } : { kind: "guard" };
}

/** Its fix would block a crawler that the owner welcomes, or the other way round. */
function goesAgainstWishes({ fix }: Finding, { wishes }: SiteState["record"]): boolean {
  return (fix ? intentsOfFix(fix) : []).some(
    (intent) =>
      (intent.kind === "block" || intent.kind === "allow") &&
      wishedFor(wishes, rosterWith().forToken(intent.agent), intent.paths?.[0] ?? "/") === (intent.kind === "block"),
  );
}

import { type LogReport, visitorsOf } from "../log-report.ts";

/** One that fetched what robots.txt refuses it. */
export type Candidate = {
  name: string;
  /** `named` and `unnamed` are bots without a policy, with and without a group of their own. */
  why: "breach" | "named" | "exempt" | "unnamed";
  isDefault: boolean;
};

export function candidatesIn(report: LogReport): Candidate[] {
  const crawlers = visitorsOf(report).flatMap(([name, { violations, exempt }]): Candidate[] => {
    if (violations.some(({ robotsLine }) => robotsLine)) return [{ name, why: "breach", isDefault: true }];
    return exempt > 0 ? [{ name, why: "exempt", isDefault: false }] : [];
  });
  const bots = report.bots
    .filter(({ disallowed }) => disallowed > 0)
    .map(({ name, isNamed }): Candidate => ({ name, why: isNamed ? "named" : "unnamed", isDefault: isNamed }));
  return [...crawlers, ...bots].sort((a, b) => Number(b.isDefault) - Number(a.isDefault));
}

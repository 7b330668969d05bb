import { isOneOfFour } from "../base/report/vocabulary.ts";
import { jobOfPath } from "../read/logs/jobs.ts";
import type { LogRules } from "./log-rules.ts";
import type { Crawler } from "./policy/crawler.ts";
import { agentText } from "./user-agent.ts";
import { VISITORS } from "./visitors.ts";

/** The name as a word of its own, of any version. Not “like Name”, a longer name, or a part of an address. */
function patternOf(crawler: Crawler): RegExp {
  const name = agentText(crawler);
  const before = name.includes("/") ? "" : String.raw`(?<![\w./@-]|like )`;
  return new RegExp(String.raw`${before}${name.replace(/[^\w ]/g, "\\$&")}(?![\w@-]|\.[a-z])`, "i");
}

/** What a log can show of a crawler. Only the four have rules beyond their policy files. */
export function logRulesOf(crawler: Crawler): LogRules {
  if (isOneOfFour(crawler.name)) return VISITORS[crawler.name].inLogs;
  const obeys = crawler.policy.obedience.obeys === "yes";
  return {
    userAgent: patternOf(crawler),
    jobOf: ({ path }) => jobOfPath(path),
    obeysRobots: () => obeys,
    // Operators do not say how they count a delay, and those that render a page load its resources together.
    timing: obeys ? { unpaced: ["robots", "resource", "icon"], paceBasis: "assumed" } : undefined,
  };
}

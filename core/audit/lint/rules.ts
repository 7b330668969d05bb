/** The id of every remark that linting can make. */
export const LINT_RULES = [
  "robots/bad-agent",
  "robots/bad-sitemap",
  "robots/closed-to-all",
  "robots/delay-capped",
  "robots/delay-joins-next-group",
  "robots/group-runs-on",
  "robots/invalid-delay",
  "robots/invisible-space",
  "robots/joined-lines",
  "robots/lint-cut",
  "robots/missing-colon",
  "robots/misspelt-directive",
  "robots/named-group-drops-rules",
  "robots/never-applies",
  "robots/not-a-directive",
  "robots/not-utf8",
  "robots/rule-cancelled",
  "robots/served-as-html",
  "robots/too-large",
  "robots/unknown-directive",
] as const;

export type LintRule = (typeof LINT_RULES)[number];

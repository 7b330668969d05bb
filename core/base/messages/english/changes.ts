export const changes = {
  diff_verdict: "The verdict for {crawler} changed from “{before}” to “{after}”.",
  diff_terms: "The verdict on the terms changed from “{before}” to “{after}”.",
  diff_terms_lost: "The verdict on the terms changed from “{before}” to “{after}”. {reason}",
  diff_robots_state: "The state of robots.txt changed from “{before}” to “{after}”.",
  diff_robots_added: "Line {line} of robots.txt is new: {text}",
  diff_robots_removed: "The earlier line {line} of robots.txt is gone: {text}",
  diff_robots_rewritten: "robots.txt was rewritten: more than {limit} lines differ.",
  diff_clause_added: "This clause was not found before: “{quote}”",
  diff_clause_removed: "This clause is no longer found: “{quote}”",
  diff_clause_reclassified: "This clause has the same words and is now judged differently: “{quote}”",
  diff_policy:
    "The policy of {crawler} changed between the audits. Its verdict went from “{before}” to “{after}”, which need not be the site's doing.",
} as const;

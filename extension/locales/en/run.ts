export const run = {
  run_start: "Audit this site",
  run_again: "Audit again",
  run_checking: "Checking…",
  run_last_time: "Last time: {verdict}",
  run_waiting: "Starting the audit…",
  run_fetching: "Request {count}: {address}",
  run_judging: "Reading the answers…",
  run_audited_at: "Audited {time}",
  run_cancelled: "The audit was cancelled.",
  run_offline: "You are offline, so the site cannot be audited now. Reconnect and try again.",
  run_not_granted: "wouldread has no access to {site}.",

  run_ask_title: "Would crawlers read {site}?",
  run_ask_why:
    "To find out, wouldread fetches this site’s robots.txt, homepage and terms, as a crawler would. Your browser asks you once for each site.",
  run_ask_privacy: "It sends no cookies, and the result stays in your browser.",
  run_ask_allow: "Allow and audit",
  run_refused: "Access to {site} was not given, so nothing was fetched. The audit cannot run without it.",
  run_other_sites: "Part of the answer is on another site, which wouldread may not fetch yet.",
  run_allow_host: "Allow {site}",
  run_query_exact: "Audit this exact address",
  run_this_page: "Audit this page",
  run_audited_elsewhere: "Audited {time}, on {address}",
  run_query: "This address has a query, which may hold a secret, so it is fetched only if you ask.",
  run_old_background:
    "wouldread was updated, and the browser still runs a part of the old version. Reload wouldread on the browser’s page of extensions. Nothing saved is lost.",
} as const;

export const sync = {
  sync_bad_server: "“{address}” is not the address of a server. Write it as https://sync.example.",
  sync_bad_token: "A token has only Latin letters, digits and punctuation, with no spaces. Copy it again.",
  sync_offline: "The server at {server} gave no answer.",
  sync_not_a_service: "The answer from {server} (HTTP {status}) is not that of a wouldread service.",

  service_malformed: "The request is not well formed: {problem}",
  service_unauthorized: "The token is missing, wrong or revoked.",
  service_forbidden: "This needs a token with the role “{role}”.",
  service_not_found: "There is nothing at this address, or it was deleted.",
  service_too_large: "The request is larger than the limit of {megabytes} MB.",
  service_too_many: "Too many requests. Try again in {seconds} s.",
  service_fault: "The service met a fault of its own. Try again later.",
  service_draft: "This audit used a draft robots.txt, so the live site cannot confirm it. Audit the live site.",
  service_private_host:
    "{host} is a private address, which this service does not visit. Its operator can allow that with --allow-private.",
  service_not_reproduced: "The report does not follow from the evidence in the bundle.",
  service_too_costly: "Replaying this bundle takes more time or memory than the service allows.",
  service_too_many_watches: "This workspace already watches the most sites that it may: {limit}.",
  service_too_many_reviews: "The reviews of one site may take at most {megabytes} MB.",
  service_last_manager: "This is the last token that can manage the workspace. Make another one first.",

  recheck_no_answer: "The service got no answer from {url}.",
  recheck_overloaded: "{url} answered the service with HTTP {status}, a passing failure.",
  recheck_refused: "{url} refused the service with HTTP {status}.",
  recheck_challenge: "{url} met the service with a bot challenge.",
  recheck_private: "{url} leads to a private address, which this service does not visit.",
  recheck_hindered: "The service could not read all of the site. {reason}",
  recheck_gave_up: "The service tried several times and could not finish its own audit of this site.",

  share_pending: "Not verified yet: the service has still to audit the live site.",
  share_verified:
    "Verified on {date}: the service audited the live site and got these verdicts and clauses. The rest, such as what the site says of each use, rests on the uploaded evidence.",
  share_differs: "Not verified: on {date} the service audited the live site and got another result.",
  share_unreachable: "Not verified: on {date} the service could not audit the live site.",
  share_more_differences: "And {count|# further difference|# further differences}.",
  service_deleted_since:
    "This audit was deleted on the server after you chose to send it. Send it again if you want it back there.",
} as const;

export const watches = {
  watch_terms_unread: "The terms could not be read. {reason}",
  watch_terms_kept: "The terms could not be read, so what was last known of them stands. {reason}",
  watch_wish_broken: "The wish “{reason}” is not met.",

  webhook_changed: "wouldread: news of {url}",
  webhook_failing: "wouldread could not read all of {url}",
  webhook_more: "And {count|# further change|# further changes}.",
  webhook_bad_url: "A webhook needs a whole http or https address, with no name or password in it.",
  webhook_exists: "This address is a webhook already. For a new secret, remove it and add it again.",
  webhook_too_many: "This workspace already has the most webhooks that it may: {limit}.",
  webhook_status: "The receiver answered with HTTP {status}.",
  webhook_redirect: "The receiver answered with HTTP {status}. Redirects are not followed: add the final address.",
  webhook_timeout: "{host} did not answer within {seconds} s.",
  webhook_no_answer: "The call to {host} got no answer. Check its name, port and certificate.",
  webhook_bad_port: "{host} has the port of another kind of server, which the service does not call.",
} as const;

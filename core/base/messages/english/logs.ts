export const logs = {
  logs_empty: "The log is empty.",
  logs_line_format: "The line is in no format that wouldread knows.",
  logs_line_time: "The line has no time that can be read.",
  logs_line_request: "The line has no requested path or no status.",
  logs_line_agent: "The line has no User-Agent, so it does not say who asked.",
  logs_line_long: "The line is over {characters|# character|# characters} long.",
  logs_bad_host: "“{text}” is not a host name.",

  logs_too_fast: "It came {gap} s after its last request. It should keep its requests {seconds} s apart.",
  logs_no_backoff:
    "It came {gap} s after the answer {status} on line {failedLine}. It should wait at least {seconds} s.",
  logs_robots_not_first: "It fetched {path} without having read robots.txt in the last {hours} h.",
  logs_never_reads: "It fetched {path}, although it says that it never reads accounts, carts, checkout or search.",
  logs_too_slow:
    "It fetched {path}, although it says that it leaves a store that asks for {seconds} s between requests.",
  logs_archive_agent: "It fetched {path} with the User-Agent that it says never visits a live site.",
  logs_video: "Its screenshot fetched the video {path}, although it says that it refuses video.",
  logs_crawl:
    "It fetched over {pages} different pages within {minutes} minutes, although it says that it follows no links. That is within its policy if your site lists or writes about apps.",

  logs_identity_unprovable:
    "Its operator publishes no addresses, so it cannot be told from an impostor that uses its name.",
  logs_identity_unchecked:
    "Its addresses were not checked, so these requests may come from an impostor that uses its name.",

  logs_note_given_file:
    "Every request is judged against the given robots.txt. An older request may have obeyed the file of its day.",
  logs_note_timing:
    "Times get one second of tolerance. nginx logs the end of a request, so a slow answer can make the next gap look shorter than it was.",
  logs_note_no_host:
    "The log does not name hosts. If it mixes several sites, requests to the others are judged as if they were to this one.",
  logs_note_several_hosts:
    "The log holds requests to several hosts ({hosts}), and each has its own robots.txt. Nothing was judged against the given file: name its host to have that done.",
  logs_note_other_hosts:
    "{count|# crawler request|# crawler requests} to hosts other than {host} {count|was|were} left out.",
  logs_note_own_probes: "{count|# request|# requests} of wouldread's own firewall check {count|was|were} left out.",
  logs_note_robots_unlogged:
    "The log shows nobody fetching robots.txt. Many servers leave that out, so “robots.txt first” was not checked.",
  logs_note_robots_unreadable: "An unreadable line names robots.txt, so “robots.txt first” was not checked.",
  logs_note_robots_missing:
    "{count|# request was|# requests were} not judged against the given file: robots.txt had answered that crawler with “not found”, or a failure that its policy reads alike.",
  logs_note_out_of_order:
    "{count|# request was|# requests were} too far out of order to be timed. The paths were judged, but “robots.txt first” was not checked.",

  logs_job_robots: "robots.txt",
  logs_job_homepage: "Homepage",
  logs_job_liveness: "Liveness check",
  logs_job_freshness: "Sitemap and feed",
  logs_job_screenshot: "Screenshot",
  logs_job_analyzer: "Page analyzer",
  logs_job_archive: "Archive look-up",
  logs_job_pricing: "Pricing",
  logs_job_icon: "Icon",
  logs_job_sitemap: "Sitemap",
  logs_job_terms: "Terms",
  logs_job_catalogue: "Catalogue",
  logs_job_page: "Other pages",
  logs_job_resource: "Scripts, styles and media",
  logs_job_podcasts: "Apple Podcasts (iTMS)",
  logs_unknown_format: "No line can be read as an access log. {reason} The first line is: {text}",
  logs_disallowed: "It asked for {path}, which robots.txt line {robotsLine} refuses it: {text}",
  logs_note_since:
    "The given robots.txt counts from {time}, and for a crawler that keeps a copy, from when that copy runs out. Earlier requests are not judged against it.",
  logs_note_history:
    "Each request is judged by the robots.txt of its time. Audits saw {count|# version|# versions}. Where a crawler may have held either of two, only what both refuse counts.",
  logs_note_before_history:
    "Requests before the first audit, on {time}, are judged by the file that it saw. They may have obeyed an older one.",
  logs_note_after_history:
    "Requests after the last audit, on {time}, are judged by the file that it saw. It may have changed since.",
  logs_note_cut: "The gzip file {file} is damaged or cut short. Only the lines up to line {line} were read.",
  logs_note_unread_files: "No line of these files could be read: {files}.",
  logs_note_copy: "{file} starts with the same request as {other}. If it is a copy, its requests are counted twice.",
  logs_note_gaps:
    "The files leave {count|# gap|# gaps} of over an hour. {count|It|The first} ends on {time}. If a file is missing there, so are its requests.",
  logs_note_unlisted_bots: "The list has no room for the further bots that made {count|# request|# requests}.",
  logs_note_unnamed:
    "A crawler that sends a browser's User-Agent does not show here, nor does a request that a CDN answered itself.",
} as const;

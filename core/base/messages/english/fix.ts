export const fix = {
  fix_bad_agent: "“{agent}” is not a crawler's name. Give its short name alone, such as GPTBot, or * for all crawlers.",
  fix_bad_paths: "Each path must start with / and hold no space or #, as in /blog/. This list does not: {paths}",
  fix_bad_number: "A delay must be a number above zero, and a line a whole number above zero.",
  fix_agent_line:
    "Line {line} is a User-agent line. Without it, its rules would fall to another crawler, so it is kept.",
  fix_not_read: "{url} could not be read, so there is no file to patch. Try again once it answers.",
  fix_too_large:
    "Crawlers read only the first 500 KiB of robots.txt, and this change would move other lines across that limit. Shorten the file first.",

  fix_blocked: "robots.txt refuses {agent} the whole site.",
  fix_blocked_paths: "robots.txt refuses {agent} these paths: {paths}",
  fix_allowed: "robots.txt lets {agent} in. Paths that are closed to all crawlers stay closed, unless it needs them.",
  fix_allowed_paths: "robots.txt lets {agent} read these paths: {paths}",
  fix_slowed: "{agent} waits {seconds} s between requests.",
  fix_slowed_unmodelled:
    "robots.txt asks {agent} to wait {seconds} s between requests. Not every crawler obeys Crawl-delay.",
  fix_no_apple_training: "Apple may not use the site to train its models. Its search is not affected.",
  fix_no_apple_training_paths: "Apple may not train its models on these paths, and its search is not affected: {paths}",
  fix_no_training: "robots.txt refuses the whole site to these training crawlers: {agent}",
  fix_no_training_paths: "robots.txt refuses {paths} to these training crawlers: {agent}",
  fix_named: "{agent} has a group of its own, with the rules that bind it today.",
  fix_general_rules_kept: "The rules for all crawlers (*) bind {agent} too.",
  fix_group_ended: "The group at line {line} no longer runs on into the next one.",
  fix_line_removed: "Line {line} is now a comment, which crawlers skip.",

  fix_line_unchanged: "There is nothing to change at line {line}. The file may have changed since the audit.",
  fix_unmet:
    "The draft does not do this for {agent}: another rule, or another change that you asked for, overrules it.",
  fix_still_fetches: "{agent} would still fetch {url}.",
  fix_still_blocked: "{agent} would still be blocked, and not by a rule that this fix can lift.",
  fix_unproved: "robots.txt lets {agent} in, but the audit of the draft cannot tell whether it would read the site.",
  fix_ignores_delay: "{agent} ignores Crawl-delay, so robots.txt cannot slow it.",
  fix_too_slow: "Asked to wait more than {seconds} s, {agent} does not read the site at all.",
  fix_delay_capped: "You ask for {seconds} s between requests, but {agent} waits at most {kept} s.",

  fix_change_site_closed: "The site is newly closed to {agents}, wherever no more specific rule decides.",
  fix_change_site_opened: "The site is newly open to {agents}, wherever no more specific rule decides.",
  fix_change_closed: "Newly closed to {agents}: {paths}",
  fix_change_opened: "Newly open to {agents}: {paths}",
  fix_change_pace: "The gap between requests of {agents} goes from {before} s to {after} s.",

  fix_effect_AppWatchBot: "AppWatchBot follows the change within a day.",
  fix_effect_PurrScoutBot: "PurrScoutBot follows the change from its next visit.",
  fix_effect_AgeTechPrismReader: "AgeTechPrismReader follows the change from its next reading of the site.",
  fix_effect_Applebot: "Apple does not say how soon Applebot follows a change. The standard allows it a day.",
  fix_effect_others: "Other crawlers may keep their copy of robots.txt for about a day, and some keep it longer.",

  fix_advice_appwatch:
    "A block leaves your AppWatch listing as it was last seen. To have it removed, use AppWatch's contact form.",
  fix_advice_purrscout:
    "robots.txt does not stop PurrScout from loading product pages that its users save. To stop those too, opt out on its page for stores, or by e-mail.",
  fix_advice_agetech:
    "A block does not remove text that AgeTech Prism has stored, or stop it from reading listings and reviews on other sites. Requests go to info@agetechprism.org.",
  fix_advice_applebot:
    "Blocking Applebot also keeps it from reading the site for Siri, Spotlight and Safari. To stay in those and out of AI answers, use this tag or header instead.",
  fix_advice_applebot_pace: "Applebot slows by itself when a site does. To ask for more, write to applebot@apple.com.",
  fix_advice_apple_answers:
    "robots.txt cannot keep a page in Apple's search and out of its AI answers. This tag or header does, and it also removes the page's description from results.",
  fix_advice_not_in_apple_search:
    "Applebot may not read your homepage today. To be in Apple's search, allow Applebot as well.",
  fix_advice_spared:
    "{token} is left as it is, because refusing it also takes the site out of an assistant's answers. Block it by name if you accept that.",
  fix_advice_assistants_refused:
    "These assistants are already refused your homepage, and the draft leaves that. Allow them by name to let them in: {agents}",

  fix_request_remove:
    "Hello, I run {site}. Please remove it from AppWatch and stop crawling it, and let me know when that is done. Thank you.",
  fix_request_saved_products:
    "Hello, I run the store at {site}. Please stop all requests to it from your servers, including loads of saved products, and let me know when that is done. Thank you.",
  fix_request_stop:
    "Hello, I run {site}. Please stop reading it, and let me know what you have stored from it. Thank you.",
  fix_request_slow:
    "Hello, I run {site}. Could Applebot leave at least {seconds} s between its requests to it? Thank you.",

  fix_note_shielded:
    "{agent} would have inherited this change, so the draft gives it a group with the rules that bind it today. Leave that group out if you want it to follow.",
  fix_note_stars: "Keep the stars at the end of a new path. They make that line longer than a rival line, so it wins.",
  fix_note_not_utf8:
    "Your file holds letters that are not saved as UTF-8, and the draft shows them as �. Copy only the changed lines into your own file.",
  fix_note_other_file: "Crawlers also read {url}, which has its own rules. This draft does not change that file.",

  fix_live: "The fix is live at {url}.",
  fix_live_differently: "The fix is live at {url}. The file differs from the draft, but it does what you asked.",
  fix_live_unchanged:
    "{url} still has its old rules. If you have published the draft, a cache may be serving the old file.",
  fix_live_partly: "{url} has changed, but it does not yet do what the draft does for: {agents}",
  fix_live_unknown: "{url} could not be read, so we cannot tell whether the fix is live.",
  fix_blocks_search:
    "This change is not made, because it would shut search engines out of the site. If you mean that, block them by name, by purpose, or as all crawlers (*). They are: {agents}",
  fix_blocked_all: "robots.txt refuses the whole site to these crawlers: {agent}",
  fix_blocked_all_paths: "robots.txt refuses {paths} to these crawlers: {agent}",
  fix_token_has_no_pace: "{agent} fetches nothing, so there are no requests to slow.",
  fix_effect_hours: "By their operators' word, these follow the change within {hours|# hour|# hours}: {agents}",
  fix_advice_opt_out: "Beside robots.txt, {operator} offers a way out at: {at}",
  fix_advice_search_engine:
    "{crawler} reads for a search engine. Refusing it can take your pages out of that engine's results.",
  fix_advice_engines_spared:
    "These read for that purpose too, but they are search engines, so the draft leaves them as they are: {agents}",
  fix_advice_may_ignore:
    "These may fetch a page whatever robots.txt says, so only a firewall stops them for certain: {agents}",
  fix_change_asked_pace: "The delay that is asked of {agents} goes from {before} s to {after} s.",
  fix_reserved: "{reason}: refused for the whole site, in a form that machines read.",
  fix_not_reserved: "{reason}: not yet refused to machines without a doubt.",
  fix_still_says_yes: "This still says yes. {reason}: {text}",
  fix_said_in_part: "The audit of the draft finds it for a part of the site only.",
  fix_advice_signals:
    "A signal puts your refusal on record. No policy that we have read promises to obey one, so only a group in robots.txt changes a verdict.",
  fix_live_no_signal: "{url} has changed, but it lacks the fix’s Content-Signal line, or still says yes.",
  fix_live_file_only:
    "{url} answers as the fix does. The rest of the fix was not checked: audit the site again for that.",
  fix_live_lost: "{url} does what you asked, but it has lost these lines of the draft, or overrules them: {lines}",
  fix_live_closes_more: "The fix is live at {url}. The file also closes paths that the draft left open: {paths}",
} as const;

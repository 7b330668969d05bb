export const bots = {
  bots_notice: "What the file alone says to these crawlers. An audit adds walls, outages and page directives.",
  bots_search: "Search engines",
  bots_assistant: "AI assistants",
  bots_ai_search: "AI search",
  bots_ai_training: "AI training",
  bots_prices: "Price monitoring",
  bots_may_ignore: "{operator} says that {token} may fetch a page whatever robots.txt says.",
  bots_never_fetches: "{token} fetches nothing. It tells {operator} whether pages may be used for training.",
  bots_also_answers:
    "{token} fetches nothing. Refusing it keeps pages out of training, and also out of the answers of {operator}'s assistant.",
  bots_follows_others:
    "With no group of its own, {token} may follow your rules for other search crawlers in place of those for all crawlers (*).",
  bots_seo: "SEO tools",
  bots_ads: "Advertising",
  bots_preview: "Link previews",
  bots_archive: "Archives",
  bots_other: "Other uses",
  bots_may_ignore_assumed: "We assume that {token}, of {operator}, may fetch a page whatever robots.txt says.",
  bots_control_token: "{token} fetches nothing. It tells {operator} how pages may be used.",

  agents_title: "Other crawlers",
  agents_notice:
    "Each is judged by its policy, on the homepage and the audited page. A firewall rule for a crawler's name shows only in the firewall check.",
  agents_refused: "{refused} of {total} refused",
  agents_partly: "{count} in part",
  agents_unknown: "{count} unknown",
  agents_all_unknown: "not known",
  agents_use_reads: "Use allowed",
  agents_use_partial: "Use allowed in part",
  agents_use_blocked: "Use refused",

  agent_reads: "Nothing that we saw keeps {crawler} from the homepage or from the audited page.",
  agent_fallbackRule:
    "Line {line} of robots.txt keeps {agent} from {url}. The file does not name {crawler}, so it follows that group.",
  agent_firstGroup:
    "Line {line} of robots.txt keeps {crawler} from {url}. It reads only the first group that is meant for it.",
  agent_followsGroup:
    "robots.txt does not name {crawler}, so it follows the group for {agent}, and not the one for all crawlers (*).",
  agent_mayIgnore:
    "Line {line} of robots.txt refuses {url} to {crawler}, but it may fetch a page whatever the file says.",
  agent_mayGoOn: "{reason} {crawler} may fetch a page without that file, so we cannot tell.",
  agent_neverObeys: "{crawler} does not go by robots.txt, so no line there stops it.",
  agent_obedienceUnstated:
    "We have not seen its operator say that {crawler} obeys robots.txt. We take it that it does.",
  agent_mayFollowOther:
    "robots.txt does not name {crawler}, so it may follow the group for {agent} or the one for all crawlers (*). They differ on {url}. Name it to be sure.",
  agent_usesLastCopy:
    "{reason} {crawler} then goes by its last copy of robots.txt, which we cannot see, or by no rules.",
  agent_readsAll: "{reason} {crawler} then takes the whole site to be open.",
  agent_delayUnstated:
    "robots.txt asks for {asked} s between requests. We do not know whether {crawler} honours Crawl-delay.",
  agent_useAllowed:
    "{crawler} fetches nothing. robots.txt does not refuse it, so {operator} may use these pages as that token governs.",
  agent_useRefused:
    "Line {line} of robots.txt refuses {url} to {crawler}, and so refuses the use that this token governs.",
  agent_nameRefused:
    "The server answers with status {status} when our request names {crawler}. It may refuse that name, or only those who fake it, so we cannot tell what the real one gets.",
  agent_outOfIndex: "The page is marked {directive}, so {crawler} leaves it out of its index.",
  agent_noSnippet: "The page is marked {directive}, so results from {crawler} show no snippet of it.",
  agent_noLinks: "The page is marked {directive}, so {crawler} follows none of its links.",
  agent_noCopy: "The page is marked {directive}, so no stored copy from {crawler} is shown.",
  agent_outOfAnswers: "The page is marked {directive}, so what {crawler} reads there is not used in AI answers.",
  agent_outOfTraining: "The page is marked {directive}, so what {crawler} reads there is not used for training.",
  agent_useUndecided:
    "{reason} Until robots.txt answers, it neither allows nor refuses the use that {crawler} governs.",
} as const;

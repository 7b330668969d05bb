// The report's fixed words. This file imports nothing, so the popup and `--help` can load it cheaply.

export const CRAWLER_NAMES = ["AppWatchBot", "PurrScoutBot", "AgeTechPrismReader", "Applebot"] as const;
export const VERDICTS = ["reads", "partial", "blocked", "deferred", "nothing-to-read", "unknown"] as const;
export const TERMS_VERDICTS = ["ban", "restricted", "none", "not-found", "unreadable"] as const;
export const BAN_KINDS = ["robots", "scraping", "data-extraction", "price-monitoring", "tdm-reservation"] as const;
export const RESTRICTING_KINDS = ["no-copying", "personal-use"] as const;
export const PLATFORMS = ["shopify", "woocommerce", "shoper", "prestashop", "magento", "other"] as const;
export const BASES = ["stated", "standard", "assumed"] as const;
export const SEVERITIES = ["error", "warning", "note"] as const;

export const PURPOSES = [
  "robots",
  "homepage",
  "liveness",
  "screenshot",
  "pricing",
  "icon",
  "sitemap",
  "feed",
  "terms",
  "catalogue",
  "product",
  "page",
  "script",
  "stylesheet",
] as const;

/** What a crawler reads for, in the order in which lists show them. */
export const CRAWLER_PURPOSES = [
  "search",
  "assistant",
  "ai-search",
  "ai-training",
  "prices",
  "seo",
  "ads",
  "preview",
  "archive",
  "other",
] as const;

/** What a crawler does beyond one visit. */
export const CONDUCT_TOPICS = ["scope", "keeps", "returns", "takes-effect", "stop"] as const;

/** Why the audit itself did not get an answer. None of these is the site's fault. */
export const MISSING_CAUSES = [
  "not-saved",
  "no-permission",
  "private-address",
  "budget",
  "wouldread-disallowed",
  "site-overloaded",
] as const;

export const USES = ["search", "ai-answers", "ai-training", "mining", "prices"] as const;
/** Those that a signal can refuse without taking the site out of search. */
export const RESERVABLE_USES = ["ai-answers", "ai-training", "mining"] as const;
export const STANCES = ["refused", "allowed", "partly", "conflict", "silent", "unknown"] as const;

/** Where a site can say what it allows: first in prose, then in forms that a machine can read. */
export const PROSE_CHANNELS = ["terms", "legal-notice", "robots-comment"] as const;
export const CHANNELS = [
  ...PROSE_CHANNELS,
  "robots-group",
  "content-signal",
  "content-usage",
  "tdmrep",
  "rsl",
  "noai",
  "directive",
] as const;

export type Use = (typeof USES)[number];
export type ReservableUse = (typeof RESERVABLE_USES)[number];
export type Stance = (typeof STANCES)[number];
export type Channel = (typeof CHANNELS)[number];
export type CrawlerName = (typeof CRAWLER_NAMES)[number];
export type Verdict = (typeof VERDICTS)[number];
export type TermsVerdict = (typeof TERMS_VERDICTS)[number];
export type ClauseKind = (typeof BAN_KINDS)[number] | (typeof RESTRICTING_KINDS)[number];
export type Platform = (typeof PLATFORMS)[number];
export type Basis = (typeof BASES)[number];
export type Severity = (typeof SEVERITIES)[number];
export type Purpose = (typeof PURPOSES)[number];
export type CrawlerPurpose = (typeof CRAWLER_PURPOSES)[number];
export type ConductTopic = (typeof CONDUCT_TOPICS)[number];
export type MissingCause = (typeof MISSING_CAUSES)[number];

export function isBanKind(kind: ClauseKind): boolean {
  return BAN_KINDS.some((ban) => ban === kind);
}

export function isProse(channel: Channel): boolean {
  return PROSE_CHANNELS.some((prose) => prose === channel);
}

export function isOneOfFour(name: string): name is CrawlerName {
  return CRAWLER_NAMES.some((known) => known === name);
}

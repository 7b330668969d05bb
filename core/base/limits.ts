/** Past one of these, input gets a clear refusal or a marked cut. */
export const LIMITS = {
  robotsBytes: 500 * 1024,
  responseBytes: 8_000_000,
  /** Enough for the readers that stop early: robots.txt and product pages. */
  keptBytesOfLargeResponse: 3_000_000,
  /** A sitemap that the user names may be as large as its protocol allows. */
  namedSitemapBytes: 50 * 1024 * 1024,
  /** As in Chromium. */
  headerBytes: 256 * 1024,
  responseSeconds: 15,
  robotsRedirects: 5,
  pageRedirects: 10,
  pdfPages: 300,
  htmlDepth: 1000,
  htmlElements: 300_000,
  htmlAttributesOfElement: 1000,
  /** For the parser's searches among attributes and siblings, which grow with the square of their number. */
  htmlSteps: 50_000_000,
  auditRequests: 40,
  /** The longest Crawl-delay for wouldread that an audit waits out. Past it, the audit stays away. */
  ownDelaySeconds: 30,
  pageCap: 1000,
  termsDocuments: 3,
  namedTerms: 5,
  ownPolicies: 20,
  policyBytes: 100_000,
  termsSentences: 100_000,
  termsClauses: 300,
  /** Of each format: Content-Signal and Content-Usage lines, TDMRep's rules, an RSL licence's scopes. */
  signalRules: 100,
  licences: 3,
  /** What a report lists of one channel's refusals of a use, and of its permissions. */
  statementsOfKind: 20,
  urlsInCommand: 1_000_000,
  urlsInExtension: 100_000,
  /** The browser asks for all of a list's sites in one prompt. */
  queuedSites: 1000,
  importedBundleBytes: 450_000_000,
  syncedBundleBytes: 32_000_000,
} as const;

/** The gap between two of our own requests to one site, once the first few have gone out at once. */
export const DEFAULT_PACE_MS = 250;
/** Far fewer than a browser sends to load one page. */
export const REQUESTS_AT_ONCE = 15;

export const HOUR: number = 3600;
export const DAY: number = 24 * HOUR;

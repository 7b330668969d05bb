/**
 * What a language calls things in links and addresses. Each heading is a list of phrases with commas between them.
 * Case, accents and punctuation do not count, "&" reads as "and", and "*" stands for any letters of one word.
 */
export type Vocabulary = {
  /** The rules for using the site itself. */
  termsOfUse: string;
  /** Terms that may cover both use and sale. */
  terms: string;
  termsOfSale: string;
  /** Words that mean the terms only where they stand alone. */
  bareTerms: string;
  /** Documents that terms often refer to for what is forbidden. */
  usePolicies: string;
  /** The page that names the publisher, and often reserves its rights. */
  legalNotice: string;
  /** Things with rules of their own, which are never the site's terms. */
  campaigns: string;
  /** Subjects that make "terms" mean something else: "delivery terms", "search terms". */
  sideSubjects: string;
  /** Marks of a version that no longer applies. */
  outdated: string;
  /** Link texts that say nothing of their target. */
  pointers: string;
  pricing: string;
  /** Words that mean the pricing page only where they stand alone. */
  barePricing: string;
  /** Phrases that speak of prices and name no pricing page. */
  otherPricing: string;
  /** Folders that list goods or articles, under any name. */
  listings: string;
  privacy: string;
  manual: string;
  product: string;
  /** Blogs and news, whose titles can name any subject. */
  articles: string;
  login: string;
  /** Carts, accounts and search. */
  personal: string;
  /** A shop's reduced goods. */
  sale: string;
  /** What a link adds about itself: that it opens a new tab, or since when it applies. */
  asides: string;
  /** How a challenge asks whether the visitor is a person. */
  humanCheck: string;
  /** How a page says that it does not exist. */
  notFound: string;
  /** How a page says that the site is down for now. */
  maintenance: string;
  /** What a consent wall asks leave for. */
  tracking: string;
  /** The rest of what a consent wall speaks of. */
  consent: string;
  /** The button that gives consent. */
  accept: string;
  /** What contracts speak of, and other pages seldom do. */
  legalWords: string;
  /** What short terms speak of, as do other pages of a shop. */
  tradeWords: string;
  /** Words that leave a phrase's meaning as it is. */
  fillers: string;
  /** The usual word for "and" comes first. */
  conjunctions: string;
  /** The language's name, as a link to a translation gives it. */
  ownName: string;
};

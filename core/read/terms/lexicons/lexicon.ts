/**
 * Phrases, separated by commas or line ends. Letter case and accents do not count, and a hyphen or apostrophe is a
 * space. `a|b` is either word, `stem*` and `*ending` are open, `word?` may be absent, and `~` is up to two words.
 * `COMMA` is a comma.
 * At each place the longest phrase wins, so a longer one in `neutral` cancels a false friend.
 */
type Phrases = string;

/** Words that say what is allowed. The grammar joins them with negation. */
type Force = {
  /** Negates a neighbour: "not", "never". */
  not: Phrases;
  /** Negates a verb further on: "no part", "under no circumstances". */
  none: Phrases;
  may: Phrases;
  /** A duty or a promise: "shall", "agree". */
  must: Phrases;
  /** A duty only where the reader is its subject: "You will not", unlike "Cookies do not". */
  will: Phrases;
  /** Forbids with no negation: "refrain from". */
  mustNot: Phrases;
  allowed: Phrases;
  /** Forbids what comes before or after it: "prohibited", "is a breach". */
  forbidden: Phrases;
  reserves: Phrases;
  requires: Phrases;
  consent: Phrases;
  licence: Phrases;
  /** Forbids under a negation, whatever the verb: "confers no right". */
  right: Phrases;
  /** What a licence does: "includes", "extends to". */
  covers: Phrases;
  /** Takes a negation that forbids nothing: "liable", "warrant". */
  disclaims: Phrases;
  /** What an offender faces: "suspend your account", "legal action". */
  penalty: Phrases;
};

/** Words that give a sentence its shape. */
type Grammar = {
  /** The site's owner, as a subject. */
  operator: Phrases;
  /** The reader, as a subject. */
  user: Phrases;
  and: Phrases;
  but: Phrases;
  except: Phrases;
  if: Phrases;
  /** Opens a condition that the reader must meet: "provided that". */
  provided: Phrases;
  /** Opens words that narrow nothing: "even if", "regardless of". */
  despite: Phrases;
  /** Opens a relative clause. */
  which: Phrases;
  including: Phrases;
  only: Phrases;
  with: Phrases;
  without: Phrases;
  from: Phrases;
  /** Opens a purpose: "to", "for". */
  inOrderTo: Phrases;
  /** Points back: "this", "such". */
  these: Phrases;
  /** Stands for a plural that was just named. */
  them: Phrases;
  following: Phrases;
  /** Verbs that make a sentence of what might be a list item: "is", "has". */
  is: Phrases;
  /** Defines a term. */
  means: Phrases;
  /** Any other verb that opens a new act in a run of them: "or take", "or bypass". */
  verb: Phrases;
  /** The mark or ending of an infinitive, which tells "not to frame" from "does not frame". */
  infinitive: Phrases;
  /** A false friend. It counts as an unknown word. */
  neutral: Phrases;
  /** Words that add nothing, and are dropped: "any", "strictly", "in whole or in part". */
  filler: Phrases;
};

type Acts = {
  /** Can only be a program that reads sites. */
  crawler: Phrases;
  bot: Phrases;
  /** May also be goods or the site's own helper. */
  robot: Phrases;
  /** Counts only where it is used to read. */
  script: Phrases;
  automated: Phrases;
  /** The opposite of `automated`: "manually", "human visitors". */
  human: Phrases;
  /** Counts only beside `automated`: "means", "method". */
  tool: Phrases;
  /** Counts also where it takes data: "software". List it under `tool` too. */
  program: Phrases;
  /** Can only be done to a site. */
  scraping: Phrases;
  /** May also be done to a pan. */
  scrape: Phrases;
  dataMining: Phrases;
  /** Text and data mining, and the laws on it. */
  tdm: Phrases;
  extract: Phrases;
  collect: Phrases;
  download: Phrases;
  /** Verbs of taking that are nouns too, or harmless elsewhere. They count only as in "a program that copies". */
  takes: Phrases;
  systematic: Phrases;
  /** The words of database law: "a substantial part". */
  substantial: Phrases;
  build: Phrases;
  monitor: Phrases;
  access: Phrases;
  index: Phrases;
  use: Phrases;
  copy: Phrases;
  /** Also what users do with their own posts: "publish", "distribute". */
  share: Phrases;
  decompile: Phrases;
};

type Objects = {
  site: Phrases;
  /** Somebody else's site. List it under `site` too. */
  otherSite: Phrases;
  content: Phrases;
  data: Phrases;
  database: Phrases;
  price: Phrases;
  personalData: Phrases;
  people: Phrases;
  /** What belongs to the reader or to a third party. */
  othersContent: Phrases;
  /** Protected, but not what a crawler reads: marks, source code, tickets. */
  otherProperty: Phrases;
  goods: Phrases;
  /** How a photo "reproduces" goods: "colour", "faithfully". */
  likeness: Phrases;
  /** Malware, and unlawful posts. */
  abuse: Phrases;
};

type Purposes = {
  anyPurpose: Phrases;
  /** What bots do besides reading: order, sign up, vote, cheat. */
  otherPurpose: Phrases;
  personalUse: Phrases;
  commercial: Phrases;
  rate: Phrases;
  /** Who may use the site at all: "under 18", "do not accept". */
  eligibility: Phrases;
  robotsTxt: Phrases;
  ai: Phrases;
  training: Phrases;
  /** AI that answers from what it reads, as opposed to being trained on it. List it under `ai` too. */
  answering: Phrases;
  searchEngine: Phrases;
};

export type Vocabulary = Force & Grammar & Acts & Objects & Purposes;
export type Concept = keyof Vocabulary;

export type Lexicon = {
  /** ISO 639-1. */
  code: string;
  /** Frequent words that tell the language, separated by spaces. Accents count. */
  commonWords: string;
  /** Letters that none of our other languages has. */
  ownLetters: string;
  /** Abbreviations whose full stop ends no sentence, separated by spaces. */
  abbreviations: string;
  /** Whether "not" may stand after the object, far from its verb: "Wir verbieten das Crawlen nicht". */
  negatesLate: boolean;
  vocabulary: Vocabulary;
};

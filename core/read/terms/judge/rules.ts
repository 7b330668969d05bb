import type { ClauseKind } from "../../../base/report/vocabulary.ts";
import { tagsOf } from "../parse/chunks.ts";
import type { Frame } from "../parse/frames.ts";
import type { Thing } from "../parse/nouns.ts";
import { CRAWLING, has, is, isOperator, MACHINES, pick, READING } from "../parse/tags.ts";
import type { Tag } from "../tagger.ts";
import {
  aiUseOf,
  bulkTakingOf,
  copyingOf,
  crawlingOf,
  databaseTakingOf,
  does,
  either,
  extractionOf,
  ifCrawling,
  isAbout,
  isUseOfSite,
  jargonOf,
  limitOf,
  machineOf,
  matterOf,
  namesSite,
  OURS,
  otherEndOf,
  priceWatchingOf,
  reuseOf,
  takingProgramOf,
  when,
} from "./traits.ts";

type RuleShape = {
  /** Whether it looks at frames whose force bars their act, at the others, or at both. */
  under: "ban" | "no-ban" | "any";
  gives: ClauseKind | "review" | "nothing";
  /** The words that meet it. With none, it does not apply. */
  finds: (frame: Frame) => Tag[];
  example: string;
  nearMiss: string;
};

/**
 * Every frame goes down this table. It collects the kinds of the rules that it meets, and leaves at the first that
 * gives `review` or `nothing`, unless it has a kind by then. Tests hold each rule to its example and its near miss.
 */
export const RULES = {
  "mining-reserved": {
    under: "no-ban",
    gives: "tdm-reservation",
    finds: ({ force, act, object }) =>
      when(force === "reserves" && !isAbout(object, "othersContent", "personalData"), pick(act, "tdm", "dataMining")),
    example: "All rights, including those to text and data mining, are reserved.",
    nearMiss: "We reserve no text and data mining rights.",
  },
  "database-reserved": {
    under: "no-ban",
    gives: "data-extraction",
    finds: ({ force, act, object }) => when(force === "reserves" && isAbout(object, "database"), pick(act, "extract")),
    example: "Extraction from our database is reserved.",
    nearMiss: "We reserve the right to correct our database.",
  },
  "own-act": {
    under: "no-ban",
    gives: "nothing",
    finds: ({ actor, act, force }) =>
      when(force === "describes" && has(act, "use", ...READING), actor.filter(isOperator)),
    example: "We may use crawlers to check your website.",
    nearMiss: "We may block crawlers.",
  },
  "humans-only": {
    under: "any",
    gives: "robots",
    finds: (frame) => {
      const { means, conditions, exceptions, object, act } = frame;
      const isVisit =
        does(frame, "access") || (isAbout(object, "site", "content") && (act.length === 0 || does(frame, "use")));
      const isOnly = frame.force === "obliges" || (frame.force !== "forbids" && has(conditions, "only"));
      return when(isVisit, pick(isOnly ? means : when(frame.force === "forbids", exceptions), "human"));
    },
    example: "This website is for human visitors only.",
    nearMiss: "Orders are checked by hand only.",
  },
  "personal-licence": {
    under: "no-ban",
    gives: "personal-use",
    finds: (frame) => {
      const words = [...frame.purpose, ...frame.conditions];
      if (!has(words, "personalUse")) return [];
      const isPlain = isAbout(frame.object, "site", "content") && !has(frame.conditions, "if");
      const isLicence =
        has(words, "only", "licence") || (frame.force === "allows" && matterOf(frame).length > 0) || isPlain;
      return when(
        isLicence && isUseOfSite(frame) && (has(words, "only") || !has(words, "commercial")),
        pick(words, "personalUse"),
      );
    },
    example: "The content is for your personal use only.",
    nearMiss: "The content is for personal or commercial use.",
  },
  "welcome-outright": {
    under: "no-ban",
    gives: "nothing",
    finds: ({ force, ruling, conditions, exceptions }) => {
      const isHedged = has([...conditions, ...exceptions], "if", "provided", "except", "only", "rate", "robotsTxt");
      return when(force === "allows" && !isHedged, ruling);
    },
    example: "Crawlers are welcome.",
    nearMiss: "Crawlers are welcome if they identify themselves.",
  },
  "personal-data-only": {
    under: "any",
    gives: "nothing",
    finds: ({ object, purpose }) => {
      const isPurpose = has(purpose, "personalData") && !isAbout(object, "content", "data", "price");
      return when(
        isPurpose || !isAbout(object, ...OURS),
        either(tagsOf(object.filter(({ sort }) => sort === "personalData")), when(isPurpose, purpose)),
      );
    },
    example: "You may not scrape the e-mail addresses of other users.",
    nearMiss: "You may not scrape e-mail addresses or any other content.",
  },
  "rate-only": {
    under: "any",
    gives: "review",
    finds: (frame) =>
      frame.force !== "describes" || has(frame.actor, "user") ? ifCrawling(frame, limitOf(frame, "rate")) : [],
    example: "You may not crawl the Site at an excessive rate.",
    nearMiss: "You may not crawl the Site or exceed our rate limits.",
  },
  "robots-txt-only": {
    under: "any",
    gives: "review",
    finds: (frame) => limitOf(frame, "robotsTxt"),
    example: "You may not crawl the Site in breach of our robots.txt.",
    nearMiss: "You may not crawl the Site, whatever our robots.txt says.",
  },
  "ai-only": {
    under: "ban",
    gives: "review",
    finds: (frame) => {
      const isWider = has(frame.purpose, "anyPurpose") || (does(frame, ...CRAWLING) && !has(frame.purpose, "ai"));
      return when(!isWider, aiUseOf(frame));
    },
    example: "You may not scrape our content to train AI models.",
    nearMiss: "You may not scrape our content, including to train AI models.",
  },
  "not-reading": {
    under: "any",
    gives: "nothing",
    finds: (frame) =>
      has([...frame.means, ...frame.act], ...MACHINES, "scrape") && !has(frame.means, "crawler")
        ? otherEndOf(frame)
        : [],
    example: "You may not use bots to place orders.",
    nearMiss: "You may not use bots to place orders or to read our pages.",
  },
  "on-other-sites": {
    under: "ban",
    gives: "review",
    finds: (frame) => {
      const isOthers = ({ sort, tags }: Thing): boolean =>
        sort === "otherSite" ||
        (is(tags[tags.findIndex((tag) => is(tag, "from")) + 1], "otherSite") && has(tags, "from"));
      const isElsewhere = frame.object.length > 0 && frame.object.every(isOthers);
      return isElsewhere ? crawlingOf(frame) : [];
    },
    example: "You may not use our proxies to scrape other websites.",
    nearMiss: "You may not scrape our content for other websites.",
  },
  "other-offence": {
    under: "ban",
    gives: "nothing",
    finds: (frame) => {
      if (frame.force !== "punishes") return [];
      const isPlain =
        has(frame.act, ...CRAWLING, "automated", "extract") ||
        jargonOf(frame).length > 0 ||
        (does(frame, "use", ...READING) && has(frame.means, "bot", "robot", "tool", "script"));
      return when(!isPlain, crawlingOf(frame));
    },
    example: "We may suspend your account if you collect data from the Site.",
    nearMiss: "We may suspend your account if you scrape the Site.",
  },
  "some-visitors-only": {
    under: "ban",
    gives: "review",
    finds: (frame) => ifCrawling(frame, pick(frame.conditions, "eligibility")),
    example: "If you do not accept these terms, you must not collect data from the Site.",
    nearMiss: "If you have an account, you must not collect data from the Site.",
  },
  "only-some-may": {
    under: "no-ban",
    gives: "robots",
    finds: (frame) => {
      const isExclusive = frame.force === "allows" && has(frame.conditions, "only") && !does(frame, "copy");
      return when(
        isExclusive,
        either(
          pick(frame.act, ...CRAWLING),
          when(
            does(frame, ...READING),
            either(pick(frame.means, "crawler", "bot", "robot"), pick(frame.act, "automated")),
          ),
        ),
      );
    },
    example: "Only search engines may crawl the Site.",
    nearMiss: "Search engines may crawl the Site.",
  },
  "machine-barred": {
    under: "ban",
    gives: "robots",
    finds: (frame) => {
      const { act, object, purpose, means } = frame;
      if (means.length === 0) return [];
      // "Bots may not be advertised" and "use bots to call us" name a deed that may be no reading.
      const isRead =
        has([...act, ...purpose], ...READING, "commercial", "anyPurpose") || has(purpose, "use", "automated");
      const isOtherDeed =
        (has(act, "share") && !has(act, "use")) ||
        purpose.length > 0 ||
        (has(act, "word") && !isAbout(object, ...OURS));
      // Among viruses alone, "bots" may be a botnet's.
      const isMalware = isAbout(object, "abuse") && !has(means, "automated", "script");
      const isUnplaced = otherEndOf(frame).length > 0 || (isMalware && !namesSite(frame)) || (isOtherDeed && !isRead);
      const taking = when(bulkTakingOf(frame).length > 0, pick(frame.means, "automated"));
      return when(!isUnplaced, either(machineOf(frame), takingProgramOf(frame), taking));
    },
    example: "You may not use robots to access the Site.",
    nearMiss: "You may not use the robot outdoors.",
  },
  "indexing-barred": {
    under: "ban",
    gives: "robots",
    finds: (frame) =>
      when(isAbout(frame.object, "site", "content") && !does(frame, "copy", "share", "use"), pick(frame.act, "index")),
    example: "You must not index the Site.",
    nearMiss: "You must not index the price to inflation.",
  },
  "scraping-barred": {
    under: "ban",
    gives: "scraping",
    finds: (frame) => {
      const isByCrawler = does(frame, "extract", "collect") && isAbout(frame.object, ...OURS);
      return either(pick(frame.act, "scraping", "scrape"), when(isByCrawler, pick(frame.means, "crawler")));
    },
    example: "Please do not scrape our website.",
    nearMiss: "Please do not scrape the pan.",
  },
  "extraction-barred": {
    under: "ban",
    gives: "data-extraction",
    finds: (frame) => either(extractionOf(frame), bulkTakingOf(frame), databaseTakingOf(frame)),
    example: "You may not collect data from any part of the Site.",
    nearMiss: "You may not collect goods from the Store.",
  },
  "price-watching-barred": {
    under: "ban",
    gives: "price-monitoring",
    finds: priceWatchingOf,
    example: "You may not track our prices.",
    nearMiss: "You may not negotiate our prices.",
  },
  "mining-barred": {
    under: "ban",
    gives: "tdm-reservation",
    finds: ({ act }) => pick(act, "tdm"),
    example: "Text and data mining is not permitted.",
    nearMiss: "Text and data mining is not prohibited.",
  },
  "copying-barred": {
    under: "ban",
    gives: "no-copying",
    finds: (frame) => when(frame.force !== "punishes", either(copyingOf(frame), reuseOf(frame))),
    example: "Our photographs may not be reproduced.",
    nearMiss: "Our vouchers may not be reproduced.",
  },
  "business-use-barred": {
    under: "ban",
    gives: "personal-use",
    finds: (frame) => {
      const { purpose, exceptions, conditions, object } = frame;
      if (!has([...purpose, ...exceptions], "personalUse", "commercial")) return [];
      const isUse =
        isAbout(matterOf(frame), "site", "content") ||
        (isAbout(object, "data") && namesSite(frame)) ||
        has(tagsOf(object), "name");
      const isLeft = pick(
        [...exceptions, ...when(has([...conditions, ...purpose], "only", "commercial"), purpose)],
        "personalUse",
      );
      return either(
        when(isUseOfSite(frame), isLeft),
        when(isUse && otherEndOf(frame).length === 0, pick(purpose, "commercial")),
      );
    },
    example: "You may not use the Site for commercial purposes.",
    nearMiss: "You may not buy our goods for commercial purposes.",
  },
  unplaced: {
    under: "any",
    gives: "review",
    finds: (frame) => either(jargonOf(frame), when(frame.force === "reserves", aiUseOf(frame))),
    example: "We may block crawlers.",
    nearMiss: "We may block stolen cards.",
  },
} satisfies Record<string, RuleShape>;

export type RuleId = keyof typeof RULES;

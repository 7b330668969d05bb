// Finds the crawlers that a text names: those that have a policy, and words that look like a bot's name.
import { is, overlay, relabel } from "./parse/tags.ts";
import type { Tag } from "./tagger.ts";

const WORD = /(?<![\p{L}\d/@.-])[A-Za-z][A-Za-z\d]*(?:[-_.][A-Za-z\d]+)*/gu;
/** Polish declines names: "GPTBota", "GPTBot-owi". */
const ENDING = /-?(?:a|u|owi|em)$/;
const BOT_WORD = "bot|spider|crawler|scraper";
const LOOKS_LIKE_BOT = /^\w[\w-]*\w(?:Bot|Spider|Crawler|Scraper)$|^[A-Z][\w-]{2,}(?:bot|spider)$/;
const ORDINARY = new RegExp(
  `(?:chat|ro|tal|tur|ge|ver|click|hit|spam|aim|web|screen|anti|^ki|^ai)-?(?:${BOT_WORD})$`,
  "i",
);

export class CrawlerNames {
  readonly #bySpelling = new Map<string, string>();
  /** Most statements fail this, and need no closer look. */
  readonly #hint: RegExp;

  /** Each crawler's name, and then its other spellings. */
  constructor(crawlers: readonly (readonly [string, ...string[]])[]) {
    for (const [name, ...tokens] of crawlers) {
      for (const token of tokens)
        if (!this.#bySpelling.has(token.toLowerCase())) this.#bySpelling.set(token.toLowerCase(), name);
      this.#bySpelling.set(name.toLowerCase(), name);
    }
    const unhinted = [...this.#bySpelling.keys()].filter((spelling) => !new RegExp(BOT_WORD).test(spelling));
    this.#hint = new RegExp([BOT_WORD, ...unhinted.map((spelling) => spelling.replace(/[^\w-]/g, "."))].join("|"), "i");
  }

  /** The name as its policy spells it, or as written where it has none. */
  nameOf(word: string): string | undefined {
    for (const form of [word, word.replace(ENDING, "")]) {
      const name = this.#bySpelling.get(form.toLowerCase());
      // "Yeti" is a name, and "yeti" an animal.
      if (name && /[A-Z_-]|bot$/.test(form)) return name;
      if (LOOKS_LIKE_BOT.test(form) && !ORDINARY.test(form)) return form;
    }
    return undefined;
  }

  /** The tags of a statement that starts at `offset`, with its crawlers' names tagged. */
  apply(text: string, offset: number, tags: Tag[]): Tag[] {
    if (!this.#hint.test(text)) return tags;
    let result = tags.map((tag): Tag => (isPartOfName(text, offset, tag) ? relabel(tag, ["word"]) : tag));
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const start = offset + index;
      if (this.#hint.test(word) && this.nameOf(word))
        result = overlay(result, { labels: ["crawlerName"], start, end: start + word.length });
    }
    // "the crawler GPTBot" is one crawler.
    const isBesideName = (at: number): boolean =>
      is(result[at - 1], "crawlerName") || is(result[at + 1], "crawlerName");
    return result.filter((tag, at) => !(is(tag, "crawler", "bot", "robot", "goods") && isBesideName(at)));
  }
}

/** "Acme Bot" and "Robot Labs" are firms. */
function isPartOfName(text: string, offset: number, tag: Tag): boolean {
  const [start, end] = [tag.start - offset, tag.end - offset];
  if (!is(tag, "bot", "robot") || !/^\p{Lu}\p{Ll}+$/u.test(text.slice(start, end))) return false;
  // A sentence's first word has a capital anyway.
  const isAfterName = /\S \p{Lu}\p{Ll}+ $/u.test(text.slice(Math.max(0, start - 24), start));
  return isAfterName || /^ \p{Lu}\p{Ll}/u.test(text.slice(end, end + 3));
}

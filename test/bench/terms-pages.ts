// Made-up terms with the make-up of real ones: nine tenths prose, sentences of over 100 characters, a long tail of
// rare words, and a tenth in Polish or Ukrainian. A sixth of the statements reach the parser, and those are the long
// ones. Short sentences would flatter us: they bring more markup, which costs cheerio as much as it costs us.
import { GRAMMARS, type Grammar } from "./terms-grammars.ts";

const RARE_WORDS = 12_000;

/** Gives the same text on every run. */
class Writer {
  private state: number;
  private readonly grammar: Grammar;

  constructor(grammar: Grammar, seed: number) {
    this.grammar = grammar;
    this.state = 1 + seed * 7919;
  }

  /** Fills each `{slot}` with one of its choices. */
  write(pattern: string): string {
    return pattern.replace(/\{(\w+)\}/g, (_, slot: string) => {
      if (slot === "rare") return this.rareWord();
      const choices = this.grammar[slot].split("|");
      return this.write(choices[this.below(choices.length)].trim());
    });
  }

  section(number: number) {
    const sentences = (count: number) => this.times(count, () => capitalized(this.write("{sentence}"))).join("\n");
    const paragraphs = this.times(3, () => `<p>${sentences(5)}</p>`);
    if (this.below(3) === 0) {
      const items = this.times(6, () => `<li>${this.write("{item}")}</li>`);
      paragraphs.push(`<p>${this.write("{leadIn}")}</p>\n<ul>${items.join("\n")}</ul>`);
    }
    return `<h2>${number}. ${capitalized(this.write("{title}"))}</h2>\n${paragraphs.join("\n")}\n`;
  }

  /** A few come often, and most seldom. */
  private rareWord() {
    const syllables = this.grammar.syllables.split(" ");
    let word = "";
    let rest = syllables.length + this.below(1 + this.below(RARE_WORDS));
    for (; rest > 0; rest = Math.floor(rest / syllables.length)) word += syllables[rest % syllables.length];
    return word;
  }

  private times(most: number, make: () => string) {
    return Array.from({ length: 1 + this.below(most) }, make);
  }

  private below(limit: number) {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return this.state % limit;
  }
}

const capitalized = (text: string) => text[0].toUpperCase() + text.slice(1);

/** Pages of 5 to 55 kB, two in five with a ban on robots. The others are also checked for spoilt letters. */
export function termsPages(count: number) {
  return Array.from({ length: count }, (_, index) => {
    const language = index % 20 === 7 ? "pl" : index % 20 === 14 ? "uk" : "en";
    const writer = new Writer(GRAMMARS[language], index);
    let body = "";
    for (let number = 1; body.length < 5000 * (1 + (index % 11)); number++) body += writer.section(number);
    const hasBan = index % 5 < 2;
    if (hasBan) body += `<p>${writer.write("{ban}")}</p>`;
    return { language, hasBan, html: `<!doctype html><main>${body}</main>` };
  });
}

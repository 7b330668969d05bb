/** Servers refuse requests that would make a longer line. */
export const LONGEST_LINE = 65_536;

/** Takes a line or a JSON object, and the number of the line on which it starts. */
export type TakeRecord = (text: string, line: number) => void;

const BETWEEN_OBJECTS = /[\s,[\]]/;
const [QUOTE, BACKSLASH, OPEN, CLOSE] = [...'"\\{}'].map((sign) => sign.charCodeAt(0));

/** Finds the objects of a JSON array, or of indented JSON, in text that comes bit by bit. It holds one at a time. */
export class JsonObjects {
  readonly #take: TakeRecord;
  #text = "";
  #line = 0;
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** Whether the rest of this line is no JSON. */
  #astray = false;

  constructor(take: TakeRecord) {
    this.#take = take;
  }

  get isOpen(): boolean {
    return this.#depth > 0;
  }

  add(text: string, line: number): void {
    let start = 0;
    for (let at = 0; at < text.length && !this.#astray; at++) {
      if (this.#depth === 0) {
        if (BETWEEN_OBJECTS.test(text.charAt(at))) continue;
        start = at;
        this.#line = line;
        this.#astray = text.charCodeAt(at) !== OPEN;
      }
      if (!this.#astray && this.#closes(text.charCodeAt(at))) {
        this.#keep(text.slice(start, at + 1));
        this.close();
      }
    }
    if (this.isOpen || this.#astray) this.#keep(text.slice(start));
  }

  /** An object goes on past a line's end only where JSON is broken into lines, and not where a line was cut short. */
  endLine(line: number): void {
    const goesOn = this.isOpen && !this.#inString && (line > this.#line || /[{[,]$/.test(this.#text.trimEnd()));
    if (!goesOn) this.close();
  }

  /** Hands over what is held, whole or not. */
  close(): void {
    if (this.#text !== "") this.#take(this.#text, this.#line);
    this.#text = "";
    this.#depth = 0;
    this.#inString = this.#escaped = this.#astray = false;
  }

  #keep(text: string): void {
    if (this.#text.length <= LONGEST_LINE) this.#text += text;
  }

  #closes(code: number): boolean {
    if (this.#escaped) this.#escaped = false;
    else if (code === QUOTE) this.#inString = !this.#inString;
    else if (this.#inString) this.#escaped = code === BACKSLASH;
    else if (code === OPEN) this.#depth++;
    else if (code === CLOSE) return --this.#depth === 0;
    return false;
  }
}

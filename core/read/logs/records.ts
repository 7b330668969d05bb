import { JsonObjects, LONGEST_LINE, type TakeRecord } from "./json-objects.ts";

const LINE_END = /\r\n?|\n/;
/** A line that opens an object, or holds only an array's brackets and commas. */
const JSON_START = /^[\s,[\]]*(?:\{|$)/;
const WITHIN_OBJECT = /^(?:[\s"}\]]|$)/;

function isOneObject(line: string): boolean {
  return line.startsWith("{") && line.endsWith("}") && !/\},? ?\{/.test(line);
}

/** Cuts a log's text into its records: lines, or JSON objects. One that is too long is cut soon after the limit. */
export class Records {
  readonly #take: TakeRecord;
  readonly #objects: JsonObjects;
  #line = 1;
  /** The start of a line whose end has not come yet. */
  #open = "";
  /** Whether the start of this line has gone to the JSON reader already. */
  #inLongJson = false;
  #endedInReturn = false;

  constructor(take: TakeRecord) {
    this.#take = take;
    this.#objects = new JsonObjects(take);
  }

  add(text: string): void {
    if (text === "") return;
    const fresh = this.#endedInReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#endedInReturn = text.endsWith("\r");
    const lines = fresh.split(fresh.includes("\r") ? LINE_END : "\n");
    lines[0] = this.#open.length > LONGEST_LINE ? this.#open : this.#open + lines[0];
    this.#open = lines.pop() ?? "";
    for (const line of lines) this.#addLine(line);
    if (this.#open.length > LONGEST_LINE && this.#isJson(this.#open)) {
      this.#objects.add(this.#open, this.#line);
      this.#open = "";
      this.#inLongJson = true;
    }
  }

  end(): void {
    this.#addLine(this.#open);
    this.#objects.close();
  }

  #addLine(text: string): void {
    if (this.#isJson(text)) {
      this.#objects.add(text, this.#line);
      this.#objects.endLine(this.#line);
    } else this.#take(text, this.#line);
    this.#inLongJson = false;
    this.#line++;
  }

  #isJson(text: string): boolean {
    if (this.#inLongJson) return true;
    if (this.#objects.isOpen) {
      if (WITHIN_OBJECT.test(text)) return true;
      this.#objects.close();
    }
    return JSON_START.test(text) && (text.length > LONGEST_LINE || !isOneObject(text));
  }
}

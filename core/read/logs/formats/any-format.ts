import type { Fields, LineReader } from "../fields.ts";
import { looseCombined, plainCombined } from "./combined.ts";
import { compile } from "./compile.ts";
import { jsonFields } from "./json.ts";
import { OTHER_FORMATS } from "./known.ts";
import { ownFormat } from "./own.ts";
import { peeled } from "./prefixes.ts";
import { layoutOf } from "./variables.ts";
import { W3C_DIRECTIVE, w3cFormat } from "./w3c.ts";

const OTHER_READERS = OTHER_FORMATS.map((format) => compile(layoutOf(format)));
const CADDY_CONSOLE = /^(\d[\w/:.+-]{9,35}(?: [\d:.]{8,18})?)\s+[a-z]+\s+http\.log\.[^{]*(?=\{)/i;
/** How many prefixes and wrappers may stand around a line. */
const MOST_LAYERS = 6;

/** Reads the lines of one file, each in whichever format it has. */
export class AnyFormat {
  readonly #own: LineReader | undefined;
  #w3c: { directive: string; read: LineReader } | undefined;

  constructor(format: string | undefined) {
    this.#own = format?.trim() ? ownFormat(format) : undefined;
  }

  /** Whether the line is a W3C directive, which holds no request but may say how to read the next ones. */
  takeDirective(line: string): boolean {
    if (!line.startsWith("#") || !W3C_DIRECTIVE.test(line)) return false;
    if (/^#Fields:/i.test(line) && line !== this.#w3c?.directive) {
      this.#w3c = { directive: line, read: w3cFormat(line) };
    }
    return true;
  }

  read(line: string, layers: number = 0): Fields | null {
    if (layers > MOST_LAYERS) return null;
    const fields = this.#own?.(line) ?? this.#known(line, layers);
    if (fields) return fields;
    const rest = peeled(line);
    if (rest !== null) return this.read(rest, layers + 1);
    return line.startsWith("{") ? null : looseCombined(line);
  }

  #known(line: string, layers: number): Fields | null {
    if (line.startsWith("{")) return jsonFields(line, (wrapped) => this.read(wrapped, layers + 1));
    let fields = plainCombined(line) ?? this.#w3c?.read(line) ?? null;
    for (const read of OTHER_READERS) fields ??= read(line);
    return fields ?? caddyConsole(line);
  }
}

/** Caddy's console form has the time before its JSON. */
function caddyConsole(line: string): Fields | null {
  const [opening, time] = CADDY_CONSOLE.exec(line) ?? [];
  const fields = opening ? jsonFields(line.slice(opening.length), () => null) : null;
  return fields && { ...fields, time };
}

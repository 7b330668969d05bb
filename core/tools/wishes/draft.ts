import type { Intent } from "../../base/report/intent.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { parseRobots } from "../../read/robots/parse.ts";
import { patchRobots } from "../fix/patch.ts";
import type { Setting } from "./demands.ts";
import type { Wish } from "./schema.ts";

/** The intents so far, and the file that they give. */
export class Draft {
  readonly intents: Intent[] = [];
  setting: Setting;
  readonly #original: string;
  #text: string;

  constructor(text: string, wishes: readonly Wish[], roster: Roster) {
    this.#original = text;
    this.#text = text;
    this.setting = { wishes, roster, file: parseRobots(text) };
  }

  add(intents: readonly Intent[]): void {
    this.intents.push(...intents);
    if (intents.length > 0) this.#patch(this.#text, intents);
  }

  /** A plan applies all the intents at once, in an order of its own. This gives the file that it will write. */
  redo(): void {
    this.#patch(this.#original, this.intents);
  }

  #patch(text: string, intents: readonly Intent[]): void {
    this.#text = patchRobots(text, intents, this.setting.roster);
    this.setting = { ...this.setting, file: parseRobots(this.#text) };
  }
}

// wouldread.yaml, in and out.
import { Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { InputError } from "../../base/input-error.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortText } from "../../base/shorten.ts";
import { type Roster, rosterWith } from "../../crawlers/roster.ts";
import { findContradiction } from "./claims.ts";
import { EVERYONE, WISH_KINDS, WISH_LIMITS, type Wish, type WishesFile, wishesFileSchema } from "./schema.ts";
import { nearMiss, tidied } from "./typed.ts";

export const WISHES_FILE = "wouldread.yaml";
/** In `ignore`, it lets a name stand that is close to a known crawler's. */
export const NEAR_MISS_RULE = "wishes/near-miss";

type Place = readonly PropertyKey[];
type Problem = { place: Place; said: Message };

export function readWishes(text: string, roster: Roster = rosterWith()): WishesFile {
  return readPlacedWishes(text, roster).file;
}

/** The same, with the line at which each wish starts. */
export function readPlacedWishes(text: string, roster: Roster): { file: WishesFile; lines: number[] } {
  if (new TextEncoder().encode(text).length > WISH_LIMITS.bytes)
    throw new InputError(say("wishes_too_large", { kilobytes: WISH_LIMITS.bytes / 1000 }));
  const { value, lineOf } = parseYaml(text);
  const typed = tidied(value, roster);
  const refusal = ({ place, said }: Problem): InputError => atLine(lineOf(place), said);
  const parsed = wishesFileSchema.safeParse(typed);
  if (!parsed.success) throw refusal(problemIn(parsed.error, typed));
  const file = parsed.data;
  const [slip] = file.wishes.flatMap((wish, index) => slipsIn(wish, ["wishes", index], file, roster));
  if (slip) throw refusal(slip);
  const lines = file.wishes.map((_, index) => lineOf(["wishes", index]));
  const [first, second] = findContradiction(file.wishes)?.map((index) => lines[index]) ?? [];
  if (first && second) throw new InputError(say("wishes_contradiction", { first, second }));
  return { file, lines };
}

export function writeWishes({ site, robots, ignore, wishes }: WishesFile): string {
  const document = new Document({ site, robots, ignore, wishes }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list): void {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ flowCollectionPadding: false, lineWidth: 120 });
}

function atLine(line: number, said: Message): InputError {
  return new InputError(say("wishes_at_line", { line, ...asReason(said) }));
}

function parseYaml(text: string): { value: unknown; lineOf: (place: Place) => number } {
  const lineCounter = new LineCounter();
  const source = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: "error" });
  const lineAt = (offset: number): number => lineCounter.linePos(offset).line;
  const notYaml = (offset: number, problem: string): InputError => {
    const line = lineAt(offset);
    const hasBareStar = /[[,:-]\s*\*\s*(?:[\],}]|$)/.test(source.split("\n")[line - 1] ?? "");
    return atLine(
      line,
      hasBareStar ? say("wishes_bare_star") : say("wishes_not_yaml", { problem: shortText(problem) }),
    );
  };
  const [error] = document.errors;
  if (error) throw notYaml(error.pos[0], error.message);
  function lineOf(place: Place): number {
    const parent = document.getIn(place.slice(0, -1), true);
    const key =
      isMap(parent) &&
      parent.items.find((pair) => String(pair.key).toLowerCase() === String(place.at(-1)).toLowerCase())?.key;
    const node = key || document.getIn(place, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return place.length > 0 ? lineOf(place.slice(0, -1)) : 1;
  }
  try {
    return { value: document.toJS({ maxAliasCount: 100 }), lineOf };
  } catch (failure) {
    throw notYaml(Math.max(0, source.search(/[\s[,]\*\S/) + 1), failure instanceof Error ? failure.message : "");
  }
}

/** The complaint that helps most. A misspelt key also leaves the right one missing, so it goes first. */
function problemIn({ issues }: z.ZodError, typed: unknown, above: Place = []): Problem {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const place = [...above, ...(issue?.path ?? [])];
  const value = issue?.path.reduce((inner: unknown, key) => Object(inner)[key], typed);
  if (issue?.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return {
      place: [...place, key],
      said: say(place.length > 0 ? "wishes_wish_key" : "wishes_file_key", { key: shortText(key) }),
    };
  }
  if (issue?.code === "invalid_union") {
    const { error } = kindOf(Object(value)).safeParse(value);
    if (error) return problemIn(error, value, place);
  }
  const key = String(place.findLast((step) => typeof step === "string") ?? "wishes");
  const values = { key, value: shortText(JSON.stringify(value) ?? "") };
  if (issue?.code === "too_big") return { place, said: say("wishes_too_many", { key, most: Number(issue.maximum) }) };
  if (key === "wishes") return { place, said: say("wishes_no_list") };
  if (value === undefined)
    return { place, said: say(key === "crawlers" ? "wishes_no_subject" : "wishes_missing", { key }) };
  if (issue?.code === "invalid_value")
    return { place, said: say("wishes_choice", { ...values, choices: issue.values.join(", ") }) };
  if (key === "paths") return { place, said: say("wishes_bad_path", values) };
  return {
    place,
    said: say(key === "allowed" || key === "indexed" ? "wishes_bad_answer" : "wishes_bad_value", values),
  };
}

function kindOf(wish: object): z.ZodType {
  const who = "purpose" in wish ? "purpose" : "crawlers";
  const other = (["indexed", "use", "terms"] as const).find((key) => key in wish);
  return WISH_KINDS[other ?? ("delay" in wish ? (`${who}Delay` as const) : who)];
}

/** Any token may head a group, so a slip in a name would make a wish that is met and does nothing. */
function slipsIn(wish: Wish, place: Place, { ignore }: WishesFile, roster: Roster): Problem[] {
  const names = "crawlers" in wish ? wish.crawlers : "purpose" in wish ? (wish.except ?? []) : [];
  return names
    .filter((name) => name !== EVERYONE && !roster.named(name))
    .flatMap((name) => {
      const known =
        !ignore?.includes(NEAR_MISS_RULE) &&
        nearMiss(
          name,
          roster.all.map((crawler) => crawler.name),
        );
      if (known) return { place, said: say("wishes_near_miss", { name, known, rule: NEAR_MISS_RULE }) };
      return name.includes(" ") ? { place, said: say("fix_bad_agent", { agent: name }) } : [];
    });
}

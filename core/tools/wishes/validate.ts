// Wishes from outside, in the schema's form or refused with the place and the cause.
import type { z } from "zod";
import { LINT_RULES } from "../../audit/lint/rules.ts";
import { InputError } from "../../base/input-error.ts";
import { asReason } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortText } from "../../base/shorten.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { findContradiction } from "./claims.ts";
import { WISH_KINDS, WISH_LIMITS, type Wish, type WishesFile, wishesFileSchema } from "./schema.ts";
import { tidied, unknownNames } from "./typed.ts";

/** In `ignore`, it lets a name stand that is close to a known crawler's. */
export const NEAR_MISS_RULE = "wishes/near-miss";
/** In `ignore`, it lets a check pass with wishes that it could not judge. */
export const UNCHECKED_RULE = "wishes/unchecked";
export const IGNORABLE_RULES: readonly string[] = [...LINT_RULES, NEAR_MISS_RULE, UNCHECKED_RULE];

export type Place = readonly PropertyKey[];
type Problem = { place: Place; said: Message };

export function atLine(line: number, said: Message): InputError {
  return new InputError(say("wishes_at_line", { line, ...asReason(said) }));
}

/** With `lineOf`, a refusal names a line. Without, it counts the wishes from 1. */
export function validWishes(value: unknown, roster: Roster, lineOf?: (place: Place) => number): WishesFile {
  function refusal({ place, said }: Problem): InputError {
    const [list, index] = place;
    if (lineOf) return atLine(lineOf(place), said);
    const isInWish = list === "wishes" && typeof index === "number";
    return new InputError(isInWish ? say("wishes_at_wish", { number: index + 1, ...asReason(said) }) : said);
  }
  const typed = tidied(value, roster);
  const { data: file, error } = wishesFileSchema.safeParse(typed);
  if (error) throw refusal(problemIn(error, typed));
  if (file.wishes.flatMap((wish) => ("paths" in wish && wish.paths) || []).length > WISH_LIMITS.paths)
    throw refusal({ place: ["wishes"], said: say("wishes_too_many", { key: "paths", most: WISH_LIMITS.paths }) });
  const [slip] = [
    ...(file.ignore ?? []).flatMap((rule, index) => unknownRule(rule, ["ignore", index])),
    ...file.wishes.flatMap((wish, index) => slipsIn(wish, ["wishes", index], file, roster)),
  ];
  if (slip) throw refusal(slip);
  const [first, second] = findContradiction(file.wishes)?.map((at) => lineOf?.(["wishes", at]) ?? at + 1) ?? [];
  if (!first || !second) return file;
  throw new InputError(say(lineOf ? "wishes_contradiction" : "wishes_contradiction_of", { first, second }));
}

function unknownRule(rule: string, place: Place): Problem[] {
  if (IGNORABLE_RULES.includes(rule)) return [];
  const values = { key: "ignore", value: `“${shortText(rule)}”`, choices: IGNORABLE_RULES.join(", ") };
  return [{ place, said: say("wishes_choice", values) }];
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
  return unknownNames(wish, roster).flatMap(({ name, known }) => {
    if (known && !ignore?.includes(NEAR_MISS_RULE))
      return { place, said: say("wishes_near_miss", { name, known, rule: NEAR_MISS_RULE }) };
    return name.includes(" ") ? { place, said: say("fix_bad_agent", { agent: name }) } : [];
  });
}

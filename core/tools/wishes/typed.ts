// From wishes as people type them to the one spelling that the schema takes.

import { distance } from "fastest-levenshtein";
import { readableAddress } from "../../base/readable.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { EVERYONE, type Wish } from "./schema.ts";

type Tidy = (value: unknown, roster: Roster) => unknown;

const ANSWERS = new Map([
  ...["yes", "true", "on"].map((word) => [word, true] as const),
  ...["no", "false", "off"].map((word) => [word, false] as const),
]);

function text(tidy: (typed: string, roster: Roster) => unknown): Tidy {
  return (value, roster) => (typeof value === "string" ? tidy(value.trim(), roster) : value);
}

function list(item: Tidy, separator: RegExp = /\s*[,;]\s*/): Tidy {
  return (value, roster) => {
    const items = typeof value === "string" ? value.split(separator).filter(Boolean) : value;
    return Array.isArray(items) ? items.map((one) => item(one, roster)) : items;
  };
}

const word = text((typed) => typed.toLowerCase().replace(/[\s_]+/g, "-"));
const answer = text((typed) => ANSWERS.get(typed.toLowerCase()) ?? typed);
const names = list(text((typed, roster) => roster.named(typed)?.name ?? typed.replace(/(?<=.)\/.*/s, "")));
const path = text((typed) =>
  readableAddress(
    typed
      .replace(/^https?:\/\/[^/?#]*\/?([^#]*).*/is, "/$1")
      .replace(/^\*/, "/*")
      .replaceAll(" ", "%20"),
  ),
);

const FIELDS = new Map<string, Tidy>(
  Object.entries({
    crawlers: names,
    except: names,
    // An address may hold a comma.
    paths: list(path, /[,;]\s+|,(?=\/)/),
    purpose: word,
    use: word,
    terms: word,
    allowed: answer,
    indexed: answer,
    delay: text((typed) => (/^\d+([.,]\d+)? ?s?$/.test(typed) ? Number.parseFloat(typed.replace(",", ".")) : typed)),
    ignore: (value, roster) => list(word)(value ?? [], roster),
    wishes: (value, roster) => (Array.isArray(value) ? value.map((wish) => tidied(wish, roster)) : value),
  } satisfies Record<string, Tidy>),
);

/** A file or a wish. What makes no sense is left as it is, for the schema to refuse. */
export function tidied(typed: unknown, roster: Roster): unknown {
  if (typeof typed !== "object" || typed === null || Array.isArray(typed)) return typed;
  return Object.fromEntries(
    Object.entries(typed).map(([written, value]) => {
      const key = written.toLowerCase() in typed ? written : written.toLowerCase();
      return [key, FIELDS.get(key)?.(value, roster) ?? value];
    }),
  );
}

/** The names in a wish that no policy has, each with the crawler that it is probably a slip for. */
export function unknownNames(wish: Wish, roster: Roster): { name: string; known: string | undefined }[] {
  const names = "crawlers" in wish ? wish.crawlers : "purpose" in wish ? (wish.except ?? []) : [];
  const all = roster.all.map(({ name }) => name);
  return names
    .filter((name) => name !== EVERYONE && !roster.named(name))
    .map((name) => ({ name, known: nearMiss(name, all) }));
}

/** The known word that this one is probably a slip for. */
function nearMiss(typed: string, known: readonly string[]): string | undefined {
  const bare = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, "");
  const letters = (name: string): string => [...bare(name)].sort().join("");
  const slips = (name: string): number =>
    Math.min(distance(bare(typed), bare(name)), letters(typed) === letters(name) ? 1 : Number.POSITIVE_INFINITY);
  return known.filter((name) => slips(name) <= (name.length < 9 ? 1 : 2)).sort((a, b) => slips(a) - slips(b))[0];
}

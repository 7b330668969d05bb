import { z } from "zod";
import { CRAWLER_PURPOSES, USES } from "../../../core/base/report/vocabulary.ts";
import { siteIdOf } from "../../../core/base/site-id.ts";
import { webUrl } from "../../../core/base/web-url.ts";
import type { Roster } from "../../../core/crawlers/roster.ts";
import { EVERYONE, WISHED_TERMS, type Wish, wishSchema } from "../../../core/tools/wishes/schema.ts";
import { tidied, unknownNames } from "../../../core/tools/wishes/typed.ts";
import { readTokens } from "../robots/typed-tokens.ts";

export const CRAWLER_KINDS = ["refuse", "welcome", "slow"] as const;
export const SITE_KINDS = ["index", "noindex", "refuse_use", "allow_use", "terms"] as const;

/** The form's fields, as typed. */
export const fieldsSchema = z.object({
  kind: z.enum([...CRAWLER_KINDS, ...SITE_KINDS]),
  whom: z.enum(["named", "everyone", ...CRAWLER_PURPOSES]),
  names: z.string(),
  seconds: z.string(),
  paths: z.string(),
  use: z.enum(USES),
  terms: z.enum(WISHED_TERMS),
});

export type Fields = z.infer<typeof fieldsSchema>;
export type Problem = "no_crawler" | "bad_name" | "bad_seconds" | "bad_path" | "too_long";
export type Slip = { name: string; known: string };

export const EMPTY_FIELDS: Fields = {
  kind: "refuse",
  whom: "named",
  names: "",
  seconds: "10",
  paths: "",
  use: "ai-training",
  terms: "ban",
};

/** What the form asks for, or which field is wrong. `siteId` is for addresses that were pasted whole. */
export function wishOf(fields: Fields, siteId: string, roster: Roster): Wish | Problem {
  const typed = typedWish(fields, siteId, roster);
  return typeof typed === "string" ? typed : (wishSchema.safeParse(tidied(typed, roster)).data ?? "too_long");
}

/** The names that are probably slips. Any name may head a group, so such a wish would be met and do nothing. */
export function slipsIn(wish: Wish, roster: Roster): Slip[] {
  return unknownNames(wish, roster).flatMap(({ name, known }) => (known ? { name, known } : []));
}

function typedWish(fields: Fields, siteId: string, roster: Roster): Wish | Problem {
  const { kind, use, terms } = fields;
  if (kind === "terms") return { terms };
  if (kind === "refuse_use" || kind === "allow_use") return { use, allowed: kind === "allow_use" };

  const paths = readPaths(fields.paths, siteId);
  const where = paths && (paths.length > 0 ? { paths } : {});
  if (kind === "index" || kind === "noindex") return where ? { indexed: kind === "index", ...where } : "bad_path";

  const whom = whomOf(fields, roster);
  if (typeof whom === "string") return whom;
  if (kind !== "slow") return where ? { ...whom, ...where, allowed: kind === "welcome" } : "bad_path";
  const delay = Number(fields.seconds.replace(",", "."));
  return wishSchema.safeParse({ crawlers: [EVERYONE], delay }).success ? { ...whom, delay } : "bad_seconds";
}

type Whom = { crawlers: string[] } | { purpose: (typeof CRAWLER_PURPOSES)[number] };

function whomOf({ whom, names }: Fields, roster: Roster): Whom | Problem {
  if (whom === "everyone") return { crawlers: [EVERYONE] };
  if (whom !== "named") return { purpose: whom };
  // A known crawler's name may hold a space, which its token does not.
  const tokens = readTokens(names.replace(/[^,;]+/g, (name) => roster.named(name.trim())?.token ?? name));
  if (tokens) return { crawlers: tokens };
  return /[^\s,;]/.test(names) ? "bad_name" : "no_crawler";
}

/** A comma or a space is part of a path, unless another path follows it. */
function readPaths(typed: string, siteId: string): string[] | null {
  const paths = typed
    .split(/[,;]?\n|[,;]? (?=\/|https?:)/)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => pathOf(entry, siteId));
  return paths.every((path) => /^\/[^\s#]*$/.test(path)) ? [...new Set(paths)] : null;
}

function pathOf(entry: string, siteId: string): string {
  const url = webUrl(entry);
  if (url && siteIdOf(url) === siteId) return url.replace(/^\w+:\/\/[^/]*/, "");
  return entry.replace(/^\*/, "/*").replaceAll(" ", "%20");
}

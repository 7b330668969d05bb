import { z } from "zod";
import { CRAWLER_PURPOSES, USES } from "../../base/report/vocabulary.ts";

/** In `crawlers`, it stands for every crawler. */
export const EVERYONE = "*";
export const WISHED_TERMS = ["ban", "restricted", "none"] as const;
export const WISH_LIMITS = { bytes: 100_000, wishes: 200, items: 200, paths: 500, pathLength: 2000 } as const;

const name = z
  .string()
  .max(100)
  .regex(/^(\*|\w[\w.-]*( [\w.-]+)*)$/);
const names = z.array(name).min(1).max(WISH_LIMITS.items);
const path = z
  .string()
  .max(WISH_LIMITS.pathLength)
  .regex(/^\/[^\s#]*$/);
const paths = z.array(path).min(1).max(WISH_LIMITS.items).optional().describe("As in robots.txt. By default, “/”.");

const named = { crawlers: names.describe("Names or robots.txt tokens. “*” is every crawler.") };
const byPurpose = {
  purpose: z.enum(CRAWLER_PURPOSES),
  except: names.optional().describe("The crawlers that the wish says nothing about."),
};
const access = { paths, allowed: z.boolean() };
const pace = { delay: z.number().positive().max(86_400).describe("The least gap between requests, in seconds.") };

export const WISH_KINDS = {
  crawlers: z.strictObject({ ...named, ...access }),
  purpose: z.strictObject({ ...byPurpose, ...access }),
  crawlersDelay: z.strictObject({ ...named, ...pace }),
  purposeDelay: z.strictObject({ ...byPurpose, ...pace }),
  indexed: z.strictObject({ indexed: z.boolean(), paths }),
  use: z.strictObject({ use: z.enum(USES), allowed: z.boolean() }),
  terms: z.strictObject({ terms: z.enum(WISHED_TERMS) }),
};

export const wishSchema = z.union(Object.values(WISH_KINDS));

export const wishesFileSchema = z.strictObject({
  site: z.string().min(1).optional().describe("The live site to check."),
  robots: z.string().min(1).optional().describe("A robots.txt file to check, from this file's folder."),
  ignore: z.array(z.string()).optional().describe("The ids of rules whose remarks are left out."),
  wishes: z.array(wishSchema).max(WISH_LIMITS.wishes),
});

export type Wish = z.infer<typeof wishSchema>;
export type WishesFile = z.infer<typeof wishesFileSchema>;

/** A wish about some crawlers. */
export type CrawlerWish = Extract<Wish, { crawlers: unknown } | { purpose: unknown }>;
export type AccessWish = Extract<CrawlerWish, { allowed: boolean }>;
export type DelayWish = Extract<CrawlerWish, { delay: number }>;
export type IndexWish = Extract<Wish, { indexed: boolean }>;
export type UseWish = Extract<Wish, { use: unknown }>;
export type TermsWish = Extract<Wish, { terms: unknown }>;

export function isAccessWish(wish: Wish): wish is AccessWish {
  return "allowed" in wish && !("use" in wish);
}

export function pathsOf(wish: AccessWish | IndexWish): string[] {
  return wish.paths ?? ["/"];
}

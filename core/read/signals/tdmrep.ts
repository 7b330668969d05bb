import { z } from "zod";
import { readJson, validItems } from "../page/json.ts";
import { metaContents } from "../page/outline.ts";
import type { HtmlPage } from "../page/page.ts";
import { normalisePattern } from "../robots/pattern.ts";

export const TDM_FILE = "/.well-known/tdmrep.json";

/** `isReserved` is null for a value other than 0 or 1, which counts as unset. */
export type TdmValue = { isReserved: boolean | null; text: string };
export type TdmRule = TdmValue & { pattern: string };

const ruleSchema = z.object({ location: z.string().min(1), "tdm-reservation": z.unknown() });

/** The well-known file's rules, of which the first that matches counts. Null where it is no list. */
export function readTdmFile(json: string): TdmRule[] | null {
  const items = readJson(json, z.array(z.unknown()));
  if (!items) return null;
  return validItems(items, ruleSchema).map((rule) => ({
    pattern: normalisePattern(rule.location),
    isReserved: reservation(rule["tdm-reservation"]),
    text: JSON.stringify(rule),
  }));
}

/** What a page says itself. Its tag overrides its header. */
export function pageReservation(page: HtmlPage): TdmValue | null {
  const tags = metaContents(page, "tdm-reservation").map((value) => ({
    isReserved: reservation(value),
    text: `<meta name="tdm-reservation" content="${value}">`,
  }));
  const headers = (page.headers["tdm-reservation"]?.split(",") ?? []).map((value) => ({
    isReserved: reservation(value.trim()),
    text: `tdm-reservation: ${value.trim()}`,
  }));
  return [...tags, ...headers].find(({ isReserved }) => isReserved !== null) ?? null;
}

function reservation(value: unknown): boolean | null {
  if (value === 1 || value === "1") return true;
  return value === 0 || value === "0" ? false : null;
}

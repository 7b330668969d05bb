import { ownerOf } from "./link-owner.ts";
import { anchorWordings, isPlaceholder } from "./links.ts";
import type { HtmlPage } from "./page.ts";
import { ANY_TERMS } from "./terms-wording.ts";
import { bestFirst, phrases, qualifiersOf, saysOnly, tellingWords, type Wording } from "./words.ts";

const LEGAL_NOTICE = phrases("legalNotice");

/** The page that names the site's publisher and reserves its rights, where the homepage links one. */
export function findLegalNotice(homepage: HtmlPage): string | null {
  const candidates = anchorWordings(homepage).map(({ anchor, wording }) => ({
    url: anchor.url,
    score: score(wording),
  }));
  const isOwn = (url: string): boolean => ["own", "kin"].includes(ownerOf(url, homepage.url));
  return bestFirst(candidates).find((url) => isOwn(url) && !isPlaceholder(url, homepage)) ?? null;
}

/** "Impressum & Kontakt" counts, and "Imprint your own mug" does not. */
function score({ text, name, host }: Wording): number {
  if (ANY_TERMS.test(text)) return 0;
  const named = LEGAL_NOTICE.exec(text);
  const byText = named !== null && tellingWords(qualifiersOf(named), host).length === 0;
  return (byText ? 2 : 0) + (saysOnly(LEGAL_NOTICE, name) ? 1 : 0);
}

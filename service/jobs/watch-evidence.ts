// Joins the evidence of two audits of one site, for a replay.
import type { Bundle } from "../../core/audit/bundle.ts";
import { webUrl } from "../../core/base/web-url.ts";
import { missingCause } from "../../core/evidence/exchange.ts";
import { savedExchanges } from "../../core/evidence/har/har.ts";
import type { Har, HarEntry } from "../../core/evidence/har/schema.ts";
import { landingIn } from "../../core/evidence/landing.ts";
import { obstacleIn } from "../../core/evidence/obstacle.ts";
import { plainAddress } from "../../core/tools/diff/documents.ts";

/** A replay takes the first answer to each request, and keeps only those that it asked for. */
export function withAnswers({ log }: Har, preferred: HarEntry[], spare: HarEntry[] = []): Har {
  return { log: { ...log, entries: [...preferred, ...log.entries, ...spare] } };
}

/** The answers at these addresses, and the redirects that led to them. */
export function answersOnWayTo(urls: string[], { log: { entries } }: Har): HarEntry[] {
  const wanted = new Set(urls);
  for (const url of wanted) {
    for (const entry of entries) if (targetOf(entry) === url) wanted.add(entry.request.url);
  }
  return entries.filter(({ request }) => wanted.has(request.url));
}

/** Where the homepage's redirects end, and whether a refusal, challenge or login stands there. */
export function homepageOf({ input, har }: Bundle): { url: string; isWalled: boolean } {
  const { url, answer } = landingIn(har, new URL("/", input.url).href);
  return { url, isWalled: answer !== null && obstacleIn(answer)?.kind === "wall" };
}

/**
 * Someone's audit of the site, as the watch would have made it then. It may be of another page, or of the site with
 * “www.”. What it did not fetch is taken from the live audit, so that is no change.
 */
export function borrowedEvidence(borrowed: Har, live: Har): Har {
  const exchanges = savedExchanges(borrowed);
  const sent = borrowed.log.entries.filter((_, index) => exchanges[index] && !missingCause(exchanges[index]));
  const respelt = live.log.entries.flatMap((now) =>
    sent
      .filter(
        (was) => !targetOf(was) && !targetOf(now) && plainAddress(was.request.url) === plainAddress(now.request.url),
      )
      .map((was) => ({ ...was, request: { ...was.request, url: now.request.url } })),
  );
  return withAnswers(live, [...sent, ...respelt]);
}

function targetOf({ request, response: { status, headers } }: HarEntry): string | null {
  const location = headers.find(({ name }) => name.toLowerCase() === "location")?.value;
  return location && status >= 300 && status < 400 ? webUrl(location, request.url) : null;
}

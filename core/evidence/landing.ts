import { Answer } from "./answer.ts";
import { savedExchanges } from "./har/har.ts";
import type { Har } from "./har/schema.ts";
import { ParsedPages } from "./parsed-pages.ts";

/** Where an address's redirects end in saved evidence. `answer` is null where nothing was saved there, or they loop. */
export function landingIn({ log }: Har, start: string): { url: string; answer: Answer | null } {
  const met = new Set<string>();
  let url = start;
  while (!met.has(url)) {
    met.add(url);
    const [exchange] = savedExchanges({
      log: { ...log, entries: log.entries.filter(({ request }) => request.url === url) },
    });
    if (!exchange) break;
    const answer = new Answer(exchange, new ParsedPages());
    if (!answer.redirectsTo) return { url, answer };
    url = answer.redirectsTo;
  }
  return { url, answer: null };
}

import { z } from "zod";
import { readTermsAt } from "../../core/audit/terms-at-url.ts";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { handler } from "../messaging/handler.ts";
import { ownPolicies } from "../storage/policies.ts";
import { paragraphsOf } from "../terms/copy.ts";
import { keepAlive } from "./keep-alive.ts";
import { whileOnline } from "./while-online.ts";

export const termsHandlers = {
  /** Fetches as an audit does: with no cookies, and within robots.txt. */
  "terms.at": handler(z.object({ url: z.url({ protocol: /^https?$/ }) }), ({ url }) =>
    keepAlive(async () => {
      const roster = rosterWith(await ownPolicies());
      const { terms, layout } = await whileOnline(url, (fetch, signal) => readTermsAt(url, roster, { fetch, signal }));
      return { terms, paragraphs: paragraphsOf(layout) };
    }),
  ),
};

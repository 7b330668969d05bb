import { z } from "zod";
import { handler } from "../messaging/handler.ts";
import { answersForAnotherPage } from "../site/page.ts";
import type { Unsaved } from "../site/state.ts";
import { addressSchema } from "./audit-job.ts";
import { replayAt, siteState } from "./site-state.ts";

const siteSchema = addressSchema.extend({ unsaved: z.custom<Unsaved>().transform(checked).optional() });

/** A report's schema takes long to build, and few calls bring a report. */
async function checked(unsaved: unknown): Promise<Unsaved> {
  const { bundleSchema } = await import("../../core/audit/bundle.ts");
  return bundleSchema.extend({ id: z.string() }).parse(unsaved);
}

/** Both answer from what is saved, and send no request. */
export const siteHandlers = {
  "site.state": handler(siteSchema, ({ url, unsaved }) => siteState(url, unsaved)),
  /** What the site's newest evidence says of this exact address. */
  "site.page": handler(siteSchema, async ({ url, unsaved }) => {
    const site = await siteState(url, unsaved);
    const atPage = await replayAt(url, site, unsaved);
    return site.audit && atPage ? answersForAnotherPage(atPage, site.audit.report) : null;
  }),
};

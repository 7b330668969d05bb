import { z } from "zod";
import { bundleSchema } from "../../core/audit/bundle.ts";
import { replay } from "../../core/audit/index.ts";
import { handler } from "../messaging/handler.ts";
import { refusalsBeside, withRefusals } from "../site/firewall.ts";
import { answersForAnotherPage } from "../site/page.ts";
import { siteState } from "../site/state.ts";
import { loadBundle } from "../storage/audits.ts";
import { addressSchema } from "./audit-job.ts";

const siteSchema = addressSchema.extend({ unsaved: bundleSchema.extend({ id: z.string() }).optional() });

/** Both answer from what is saved, and send no request. */
export const siteHandlers = {
  "site.state": handler(siteSchema, ({ url, unsaved }) => siteState(url, unsaved)),
  /** What the site's newest evidence says of this exact address. */
  "site.page": handler(siteSchema, async ({ url, unsaved }) => {
    const { audit, firewall } = await siteState(url, unsaved);
    const bundle = audit && (unsaved ?? (await loadBundle(audit.id)));
    if (!bundle) return null;
    const { input, har } = await withRefusals(bundle, refusalsBeside(audit.id, firewall));
    return answersForAnotherPage((await replay({ ...input, url }, har)).report, audit.report);
  }),
};

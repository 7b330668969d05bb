import { z } from "zod";
import { VERSION } from "../../core/base/version.ts";
import { isGranted } from "../audit/permissions.ts";
import { siteAccess } from "../audit/site-access.ts";
import { handler } from "../messaging/handler.ts";
import { addressSchema, jobSchema } from "./audit-job.ts";
import { cancelSite, currentRun, runAudit } from "./runner.ts";
import { forgetWaitingAudit, startOnGrant, wasRefused } from "./start-on-grant.ts";

export const auditHandlers = {
  "audit.access": handler(addressSchema, async ({ url }) => {
    const access = siteAccess(url);
    const granted = await isGranted(url);
    return { ...access, engine: VERSION, granted, refused: !granted && (await wasRefused(access.pattern)) };
  }),
  "audit.current": handler(addressSchema, (input, caller) => currentRun({ ...input, ...caller })),
  /** Answers when the audit has ended. */
  "audit.run": handler(jobSchema, (input, caller) => runAudit({ ...input, ...caller })),
  /** For the popup as it opens, which would otherwise have to wait for `audit.access` first. */
  "audit.runIfGranted": handler(addressSchema, async (input, caller) => {
    if (await isGranted(input.url)) await runAudit({ ...input, ...caller });
  }),
  "audit.startOnGrant": handler(
    jobSchema.extend({ pattern: z.string(), fromPopup: z.boolean() }),
    ({ pattern, fromPopup, ...input }, caller) => startOnGrant({ job: { ...input, ...caller }, pattern, fromPopup }),
  ),
  "audit.cancel": handler(addressSchema, (input, caller) => {
    cancelSite({ ...input, ...caller });
    return forgetWaitingAudit();
  }),
};

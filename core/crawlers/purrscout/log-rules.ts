import { HOUR } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { excerpt } from "../../base/shorten.ts";
import { jobOfPath } from "../../read/logs/jobs.ts";
import type { Breach, LogRules, Moment } from "../log-rules.ts";
import { isNeverRead } from "./never-read.ts";

const CATALOGUE = /\/(meta\.json|products\.json|wp-json\/wc\/store\/|graphql|promotions)\b|prices-drop|rest_route=/i;
/** Its own pause is unpublished. Within a visit, requests are at most 30 s and one 20 s wait apart. */
const VISIT_ENDED_SECONDS = 60;

function breachOf({ hit, job, previous, askedSeconds }: Moment, slowestPace: number): Breach | null {
  const path = excerpt(hit.path);
  // A store that redirects it to a login wall has chosen that address itself.
  const redirected = previous !== null && previous.status >= 300 && previous.status < 400;
  if (job !== "terms" && !redirected && isNeverRead(hit.path)) {
    return { rule: "purrscout/limits", basis: "stated", said: say("logs_never_reads", { path }) };
  }
  if (job === "robots" || askedSeconds === null || askedSeconds <= slowestPace) return null;
  const said = say("logs_too_slow", { path, seconds: askedSeconds });
  return { rule: "purrscout/too-slow", basis: "stated", said, restsOn: "given-file" };
}

export const inLogs: LogRules = {
  userAgent: /\bPurrScoutBot\b/i,
  jobOf: ({ path }) => (CATALOGUE.test(path) ? "catalogue" : jobOfPath(path)),
  obeysRobots: () => true,
  timing: {
    unpaced: [],
    // It reads the file on every visit, and no visit lasts an hour.
    robotsFirst: { seconds: HOUR, basis: "stated" },
    backoff: { rule: "purrscout/backoff", basis: "stated", statuses: [429, 503], seconds: () => VISIT_ENDED_SECONDS },
  },
  watch: ({ policy }) => ({
    breachOf: (moment) => breachOf(moment, policy.pace?.staysAwayOver?.seconds ?? Number.POSITIVE_INFINITY),
  }),
};

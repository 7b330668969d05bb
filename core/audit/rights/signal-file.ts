import { LIMITS } from "../../base/limits.ts";
import { say } from "../../base/messages/say.ts";
import { decidesAccess } from "../../base/report/robots-state.ts";
import type { Message } from "../../base/report/schema.ts";
import { OWN_TOKEN } from "../../base/version.ts";
import { describeObstacle } from "../../evidence/describe.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { type Arrival, followRedirects, requestFor } from "../../evidence/redirects.ts";

/** Fetches a file that is meant for machines. No person would click it, so robots.txt decides each hop. */
export async function fetchSignalFile(evidence: Evidence, url: string): Promise<Arrival & { problem: Message | null }> {
  let keptOut: Message | null = null;
  const arrival = await followRedirects(requestFor(url), LIMITS.robotsRedirects, async (request) => {
    const robots = await evidence.robotsFor(request.url);
    const unread = decidesAccess(robots) ? null : robots.arrival;
    if (unread?.obstacle) keptOut = describeObstacle(unread.answer, unread.obstacle);
    else if (!robots.file.check(request.url, OWN_TOKEN).allowed) keptOut = say("rights_kept_out", { url: request.url });
    return (keptOut ? evidence.memory : evidence).ask(request);
  });
  const { answer, obstacle } = arrival;
  return { ...arrival, problem: obstacle && (keptOut ?? describeObstacle(answer, obstacle)) };
}

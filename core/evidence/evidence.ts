import { LIMITS } from "../base/limits.ts";
import { OWN_TOKEN } from "../base/version.ts";
import type { Answer } from "./answer.ts";
import type { AuditRequest } from "./exchange.ts";
import { draftRobots, fetchedRobots, isSameFile, type OriginRobots, robotsUrlOf } from "./origin-robots.ts";
import type { Recorder } from "./recorder.ts";
import { type Arrival, followRedirects, requestFor } from "./redirects.ts";

/** The site as all four crawlers share it. */
export interface Evidence {
  /** The same evidence, limited to what is already here. */
  readonly memory: Evidence;
  /** The robots.txt that binds crawlers at this address: the draft, where there is one for its origin. */
  robotsFor(url: string): Promise<OriginRobots>;
  /** One request, sent only after its origin's live robots.txt. */
  ask(request: AuditRequest): Promise<Answer>;
  /** Opens an address as a person who clicks would: through redirects, whatever the crawlers may do. */
  open(url: string): Promise<Arrival>;
  busyAnswerOf(url: string): Answer | undefined;
}

export function createEvidence(recorder: Recorder, draft: { url: string; text: string } | null = null): Evidence {
  const liveFiles = new Map<string, OriginRobots>();
  const draftFile = draft && draftRobots(robotsUrlOf(draft.url), draft.text);

  function view(
    fetchRobots: Evidence["ask"],
    fetchPage: (request: AuditRequest, live: OriginRobots) => Promise<Answer>,
  ): Evidence {
    async function liveRobots(address: string): Promise<OriginRobots> {
      const url = robotsUrlOf(address);
      const robots =
        liveFiles.get(url) ??
        fetchedRobots(url, await followRedirects(requestFor(url), LIMITS.robotsRedirects, fetchRobots));
      if (robots.state !== "unknown") liveFiles.set(url, robots);
      return robots;
    }
    async function robotsFor(address: string): Promise<OriginRobots> {
      if (draftFile?.url === robotsUrlOf(address)) return draftFile;
      const live = await liveRobots(address);
      // Where shop.example redirects its robots.txt to www, the draft replaces the one file that serves both.
      const isDrafted = draftFile && isSameFile(live, await liveRobots(draftFile.url));
      return isDrafted ? { ...draftFile, url: live.url } : live;
    }
    const ask: Evidence["ask"] = async (request) => fetchPage(request, await liveRobots(request.url));
    return {
      get memory(): Evidence {
        return memory;
      },
      ask,
      robotsFor,
      open: (url) => followRedirects(requestFor(url), LIMITS.pageRedirects, ask),
      busyAnswerOf: (url) => recorder.busyAnswerOf(url),
    };
  }

  /** A live group that names wouldread binds the audit in full. */
  async function fetchAsWouldread(request: AuditRequest, { file }: OriginRobots): Promise<Answer> {
    const isNamed = file.names(OWN_TOKEN);
    const own = isNamed ? delaysFor(file, OWN_TOKEN) : [];
    const seconds = Math.max(0, ...own);
    if (isNamed && (!file.check(request.url, OWN_TOKEN).allowed || seconds > LIMITS.ownDelaySeconds))
      return recorder.forgo(request, "wouldread-disallowed");
    const asksForDelay = own.length + delaysFor(file, "*").length > 0;
    return recorder.ask(request, asksForDelay ? { ownMs: seconds * 1000 } : undefined);
  }

  const recall: Evidence["ask"] = async (request) => recorder.recall(request);
  const memory = view(recall, recall);
  return view((request) => recorder.ask(request), fetchAsWouldread);
}

function delaysFor(file: OriginRobots["file"], token: string): number[] {
  return [file.crawlDelay(token), file.requestRate(token)].flatMap((delay) => delay?.seconds ?? []);
}

import { decidesAccess } from "../../base/report/robots-state.ts";
import type { Citation, Message, Rights } from "../../base/report/schema.ts";
import { USES, type Use } from "../../base/report/vocabulary.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { Answer } from "../../evidence/answer.ts";
import { describeObstacle } from "../../evidence/describe.ts";
import type { Evidence } from "../../evidence/evidence.ts";
import { provesAbsence } from "../../evidence/obstacle.ts";
import type { OriginRobots } from "../../evidence/origin-robots.ts";
import type { Arrival } from "../../evidence/redirects.ts";
import { canMatch, normalisePath, samplePath } from "../../read/robots/pattern.ts";
import { CONTENT_SIGNAL, CONTENT_USAGE } from "../../read/signals/preferences.ts";
import type { TermsSurvey } from "../survey/terms.ts";
import { audienceOf } from "./audience.ts";
import type { Reading, Site } from "./channel.ts";
import { readDirectives, readNoAi } from "./directives.ts";
import { readGroups } from "./groups.ts";
import { readPreferenceChannel } from "./preferences.ts";
import { readProse } from "./prose.ts";
import { readRsl } from "./rsl.ts";
import { Position } from "./stance.ts";
import { readTdmRep } from "./tdmrep.ts";

export type RightsSurvey = {
  positions: Record<Use, Position>;
  robots: OriginRobots;
  /** What came in place of TDMRep's file. */
  withoutTdmFile: Citation[];
};

type Start = { url: string; roster: Roster; homepage: Arrival; page: Arrival; pages: Answer[]; terms: TermsSurvey };

/** Reads every channel, and asks each about the pages that were read and about every path that any of them names. */
export async function surveyRights(evidence: Evidence, start: Start): Promise<RightsSurvey> {
  const { roster, pages, homepage, page } = start;
  const robots = await evidence.robotsFor(pages[0]?.url ?? start.url);
  const robotsGaps = decidesAccess(robots) ? [] : gapsAt(robots.arrival);
  const mayExist = page.obstacle && !provesAbsence(page.obstacle);
  const pageGaps = [...gapsAt(homepage), ...(mayExist ? gapsAt(page) : [])];
  const site: Site = { evidence, roster, robots, pages, robotsGaps, pageGaps };

  const tdmRep = await readTdmRep(site);
  const readings: Reading[] = [
    ...(await readProse(site, start.terms)),
    readGroups(site),
    readPreferenceChannel(CONTENT_SIGNAL, site),
    readPreferenceChannel(CONTENT_USAGE, site),
    tdmRep,
    await readRsl(site),
    readNoAi(site),
    readDirectives(site),
  ];
  const patterns = ["/", ...readings.flatMap(({ patterns = [] }) => patterns.filter(canMatch))];
  const paths = new Set([...pages.map(({ url }) => normalisePath(url)), ...patterns.map((one) => samplePath(one))]);
  const said = [...paths].map((path) =>
    readings.flatMap(({ channel, at }) => at(path).map((saying) => ({ ...saying, channel, path }))),
  );
  const names = (use: Use): string[] => audienceOf(use, roster).map(({ name }) => name);
  const positions = byUse((use) => new Position(use, names(use), readings, said));
  return { positions, robots, withoutTdmFile: tdmRep.answered };
}

export function reportRights({ positions }: RightsSurvey): Rights {
  return byUse((use) => positions[use].right);
}

function byUse<Value>(make: (use: Use) => Value): Record<Use, Value> {
  return Object.fromEntries(USES.map((use) => [use, make(use)])) as Record<Use, Value>;
}

function gapsAt(arrival: Arrival | null): Message[] {
  return arrival?.obstacle ? [describeObstacle(arrival.answer, arrival.obstacle)] : [];
}

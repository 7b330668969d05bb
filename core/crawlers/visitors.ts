import type { Visit } from "../base/report/schema.ts";
import type { CrawlerName } from "../base/report/vocabulary.ts";
import { ageTechPrismReader } from "./agetech/index.ts";
import { applebot } from "./applebot/index.ts";
import { appWatchBot } from "./appwatch/index.ts";
import { purrScoutBot } from "./purrscout/index.ts";
import { type Assignment, Trip } from "./visit/trip.ts";
import type { Visitor } from "./visitor.ts";

export const VISITORS: Record<CrawlerName, Visitor> = {
  AppWatchBot: appWatchBot,
  PurrScoutBot: purrScoutBot,
  AgeTechPrismReader: ageTechPrismReader,
  Applebot: applebot,
};

/** By how little of a site each needs for its verdict. */
export const SOONEST_SETTLED: CrawlerName[] = ["Applebot", "PurrScoutBot", "AppWatchBot", "AgeTechPrismReader"];

export function visitAs(name: CrawlerName, assignment: Assignment): Promise<Visit> {
  return VISITORS[name].visit(new Trip(assignment.roster.four[name], assignment, VISITORS[name]));
}

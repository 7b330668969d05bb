import { say } from "../../base/messages/say.ts";
import { isSearchEngine } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { coversSite, samplePath } from "../../read/robots/pattern.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { atLine, type Diagnostic } from "./diagnostic.ts";

/** A staging site's file, which is often published by mistake. One that lets a search engine in was meant. */
export function lintClosed(file: RobotsFile, { all }: Roster): Diagnostic[] {
  const ban = file.match(samplePath("/"), "*");
  if (!ban || ban.allow || !coversSite(ban.pattern)) return [];
  const isMeant = all.some((crawler) => isSearchEngine(crawler) && crawler.decide(file, "/").allowed);
  const said = say(isMeant ? "lint_closed_to_others" : "lint_closed_to_all");
  return [{ ...atLine(ban.line, "robots/closed-to-all", isMeant ? "note" : "warning", said), agents: ["*"] }];
}

import { isSameSite } from "../../base/address.ts";
import { say } from "../../base/messages/say.ts";
import type { Intent } from "../../base/report/intent.ts";
import type { Report } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import { shortList } from "../../base/shorten.ts";
import { adviceOnAppleAnswers } from "../../crawlers/applebot/index.ts";
import { caveatOn } from "../../crawlers/policy/caveat.ts";
import { type Crawler, isControlToken, isSearchEngine } from "../../crawlers/policy/crawler.ts";
import type { Roster } from "../../crawlers/roster.ts";
import { type Advice, advice } from "../../crawlers/visitor.ts";
import { VISITORS } from "../../crawlers/visitors.ts";
import type { RobotsFile } from "../../read/robots/robots-file.ts";
import { allows } from "./answers.ts";
import { byPurpose } from "./goals.ts";

/** `report` and `file` are the draft's. */
export function adviceOn(intent: Intent, report: Report, file: RobotsFile, roster: Roster): Advice[] {
  const site = report.site.name;
  switch (intent.kind) {
    case "no-apple-training":
      return [adviceOnAppleAnswers(roster, file)];
    case "no-training":
      return [
        adviceOnAppleAnswers(roster, file),
        ...onPurpose(byPurpose(intent, roster), file),
        ...onAssistants(roster, file),
      ];
    case "block-purpose":
      return onPurpose(byPurpose(intent, roster), file);
    case "block":
      return onBlock(roster.forToken(intent.agent), site, { isWhole: !intent.paths });
    case "slow": {
      const { name, page } = roster.forToken(intent.agent);
      const own = isOneOfFour(name) && VISITORS[name].adviceOnDelay?.(site, intent.seconds);
      return own ? [{ ...own, link: page }] : [];
    }
    case "reserve":
      return [advice(say("fix_advice_signals"))];
    default:
      return [];
  }
}

function onBlock(crawler: Crawler, site: string, { isWhole }: { isWhole: boolean }): Advice[] {
  const { name, page: link, policy } = crawler;
  if (isOneOfFour(name)) return isWhole ? [{ ...VISITORS[name].adviceOnBlock(site), link }] : [];
  const caveat = caveatOn(crawler);
  const optOut =
    policy.obedience.obeys !== "yes" &&
    policy.optOut &&
    say("fix_advice_opt_out", { operator: policy.operator, at: policy.optOut.at });
  const search = isSearchEngine(crawler) && isWhole && say("fix_advice_search_engine", { crawler: name });
  return [caveat, search, optOut].flatMap((message) => (message ? advice(message, { link }) : []));
}

function onPurpose({ blocked, spared }: ReturnType<typeof byPurpose>, file: RobotsFile): Advice[] {
  const names = (crawlers: Crawler[]): string => crawlers.map(({ name }) => name).join(", ");
  const stillIn = spared.filter((crawler) => allows(file, crawler, "/$"));
  const engines = stillIn.filter(isSearchEngine);
  const unbound = blocked.filter(({ policy }) => policy.obedience.obeys !== "yes");
  const costly = blocked.filter((crawler) => isControlToken(crawler) && crawler.purposes.length > 1);
  return [
    ...stillIn
      .filter((crawler) => !isSearchEngine(crawler))
      .map(({ name, page }) => advice(say("fix_advice_spared", { token: name }), { link: page })),
    ...(engines.length > 0 ? [advice(say("fix_advice_engines_spared", { agents: names(engines) }))] : []),
    ...(unbound.length > 0 ? [advice(say("fix_advice_may_ignore", { agents: names(unbound) }))] : []),
    ...costly.flatMap((crawler) => onBlock(crawler, "", { isWhole: false })),
  ];
}

function onAssistants({ all }: Roster, file: RobotsFile): Advice[] {
  const refused = all
    .filter(({ policy: { purpose } }) => purpose.main === "assistant" || purpose.main === "ai-search")
    .filter((crawler) => !allows(file, crawler, "/$"))
    .map(({ name }) => name);
  return refused.length > 0 ? [advice(say("fix_advice_assistants_refused", { agents: shortList(refused) }))] : [];
}

/** Lines of the draft that nobody asked for, and limits of the file's reach. `others` are not what the fix is about. */
export function notesOnDraft(before: RobotsFile, after: RobotsFile, report: Report, others: Crawler[]): Advice[] {
  const newlyNamed = others.filter(({ token }) => after.names(token) && !before.names(token));
  const { url } = report.robots;
  const otherFiles = Object.values(report.crawlers)
    .flatMap(({ requests }) => requests.filter(({ purpose }) => purpose === "robots").map((request) => request.url))
    .filter((other) => other !== url && new URL(other).pathname === "/robots.txt" && isSameSite(other, url));
  return [
    ...newlyNamed.map(({ name }) => say("fix_note_shielded", { agent: name })),
    ...(hasNewStars(before, after) ? [say("fix_note_stars")] : []),
    ...(after.text.includes("\uFFFD") ? [say("fix_note_not_utf8")] : []),
    ...[...new Set(otherFiles)].map((other) => say("fix_note_other_file", { url: other })),
  ].map((message) => advice(message));
}

function hasNewStars(before: RobotsFile, after: RobotsFile): boolean {
  const known = new Set(before.records.map(({ value }) => value));
  return after.records.some(({ value }) => value.endsWith("**") && !known.has(value));
}

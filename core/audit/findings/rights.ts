import { asReason, underscored } from "../../base/messages/fill.ts";
import { say } from "../../base/messages/say.ts";
import { answersIn, isReading } from "../../base/report/answers.ts";
import type { Citation, Finding, Message } from "../../base/report/schema.ts";
import { type Channel, isProse, RESERVABLE_USES, type Use } from "../../base/report/vocabulary.ts";
import { servesAnswers } from "../../crawlers/policy/caveat.ts";
import { citeLine } from "../../evidence/origin-robots.ts";
import { normalisePath } from "../../read/robots/pattern.ts";
import { reaches } from "../rights/channel.ts";
import { snippetsFor } from "../rights/refusal.ts";
import { type Position, type Said, shortened } from "../rights/stance.ts";
import { type Audited, finding, type Remedy } from "./finding.ts";

const CITED_OF_SIDE = 3;
const RESERVING: Channel[] = ["content-signal", "content-usage", "tdmrep"];

const isRefusal = ({ says }: Said): boolean => says === "no";
const isForMachines = ({ channel }: Said): boolean => !isProse(channel);
const isInProse = ({ channel }: Said): boolean => isProse(channel);

export function rightsConflict(audited: Audited): Finding[] {
  return Object.values(audited.survey.positions).flatMap((position) => {
    const clashing = position.contradictions;
    if (clashing.length === 0) return [];
    const { use, audience } = position;
    const [refusals, permissions] = [clashing.filter(isRefusal), clashing.filter(({ says }) => says === "yes")];
    const readers = stillReading(audited, refusedBy(refusals, audience));
    const invited = permissions.flatMap(({ channel, crawlers = [] }) => (channel === "robots-group" ? crawlers : []));
    // To leave search, or to widen a refusal that names pages or crawlers, is more than the site has said.
    const blocked = use === "search" ? [] : invited.filter((name) => position.isRefusedTo([name]));
    const reserved = position.isRefusedTo(audience, ({ crawlers }) => !crawlers) ? [use] : [];
    const fix = fixFor(audited, reserved, blocked);
    return finding({
      rule: "rights/conflict",
      severity: "warning",
      said: withReaders(say("finding_conflict", asReason(say(`rights_use_${underscored(use)}`))), readers),
      subject: use,
      crawlers: readers,
      evidence: [...cited(refusals), ...cited(permissions)],
      advice: say(fix.snippets ? "finding_conflictFix" : "finding_conflictChoose"),
      ...fix,
    });
  });
}

export function proseOnly(audited: Audited): Finding[] {
  const { positions, robots, withoutTdmFile } = audited.survey;
  const open = [positions["ai-training"], positions.mining].filter((position) => untold(position).length > 0);
  const [first, second] = open;
  if (!first) return [];
  const readers = stillReading(audited, open.flatMap(untold));
  // Mining takes in price bots too, and a shop may well want those.
  const blocked = first.use === "ai-training" ? stillReading(audited, untold(first)) : [];
  const reserved = open.filter((position) => position.isRefusedTo(position.audience, isInProse)).map(({ use }) => use);
  const refusals = open.flatMap(({ said }) => said.filter(isRefusal));
  const what = say(`finding_prose_${second ? "both" : first.use === "mining" ? "mining" : "training"}`);
  const [reader] = readers;
  const letsIn = reader ? audited.roster.forToken(reader).decide(robots.file, "/").line : null;
  return [
    finding({
      rule: "rights/prose-only",
      severity: "warning",
      said: withReaders(
        say(refusals.some(isForMachines) ? "finding_proseMostly" : "finding_proseOnly", asReason(what)),
        readers,
      ),
      crawlers: readers,
      evidence: [...cited(refusals.filter(isInProse)), ...citeLine(robots, letsIn).map(shortened), ...withoutTdmFile],
      advice: say("finding_proseOnlyFix"),
      ...fixFor(audited, reserved, blocked),
    }),
  ];
}

export function miningReserved(audited: Audited): Finding[] {
  const { positions } = audited.survey;
  const isSignal = (said: Said): boolean => isRefusal(said) && RESERVING.includes(said.channel);
  const paths = audited.pages.map(({ url }) => normalisePath(url));
  const signals = Object.values(positions)
    .flatMap(({ said }) => said.filter(isSignal))
    .filter(({ evidence, path }) => evidence.kind === "robots-line" || paths.includes(path));
  if (signals.length === 0) return [];
  const training = positions["ai-training"];
  const refused = training.audience.filter((name) => training.isRefusedTo([name], isSignal));
  const crawlers = stillReading(audited, refused)
    .map((name) => audited.roster.forToken(name))
    .filter((crawler) => !servesAnswers(crawler));
  const names = crawlers.map(({ name }) => name).join(", ");
  return [
    finding({
      rule: "signals/tdm-reserved",
      severity: "note",
      said: say("finding_tdmReserved"),
      crawlers: [],
      evidence: cited(signals, 2 * CITED_OF_SIDE),
      advice: names ? say("finding_tdmReservedBlock", { crawlers: names }) : undefined,
      intents: crawlers.map(({ token }) => ({ kind: "block", agent: token })),
    }),
  ];
}

/** The crawlers that prose refuses and no signal does. None where a signal contradicts it, or may have gone unseen. */
function untold(position: Position): string[] {
  if (position.hasUnreadSignal || position.contradictions.length > 0) return [];
  const refused = refusedBy(position.said.filter(isRefusal).filter(isInProse), position.audience);
  return refused.filter((name) => !position.isRefusedTo([name], isForMachines));
}

function refusedBy(refusals: Said[], audience: string[]): string[] {
  return audience.filter((name) => refusals.some((refusal) => reaches(refusal, name)));
}

function stillReading(audited: Audited, names: string[]): string[] {
  const answers = answersIn(audited);
  return [...new Set(names)].filter((name) => isReading(answers.get(name)?.verdict));
}

function withReaders(said: Message, readers: string[]): Message {
  return readers.length > 0 ? say("finding_readOn", { ...asReason(said), crawlers: readers.join(", ") }) : said;
}

function cited(statements: Said[], most: number = CITED_OF_SIDE): Citation[] {
  const distinct = <Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] => [
    ...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values(),
  ];
  const first = distinct(statements, ({ evidence }) => evidence).slice(0, most);
  const citations = first.flatMap(({ heading, evidence }) => (heading ? [heading, evidence] : evidence));
  return distinct(citations, (citation) => citation).map(shortened);
}

function fixFor({ roster, rights, survey }: Audited, uses: Use[], blocked: string[]): Remedy {
  const reserves = RESERVABLE_USES.filter((use) => uses.includes(use));
  const tokens = [...new Set(blocked)].map((name) => roster.forToken(name).token);
  const snippets = snippetsFor(reserves, tokens, rights, survey.robots.url);
  return {
    intents: tokens.map((agent) => ({ kind: "block", agent })),
    ...(reserves.length > 0 && { reserves }),
    ...(snippets.length > 0 && { snippets }),
  };
}

import { say } from "../../base/messages/say.ts";
import type { Citation, Message, Report, Right, Statement } from "../../base/report/schema.ts";
import { USES } from "../../base/report/vocabulary.ts";
import { Answer } from "../../evidence/answer.ts";
import { describeObstacle } from "../../evidence/describe.ts";
import { savedExchanges } from "../../evidence/har/har.ts";
import type { Har } from "../../evidence/har/schema.ts";
import { obstacleIn } from "../../evidence/obstacle.ts";
import { ParsedPages } from "../../evidence/parsed-pages.ts";
import { plainAddress, whyUnseen } from "./documents.ts";
import type { Difference } from "./schema.ts";

const MOST_STATEMENTS = 3;

/** A stance that changed. Where an audit could not read the place in which the other found a statement, its stance is unknown. */
export function diffRights(earlier: Report, later: Report): Difference[] {
  return USES.flatMap((use): Difference | [] => {
    const [was, now] = [earlier.rights?.[use], later.rights?.[use]];
    if (!was || !now || was.stance === now.stance) return [];
    const [lost, found] = [whyUnheard(was, now, earlier, later), whyUnheard(now, was, later, earlier)];
    const change = { use, before: found ? "unknown" : was.stance, after: lost ? "unknown" : now.stance } as const;
    if (change.before === change.after) return [];
    const reason = lost ?? (now.stance === "unknown" ? now.unread?.[0] : undefined);
    const [added, removed] = [onlyIn(now, was), lost ? [] : onlyIn(was, now)];
    const why = reason && { reason: { key: reason.key, values: reason.values, message: reason.message } };
    return { kind: "right", ...change, added, removed, ...why, ...say("diff_right", change) };
  });
}

function whyUnheard(own: Right, other: Right, ownReport: Report, otherReport: Report): Message | undefined {
  const [reason] = missingFrom(other, own.statements).flatMap(({ channel, evidence }) => {
    if (channel === "terms") return whyUnseen(evidence.url, ownReport.terms, otherReport.terms) ?? [];
    return other.unread?.find((gap) => gap.channel === channel) ?? [];
  });
  return reason;
}

function missingFrom(right: Right, statements: Statement[]): Statement[] {
  const identity = ({ channel, says, evidence }: Statement): string =>
    `${channel} ${says} ${"quote" in evidence ? evidence.quote : "text" in evidence ? evidence.text : evidence.url}`;
  const known = new Set(right.statements.map(identity));
  return statements.filter((statement) => !known.has(identity(statement)));
}

/** The evidence that only one stance rests on. Clauses of the terms are listed as changes of their own. */
function onlyIn(own: Right, other: Right): Citation[] {
  const statements = missingFrom(other, own.statements).filter(({ channel }) => channel !== "terms");
  return statements.slice(0, MOST_STATEMENTS).map(({ evidence }) => evidence);
}

/** A report takes a legal notice that is gone for one that says nothing. Beside an audit that quoted it, it is unread. */
export function withLostNotice(report: Report, har: Har, { rights: quoted }: Report): Report {
  const noticeIn = (rights: Report["rights"]): string | undefined =>
    Object.values(rights ?? {})
      .flatMap(({ statements }) => statements)
      .find(({ channel }) => channel === "legal-notice")?.evidence.url;
  const url = noticeIn(quoted);
  if (!url || !report.rights || noticeIn(report.rights)) return report;
  const answers = savedExchanges(har)
    .filter(({ request }) => plainAddress(request.url) === plainAddress(url))
    .map((exchange) => new Answer(exchange, new ParsedPages()));
  const answer = answers.find(({ redirectsTo }) => !redirectsTo);
  const obstacle = answer && obstacleIn(answer);
  if (answer && !obstacle) return report;
  const gap = answer && obstacle ? describeObstacle(answer, obstacle) : say("diff_not_saved", { url });
  const rights = { ...report.rights };
  for (const use of USES)
    rights[use] = { ...rights[use], unread: [...(rights[use].unread ?? []), { channel: "legal-notice", ...gap }] };
  return { ...report, rights };
}

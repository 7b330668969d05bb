import type { Finding, Message, Report } from "../../base/report/schema.ts";
import { isOneOfFour } from "../../base/report/vocabulary.ts";
import type { Roster } from "../../crawlers/roster.ts";
import type { Answer } from "../../evidence/answer.ts";
import type { Gap } from "../../evidence/describe.ts";
import type { OriginRobots } from "../../evidence/origin-robots.ts";
import type { Arrival } from "../../evidence/redirects.ts";
import type { AuditInput } from "../input.ts";
import type { RightsSurvey } from "../rights/index.ts";
import type { Probe } from "../survey/probes.ts";

/** All that a finding may draw on. */
export type Audited = Required<Pick<Report, "site" | "terms" | "crawlers" | "agents" | "rights">> & {
  /** The robots.txt of every origin that a crawler meets, the audited origin's first. */
  robots: OriginRobots[];
  input: AuditInput;
  roster: Roster;
  homepage: Arrival;
  /** The audited address. */
  page: Arrival;
  /** Those of the two that were read, each once. */
  pages: Answer[];
  /** Every answer, but for the firewall check's. */
  answers: Answer[];
  termsGaps: Gap[];
  probes: Probe[];
  survey: RightsSurvey;
};

export type FindingRule = (audited: Audited) => Finding[];

/** What a fix comes to beside its sentence. */
export type Remedy = Omit<NonNullable<Finding["fix"]>, keyof Message>;

type Parts = Pick<Finding, "rule" | "severity" | "evidence"> &
  Partial<Remedy> & {
    /** Any crawlers, by name. */
    crawlers: string[];
    said: Message;
    /** Tells it from other findings of its rule. It holds no line number, so that it outlives edits elsewhere. */
    subject?: string;
    advice?: Message;
  };

export function finding({
  rule,
  severity,
  crawlers,
  evidence,
  said,
  subject,
  advice,
  intents = [],
  ...remedy
}: Parts): Finding {
  const id = subject ? `${rule}:${subject}` : rule;
  const agents = crawlers.filter((name) => !isOneOfFour(name));
  const concerned = { crawlers: crawlers.filter(isOneOfFour), ...(agents.length > 0 && { agents }) };
  return {
    id,
    rule,
    severity,
    ...said,
    ...concerned,
    evidence,
    fix: advice ? { ...advice, intents, ...remedy } : null,
  };
}

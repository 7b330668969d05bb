import type { Message } from "../base/report/schema.ts";
import type { Basis } from "../base/report/vocabulary.ts";
import type { Hit } from "../read/logs/hit.ts";
import type { Job } from "../read/logs/jobs.ts";
import type { Crawler } from "./policy/crawler.ts";

export type Breach = {
  rule: string;
  basis: Basis;
  said: Message;
  robotsLine?: number | null;
  /** What must hold, beside the line itself, for the accusation to stand. */
  restsOn?: "given-file" | "whole-log";
};

/** A request, and what stands around it on the same host. */
export type Moment = {
  hit: Hit;
  job: Job;
  previous: Hit | null;
  /** The gap that the given robots.txt asks for, or null where the file does not bind this request. */
  askedSeconds: number | null;
};

/** What a log can show of one crawler, beyond what its policy file says. */
export type LogRules = {
  userAgent: RegExp;
  /** `following` holds the next few requests. */
  jobOf(hit: Hit, following: Hit[]): Job;
  /** Whether robots.txt governs the request. */
  obeysRobots(hit: Hit, job: Job): boolean;
  /** Absent where the policy promises nothing about times. */
  timing?: {
    unpaced: Job[];
    /** Where it is not the basis that its policy gives for its pace. */
    paceBasis?: Basis;
    /** How recently it must have read robots.txt. */
    robotsFirst?: { seconds: number; basis: Basis };
    backoff?: { rule: string; basis: Basis; statuses: number[]; seconds(failuresInARow: number): number };
  };
  /** Its rules of its own, for one host. They may remember earlier requests. */
  watch?(crawler: Crawler): {
    breachOf(moment: Moment): Breach | null;
    /** Whether the request may be one that the policy leaves unpaced, although its job is paced. */
    excusesPace?(moment: Moment): boolean;
  };
};

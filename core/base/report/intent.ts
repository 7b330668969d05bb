import { z } from "zod";
import { CRAWLER_PURPOSES, RESERVABLE_USES, type ReservableUse } from "./vocabulary.ts";

const agent = z.string().regex(/^(\*|[\w.-]+)$/);
const paths = z.array(z.string().regex(/^\/[^\s#]*$/)).min(1);
const line = z.number().int().positive();

/** The kinds that a report may hold. Released readers refuse any other. */
export const findingIntentSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("block"), agent, paths: paths.optional() }),
  z.object({ kind: z.literal("allow"), agent, paths: paths.optional() }),
  z.object({ kind: z.literal("slow"), agent, seconds: z.number().positive() }),
  z.object({ kind: z.literal("no-apple-training"), paths: paths.optional() }),
  z.object({ kind: z.literal("no-training"), paths: paths.optional() }).describe("Assistants stay welcome."),
  z.object({ kind: z.literal("name"), agent }).describe("Give the agent a group that spells out today's rules."),
  z.object({ kind: z.literal("keep-general-rules"), agent }).describe("Copy the * rules into the agent's group."),
  z.object({ kind: z.literal("end-group"), line }).describe("Stop the group at this line from running on."),
  z.object({ kind: z.literal("remove-line"), line }),
]);

/** What an owner wants from robots.txt. Without `paths`, an intent covers the whole site. */
export const intentSchema = z.discriminatedUnion("kind", [
  ...findingIntentSchema.options,
  z.object({ kind: z.literal("block-purpose"), purpose: z.enum(CRAWLER_PURPOSES), paths: paths.optional() }),
  z.object({ kind: z.literal("reserve"), use: z.enum(RESERVABLE_USES) }).describe("Refuse a use by a signal."),
]);

export type FindingIntent = z.infer<typeof findingIntentSchema>;
export type Intent = z.infer<typeof intentSchema>;

/** All that a finding's fix asks for. */
export function intentsOfFix(fix: { intents: FindingIntent[]; reserves?: ReservableUse[] }): Intent[] {
  return [...fix.intents, ...(fix.reserves ?? []).map((use): Intent => ({ kind: "reserve", use }))];
}

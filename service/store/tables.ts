import type { ColumnType, Generated, JSONColumnType, Kysely } from "kysely";
import type { Review } from "../../core/audit/bundle.ts";
import type { Message, Report } from "../../core/base/report/schema.ts";
import type { Stance, Use } from "../../core/base/report/vocabulary.ts";
import type { Difference } from "../../core/tools/diff/schema.ts";
import type {
  AuditStatus,
  AuditSummary,
  Change,
  FindingSubject,
  Role,
  SiteChange,
} from "../../core/tools/sync/schema.ts";
import type { Removal, SiteDecisions } from "../../core/tools/sync/site-schema.ts";
import type { Wish } from "../../core/tools/wishes/schema.ts";
import type { Task } from "./queue.ts";

/** A place in a workspace's order of writes. One driver reads a bigint as a string. */
type Position = ColumnType<number | string, number, number>;
type NullableJson<Value> = ColumnType<Value | null, string | null | undefined, string | null>;

/** What never changes about an audit. */
export type AuditFacts = Pick<AuditSummary, "url" | "site" | "auditedAt" | "engine" | "verdicts" | "agents" | "terms">;

/** A person's last word on a target. `author` names the token that sent it, which may have passed it on for them. */
export type StoredDecision = {
  author: string;
  review: (Review & { reviewer: string }) | SiteDecisions["withdrawn"][number];
};

/** What the front page shows of a report. A report of an early release has no stances. */
export type Outline = { terms: Message; stances?: Record<Use, Stance>; caveats: Message[] };

export type Tables = {
  workspaces: { id: Generated<string>; name: string; last_position: Generated<number | string> };
  tokens: {
    id: Generated<string>;
    workspace_id: string;
    name: string;
    role: Role;
    hash: string;
    from_environment: Generated<boolean>;
    created_at: Generated<Date>;
    revoked_at: Date | null;
  };
  sessions: { hash: string; token_id: string; ends_at: Date };
  audits: {
    id: Generated<string>;
    workspace_id: string;
    position: Position;
    /** The latest position that its sender knew. A removal after that one is not undone by it. */
    sent_knowing: Position;
    digest: string;
    /** The registrable domain. */
    site: string;
    site_id: string;
    status: AuditStatus;
    uploaded_by: string | null;
    facts: JSONColumnType<AuditFacts>;
    outline: NullableJson<Outline>;
    differences: JSONColumnType<Difference[], string | undefined>;
    problem: NullableJson<Message>;
    received_at: Generated<Date>;
    checked_at: Date | null;
  };
  audit_contents: {
    audit_id: string;
    /** The gzipped JSON of the bundle without its reviews. */
    bundle: Uint8Array;
    report: JSONColumnType<Report>;
  };
  site_decisions: { workspace_id: string; site_id: string; decisions: JSONColumnType<StoredDecision[]> };
  findings: {
    workspace_id: string;
    position: Position;
    ordinal: number;
    audit_id: string;
    site: string;
    status: AuditStatus;
    crawlers: string[];
    subject: JSONColumnType<FindingSubject>;
  };
  changes: {
    workspace_id: string;
    position: Position;
    /** A blank row tells nothing. It stays, since a client that knows a position without a row has seen a restore. */
    kind: Change["kind"] | "blank";
    audit_id: string | null;
    site_id: string | null;
    site_change: NullableJson<SiteChange>;
  };
  removals: { workspace_id: string; kind: Removal["kind"]; id: string; position: Position; announced: Position };
  shares: {
    id: Generated<string>;
    hash: string;
    audit_id: string;
    token_id: string | null;
    created_at: Date | null;
    expires_at: Date | null;
  };
  watches: {
    id: Generated<string>;
    workspace_id: string;
    url: string;
    site_id: string;
    every_hours: number;
    next_at: Generated<Date>;
    checked_at: Date | null;
    audit_id: string | null;
    problem: NullableJson<Message>;
    wishes: JSONColumnType<Wish[], string | undefined>;
    unmet_wishes: JSONColumnType<Wish[], string | undefined>;
    /** Set while a run is queued or under way. */
    queued_at: Date | null;
  };
  watch_baselines: { watch_id: string; known: Uint8Array; walled: Uint8Array | null; is_borrowed: boolean };
  webhooks: {
    id: Generated<string>;
    workspace_id: string;
    url: string;
    secret: string;
    created_at: Generated<Date>;
    tried_at: Date | null;
    delivered_at: Date | null;
    problem: NullableJson<Message>;
  };
  webhook_deliveries: { id: Generated<string>; webhook_id: string; body: string };
  rate_windows: { token_id: string; bucket: string; ends_at: Date; count: number };
  due_jobs: {
    lease: Generated<string>;
    place: Generated<string>;
    workspace_id: string;
    priority: number;
    task: JSONColumnType<Task>;
    starts: number;
    held_until: Generated<Date>;
  };
  site_turns: { site: string; free_at: Date };
};

export type Database = Kysely<Tables>;

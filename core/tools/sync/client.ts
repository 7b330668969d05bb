import { z } from "zod";
import { type Bundle, bundleSchema, type Review } from "../../audit/bundle.ts";
import { Connection, type SyncOptions, WAIT_SECONDS } from "./connection.ts";
import * as wire from "./schema.ts";
import * as sites from "./site-schema.ts";
import { type NewWebhook, newWebhookSchema, type Webhook, webhookListSchema } from "./webhook-schema.ts";

const NOTHING = z.undefined();

/**
 * One workspace of a sync service. A call that fails throws `SyncError`.
 * After a lost reply, any call but those that make a token, workspace, link or webhook is safe to repeat.
 */
export class SyncClient {
  readonly #connection: Connection;

  /** Throws `InputError` for an address or token that cannot be one. */
  constructor(options: SyncOptions) {
    this.#connection = new Connection(options);
  }

  info(): Promise<wire.ServerInfo> {
    return this.#connection.call("GET", "v1/info", wire.serverInfoSchema, undefined, WAIT_SECONDS.greeting);
  }

  /**
   * The same audit again keeps its id, and its reviews are merged.
   * With `since`, the latest position that the sender knew, an audit that was deleted after it is refused with 410.
   */
  upload(bundle: Bundle, since?: string): Promise<wire.AuditSummary> {
    return this.#connection.call(
      "POST",
      `v1/audits${queryOf({ since })}`,
      wire.auditSummarySchema,
      bundle,
      WAIT_SECONDS.long,
    );
  }

  audit(id: string): Promise<wire.AuditDetail> {
    return this.#connection.call("GET", pathOf("audits", id), wire.auditDetailSchema);
  }

  /** The bundle as it was uploaded, with everyone's reviews. */
  bundle(id: string): Promise<Bundle> {
    return this.#connection.call("GET", `${pathOf("audits", id)}/bundle`, bundleSchema, undefined, WAIT_SECONDS.long);
  }

  /** Gives everyone's reviews of the audit's site, these among them. */
  async review(id: string, reviews: Review[]): Promise<Review[]> {
    const path = `${pathOf("audits", id)}/reviews`;
    return (await this.#connection.call("POST", path, wire.reviewListSchema, { reviews })).reviews;
  }

  decide(siteId: string, sent: Partial<sites.SentDecisions>): Promise<sites.SiteDecisions> {
    return this.#connection.call("POST", `${pathOf("sites", siteId)}/reviews`, sites.siteDecisionsSchema, sent);
  }

  /** Asks the service to audit the live site again. */
  recheck(id: string): Promise<wire.AuditSummary> {
    return this.#connection.call("POST", `${pathOf("audits", id)}/recheck`, wire.auditSummarySchema);
  }

  deleteAudit(id: string): Promise<void> {
    return this.#connection.call("DELETE", pathOf("audits", id), NOTHING);
  }

  /** With no cursor, from the workspace's beginning. Call again with the page's cursor while it has `more`. */
  changes(cursor?: string, seen: string[] = []): Promise<wire.ChangePage> {
    return this.#connection.call("GET", `v1/changes${queryOf({ cursor, seen: seen.join() })}`, wire.changePageSchema);
  }

  /** Removes again what a restored backup brought back. */
  repair(removals: sites.Removal[]): Promise<void> {
    return this.#connection.call("POST", "v1/repairs", NOTHING, { removals });
  }

  async links(): Promise<sites.Link[]> {
    return (await this.#connection.call("GET", "v1/links", sites.linkListSchema)).links;
  }

  /** With null for `days`, it never expires. */
  async createLink(auditId: string, days?: number | null): Promise<sites.Link & { url: string }> {
    const { path, ...link } = await this.#connection.call("POST", "v1/links", sites.newLinkSchema, { auditId, days });
    return { ...link, url: this.#connection.server + path.slice(1) };
  }

  revokeLink(id: string): Promise<void> {
    return this.#connection.call("DELETE", pathOf("links", id), NOTHING);
  }

  /** Gives those that it revoked. */
  async revokeLinks(siteId: string): Promise<sites.Link[]> {
    return (await this.#connection.call("DELETE", `${pathOf("sites", siteId)}/links`, sites.linkListSchema)).links;
  }

  /** A link that never expires, by the route that every release has. */
  async share(id: string): Promise<string> {
    const { path } = await this.#connection.call("POST", `${pathOf("audits", id)}/share`, sites.shareLinkSchema);
    return this.#connection.server + path.slice(1);
  }

  /** Revokes every link of the audit's site, by the route that every release has. */
  unshare(id: string): Promise<void> {
    return this.#connection.call("DELETE", `${pathOf("audits", id)}/share`, NOTHING);
  }

  async watches(): Promise<wire.Watch[]> {
    return (await this.#connection.call("GET", "v1/watches", wire.watchListSchema)).watches;
  }

  /** Watching an address again sets how often, and its wishes where they are given. */
  watch(url: string, everyHours?: number, wishes?: wire.Watch["wishes"]): Promise<wire.Watch> {
    return this.#connection.call("POST", "v1/watches", wire.watchSchema, { url, everyHours, wishes });
  }

  runWatch(id: string): Promise<wire.Watch> {
    return this.#connection.call("POST", `${pathOf("watches", id)}/run`, wire.watchSchema);
  }

  unwatch(id: string): Promise<void> {
    return this.#connection.call("DELETE", pathOf("watches", id), NOTHING);
  }

  async webhooks(): Promise<Webhook[]> {
    return (await this.#connection.call("GET", "v1/webhooks", webhookListSchema)).webhooks;
  }

  addWebhook(url: string): Promise<NewWebhook> {
    return this.#connection.call("POST", "v1/webhooks", newWebhookSchema, { url });
  }

  removeWebhook(id: string): Promise<void> {
    return this.#connection.call("DELETE", pathOf("webhooks", id), NOTHING);
  }

  async tokens(): Promise<wire.Token[]> {
    return (await this.#connection.call("GET", "v1/tokens", wire.tokenListSchema)).tokens;
  }

  createToken(name: string, role?: wire.Role): Promise<wire.NewToken> {
    return this.#connection.call("POST", "v1/tokens", wire.newTokenSchema, { name, role });
  }

  revokeToken(id: string): Promise<void> {
    return this.#connection.call("DELETE", pathOf("tokens", id), NOTHING);
  }

  async workspaces(): Promise<wire.Workspace[]> {
    return (await this.#connection.call("GET", "v1/workspaces", wire.workspaceListSchema)).workspaces;
  }

  createWorkspace(name: string): Promise<wire.NewWorkspace> {
    return this.#connection.call("POST", "v1/workspaces", wire.newWorkspaceSchema, { name });
  }
}

function queryOf(values: Record<string, string | undefined>): string {
  const query = new URLSearchParams(Object.entries(values).flatMap(([name, value]) => (value ? [[name, value]] : [])));
  return query.size > 0 ? `?${query}` : "";
}

function pathOf(collection: string, id: string): string {
  return `v1/${collection}/${encodeURIComponent(id)}`;
}

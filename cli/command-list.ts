import type { Command } from "commander";

type Subcommand = {
  name: string;
  summary: string;
  /** `define` adds the subcommand's arguments, options and action. */
  load: () => Promise<{ define: (command: Command) => void }>;
};

/** In the order of `--help`. */
export const COMMANDS: Subcommand[] = [
  {
    name: "audit",
    summary: "show what each crawler would do on a site, or on many",
    load: () => import("./commands/audit.ts"),
  },
  {
    name: "terms",
    summary: "find the clauses against crawlers in a terms document",
    load: () => import("./commands/terms.ts"),
  },
  {
    name: "robots",
    summary: "lint a robots.txt, or decide URLs by it",
    load: () => import("./commands/robots.ts"),
  },
  {
    name: "crawlers",
    summary: "list the crawlers that have a policy, or print one",
    load: () => import("./commands/crawlers.ts"),
  },
  {
    name: "fix",
    summary: "write the robots.txt change that meets your wishes, or blocks, allows or slows a crawler",
    load: () => import("./commands/fix.ts"),
  },
  {
    name: "check",
    summary: "hold a robots.txt file or a live site to the wishes in wouldread.yaml",
    load: () => import("./commands/check.ts"),
  },
  {
    name: "logs",
    summary: "show from access logs who really came, and who broke robots.txt",
    load: () => import("./commands/logs.ts"),
  },
  {
    name: "verify",
    summary: "check that a saved audit follows from its evidence",
    load: () => import("./commands/verify.ts"),
  },
  {
    name: "diff",
    summary: "show what changed between two saved audits",
    load: () => import("./commands/diff.ts"),
  },
  {
    name: "extension",
    summary: "show where the browser extension is, and how to load it",
    load: () => import("./commands/extension.ts"),
  },
  {
    name: "serve",
    summary: "run the sync service",
    load: () => import("./commands/serve.ts"),
  },
  {
    name: "sync",
    summary: "send saved audits to a sync service",
    load: () => import("./commands/sync.ts"),
  },
  {
    name: "link",
    summary: "make, list and revoke a sync service's share links",
    load: () => import("./commands/link.ts"),
  },
  {
    name: "watch",
    summary: "add, list, run and remove a sync service's watched sites",
    load: () => import("./commands/watch.ts"),
  },
  {
    name: "webhook",
    summary: "add, list and remove the addresses that a sync service tells of a change",
    load: () => import("./commands/webhook.ts"),
  },
  {
    name: "token",
    summary: "make, list and revoke a sync service's tokens",
    load: () => import("./commands/token.ts"),
  },
  {
    name: "workspace",
    summary: "make and list a sync service's workspaces",
    load: () => import("./commands/workspace.ts"),
  },
];

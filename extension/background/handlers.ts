import { auditHandlers } from "./audit-handlers.ts";
import { badgeHandlers } from "./badge.ts";
import { draftHandlers } from "./draft-handlers.ts";
import { listHandlers } from "./list-handlers.ts";
import { queueHandlers } from "./queue.ts";
import { siteHandlers } from "./site-handlers.ts";
import { syncHandlers } from "./sync.ts";
import { termsHandlers } from "./terms-handlers.ts";

/** Everything that pages can ask of the background, by the name that `send` takes. */
export const handlers = {
  ...auditHandlers,
  ...siteHandlers,
  ...queueHandlers,
  ...termsHandlers,
  ...draftHandlers,
  ...syncHandlers,
  ...listHandlers,
  ...badgeHandlers,
};

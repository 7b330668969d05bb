import { audit } from "./audit.ts";
import { bots } from "./bots.ts";
import { capacity } from "./capacity.ts";
import { changes } from "./changes.ts";
import { enforce } from "./enforce.ts";
import { explain } from "./explain.ts";
import { files } from "./files.ts";
import { findings } from "./findings.ts";
import { fix } from "./fix.ts";
import { impostors } from "./impostors.ts";
import { lists } from "./lists.ts";
import { logFormats } from "./log-formats.ts";
import { logs } from "./logs.ts";
import { pages } from "./pages.ts";
import { policies } from "./policies.ts";
import { publish } from "./publish.ts";
import { reports } from "./reports.ts";
import { rights } from "./rights.ts";
import { robots } from "./robots.ts";
import { rules } from "./rules.ts";
import { sync } from "./sync.ts";
import { syncClient } from "./sync-client.ts";
import { terms } from "./terms.ts";
import { traffic } from "./traffic.ts";
import { visits } from "./visits.ts";
import { watches } from "./watches.ts";
import { wishes } from "./wishes.ts";

const sentences = {
  // With no prototype, V8 starts it as a hash table, and does not reshape it for each key.
  __proto__: null,
  ...audit,
  ...bots,
  ...changes,
  ...explain,
  ...findings,
  ...fix,
  ...lists,
  ...logs,
  ...policies,
  ...reports,
  ...rights,
  ...publish,
  ...wishes,
  ...logFormats,
  ...traffic,
  ...enforce,
  ...impostors,
  ...capacity,
  ...syncClient,
  ...pages,
  ...watches,
  ...files,
  ...robots,
  ...rules,
  ...sync,
  ...terms,
  ...visits,
};

/** Every sentence of the core. Keys are `area_name`, since browser.i18n allows only letters, digits and `_`. */
export const english: Omit<typeof sentences, "__proto__"> = sentences;

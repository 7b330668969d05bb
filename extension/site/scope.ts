import { createContext } from "preact";
import { NOTHING_WANTED } from "./agreement.ts";
import type { PageAnswers } from "./page.ts";
import type { SiteState } from "./state.ts";

/** What every verdict on the screen is shown with. A past audit has neither today's wishes nor a later firewall check. */
export type Scope = Pick<SiteState, "wanted" | "firewall"> & {
  /** The page that "this page" means, and its answers once they are known. */
  page: { url: string; isInTab: boolean; answers: PageAnswers | undefined } | null;
};

export const SiteScope = createContext<Scope>({ wanted: NOTHING_WANTED, firewall: [], page: null });

export function scopeOf(site: SiteState | null | undefined, page: Scope["page"]): Scope {
  return { wanted: site?.wanted ?? NOTHING_WANTED, firewall: site?.firewall ?? [], page };
}

/** For verdicts that are not the newest audit's: those of a draft, or of an audit under way. */
export function forOtherVerdicts(scope: Scope): Scope {
  return { ...scope, wanted: { ...NOTHING_WANTED, welcome: scope.wanted.welcome } };
}

import { createContext } from "preact";
import type { PageAnswers } from "./page.ts";
import type { SiteState } from "./state.ts";

/** What every verdict on the screen is shown with. A past audit has neither today's wishes nor a later firewall check. */
export type Scope = Pick<SiteState, "agreement" | "firewall"> & {
  /** The page that "this page" means, and its answers once they are known. */
  page: { url: string; isInTab: boolean; answers: PageAnswers | undefined } | null;
};

export const SiteScope = createContext<Scope>({ agreement: {}, firewall: [], page: null });

export function scopeOf(site: SiteState | null | undefined, page: Scope["page"]): Scope {
  return { agreement: site?.agreement ?? {}, firewall: site?.firewall ?? [], page };
}

import { type JudgedTerms, widestBan } from "../report/bans.ts";
import { underscored } from "./fill.ts";
import type { MessageKey } from "./say.ts";

/** Apart from `say`, which would bring the English catalogue into the popup. */
export function termsKey({ verdict, clauses }: JudgedTerms): Extract<MessageKey, `reports_terms_${string}`> {
  if (verdict === "ban" && clauses) return `reports_terms_ban_${widestBan(clauses)}`;
  return `reports_terms_${underscored(verdict)}`;
}

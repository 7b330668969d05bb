import { type Crawler, isControlToken } from "../../../crawlers/policy/crawler.ts";
import type { Roster } from "../../../crawlers/roster.ts";
import { agentText, twinsOf } from "../../../crawlers/user-agent.ts";

/** How a server tells a crawler's requests. Texts are in lower case. */
export type Agent = {
  name: string;
  /** Its User-Agent holds this, as a word. */
  text: string;
  /** What follows the text in the User-Agent that we know, where that is a version's slash. */
  slash: "/" | "";
  /** What other crawlers say whose User-Agent holds the text too. */
  siblings: string[];
};

/** A rule that went by one of these would turn people away. */
const BROWSER_WORDS =
  "mozilla/5.0 windows nt macintosh mac os x x11 ubuntu linux android iphone ipad cros applewebkit khtml like gecko " +
  "compatible version chrome crios mobile safari firefox fxios edge opera opr samsungbrowser";

/** Null where no User-Agent is its alone. `userAgent` is one that it sends. */
export function agentOf(crawler: Crawler, userAgent: string, roster: Roster): Agent | null {
  const [text, sent] = [agentText(crawler), userAgent.toLowerCase()];
  const isName = crawler.written !== null || /^\w[\w.-]*$/.test(text);
  const isUsable = isName && sent.includes(text) && !BROWSER_WORDS.includes(text);
  if (!isUsable || isControlToken(crawler)) return null;
  const others = roster.all.filter((other) => other.name !== crawler.name && !isControlToken(other));
  if (crawler.token.toLowerCase() !== text && twinsOf(crawler, roster).length > 0) return null;
  const siblings = others
    .filter((other) => other.userAgent.toLowerCase().includes(text))
    .map(agentText)
    .filter((sibling) => !sent.includes(sibling) && !sibling.startsWith(`${text}-`));
  return { name: crawler.name, text, slash: sent.includes(`${text}/`) ? "/" : "", siblings: [...new Set(siblings)] };
}

import { splitLines } from "../robots/records.ts";

const RULE_PUT_ASIDE = /^(?:user-agent|(?:dis)?allow|sitemap|crawl-delay|request-rate|noindex|host|clean-param)\s*:/i;
/** "Block the cart" and "Don't index print pages" say what the lines below them do. */
const OPENS_LABEL =
  /^(?:(?:dis)?allow|block|ban|deny|exclude|prevent|stop|keep|(?:do ?n.?t|never|no) (?:allow|let|index|crawl|follow))/i;
const ABOUT_SITE = /\b(?:this|our) (?:web ?)?(?:site|content)\b/i;
const SHORTEST_NOTICE = 20;
const SHORTEST_WITHOUT_STOP = 45;

/** The comments of a robots.txt that may be notices to its reader, as paragraphs of text. */
export function noticesIn(robotsTxt: string): string {
  const paragraphs: string[][] = [[]];
  for (const line of splitLines(robotsTxt)) {
    // A comment beside a rule is about that rule.
    const comment = /^\s*#/.test(line) ? line.replace(/^[\s#]+|(?<![\s#])[\s#]+$/g, "") : "";
    if (/\p{L}/u.test(comment) && !RULE_PUT_ASIDE.test(comment)) paragraphs.at(-1)?.push(comment);
    else if (paragraphs.at(-1)?.length) paragraphs.push([]);
  }
  return paragraphs
    .map((lines) => lines.join("\n"))
    .filter(isNotice)
    .join("\n\n");
}

function isNotice(text: string): boolean {
  if (text.length < (/[.!。]$/.test(text) ? SHORTEST_NOTICE : SHORTEST_WITHOUT_STOP)) return false;
  return !OPENS_LABEL.test(text) || ABOUT_SITE.test(text);
}

// What writes a robots.txt is often taken for one. Read as one it holds no rules, so every check of it would pass.
import { say } from "../../base/messages/say.ts";
import type { Message } from "../../base/report/schema.ts";
import { shortText } from "../../base/shorten.ts";
import type { RobotsFile, RobotsRecord } from "../../read/robots/robots-file.ts";
import { wrongFormat } from "./format.ts";

/** Liquid, Jinja, Go and Handlebars; PHP; ERB and EJS; Smarty; Blade and Razor. */
const TAG = /\{[{%]|<\?(?:php|=|\s|$)|<%|\{(?:if |foreach |\$)|\$\{|@(?:if|foreach|unless|env|production)\b/;
const STARTS_WITH_TAG = new RegExp(`^\\s*(?:${TAG.source})`);
/** A bare `{{name}}` or `<%name%>` can be a real rule, against links that a broken template left on the site. */
const TAG_IN_RULE = /\{%-? |<\?(?:php|=)|^(?:\{\{-?|<%[=-]?) /;
const CODE = new RegExp(
  [
    /^export\s+(?:default|const|let|async|function|class)\b/,
    /^import\s.*(?:["';{]|\bfrom\b)|^from\s+[\w.]+\s+import\s/,
    /^(?:module\.)?exports\b.*=|^(?:const|let|var)\s+[\w${[].*=/,
    /^(?:async\s+)?(?:function|def|func)\b.*\(/,
    /^[\w$.]+\(.*(?:[{;,`]|["']\))\s*$/,
    /^(?:echo|print|printf|return)\s+["'`<]|^cat\s.*<</,
    /^[{[]\s*(?:$|["{\\])/,
  ]
    .map(({ source }) => source)
    .join("|"),
);

/** Why this is a template, a program or a page, and no robots.txt. Comments never count. */
export function whyNotRobots(file: RobotsFile): Message | null {
  const firstAgent = file.groups[0]?.agents[0]?.line ?? Number.POSITIVE_INFINITY;
  const at = ({ line }: RobotsRecord): { line: number; text: string } => ({
    line,
    text: shortText(file.lineText(line).trim()),
  });
  if (wrongFormat(file)?.rule === "robots/served-as-html" && file.groups.length === 0) return say("lint_is_page");
  const tagged = file.records.find((record) => STARTS_WITH_TAG.test(file.lineText(record.line)) || holdsTag(record));
  if (tagged) return say("lint_is_template", at(tagged));
  const code = file.records.find(
    ({ line }) => line < firstAgent && CODE.test(file.lineText(line).trim().slice(0, 500)),
  );
  return code ? say("lint_is_program", at(code)) : null;
}

function holdsTag({ key, value }: RobotsRecord): boolean {
  if (key === "allow" || key === "disallow") return TAG_IN_RULE.test(value);
  return ["user-agent", "sitemap", "crawl-delay", "host"].includes(key) && TAG.test(value);
}

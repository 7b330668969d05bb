// The rule in the language of each server that has regular expressions.
import { say } from "../../../base/messages/say.ts";
import type { Agent } from "./agents.ts";
import type { Clause } from "./bans.ts";
import { agentRegex, anyText, type Dialect, pathRegex, ROBOTS_TXT } from "./regex.ts";

/** Crawlers that are refused the same addresses, and have the same siblings. */
export type Block = { agents: Agent[]; siblings: string[]; clauses: Clause[] };

const PCRE: Dialect = { backtracks: true, end: "$", any: "." };
const REQUEST_LINE: Dialect = { backtracks: true, end: String.raw`\s`, any: String.raw`\S` };
const RE2: Dialect = { ...PCRE, backtracks: false };
/** nginx reads words of up to 4,096 bytes. */
const LONGEST_REGEX = 3900;

export function fitsRegex(pattern: string): boolean {
  return pathRegex(pattern, "refuse", REQUEST_LINE).length <= LONGEST_REGEX;
}

/** Even a comment is not inert: Apache joins lines at a backslash, and Caddy fills in {$NAME}. */
export function comment(text: string): string {
  return `# ${text.replace(/[^ -~]|[\\{}]/g, "?")}`;
}

function namesOf(agents: Agent[]): string {
  return comment(agents.map(({ name }) => name).join(", "));
}

function explained({ refuse, except }: Clause): string[] {
  return [
    ...refuse.map((pattern) => comment(say("enforce_refused", { pattern }).message)),
    ...except.map((pattern) => comment(say("enforce_except", { pattern }).message)),
  ];
}

export function nginx(blocks: Block[]): string[] {
  return blocks.flatMap(({ agents, siblings, clauses }) => [
    "",
    namesOf(agents),
    'set $wouldread_uri "";',
    `if ($http_user_agent ~* "${agentRegex(agents)}") { set $wouldread_uri $request_uri; }`,
    ...(siblings.length > 0 ? [`if ($http_user_agent ~* "${anyText(siblings)}") { set $wouldread_uri ""; }`] : []),
    `if ($wouldread_uri ~ "^${ROBOTS_TXT}(?:\\?|$)") { set $wouldread_uri ""; }`,
    ...clauses.flatMap((clause) => [...explained(clause), ...nginxClause(clause)]),
  ]);
}

/** nginx has no "and", so a variable carries the answer. */
function nginxClause({ refuse, except }: Clause): string[] {
  const when = (use: keyof Clause, pattern: string): string =>
    `if ($wouldread_uri ~ "^${pathRegex(pattern, use, PCRE)}")`;
  if (except.length === 0) return refuse.map((pattern) => `${when("refuse", pattern)} { return 403; }`);
  return [
    "set $wouldread_refused 0;",
    ...refuse.map((pattern) => `${when("refuse", pattern)} { set $wouldread_refused 1; }`),
    ...except.map((pattern) => `${when("except", pattern)} { set $wouldread_refused 0; }`),
    "if ($wouldread_refused) { return 403; }",
  ];
}

export function apache(blocks: Block[]): string[] {
  // Only the request line has the address as it was sent, whatever is rewritten later.
  const method = String.raw`^\S+\s+(?:https?://[^/]*)?+`;
  const path = (use: keyof Clause, pattern: string): string => method + pathRegex(pattern, use, REQUEST_LINE);
  const rules = blocks.flatMap(({ agents, siblings, clauses }) =>
    clauses.flatMap((clause) => [
      "",
      namesOf(agents),
      ...explained(clause),
      `RewriteCond %{HTTP_USER_AGENT} ${agentRegex(agents)} [NC]`,
      ...(siblings.length > 0 ? [`RewriteCond %{HTTP_USER_AGENT} !${anyText(siblings)} [NC]`] : []),
      `RewriteCond %{THE_REQUEST} !${method}${ROBOTS_TXT}[?\\s]`,
      ...clause.except.map((pattern) => `RewriteCond %{THE_REQUEST} !${path("except", pattern)}`),
      ...clause.refuse.map(
        (pattern, index, { length }) =>
          `RewriteCond %{THE_REQUEST} ${path("refuse", pattern)}${index < length - 1 ? " [OR]" : ""}`,
      ),
      "RewriteRule ^ - [F]",
    ]),
  );
  return ["RewriteEngine On", ...rules];
}

export function caddy(blocks: Block[]): string[] {
  const address = (regex: string): string => `vars_regexp {http.request.orig_uri} \`^(?:${regex})\``;
  return blocks.flatMap(({ agents, siblings, clauses }, block) =>
    clauses.flatMap((clause, index) => {
      const matcher = `@wouldread_${block + 1}_${index + 1}`;
      return [
        "",
        namesOf(agents),
        ...explained(clause),
        `${matcher} {`,
        `\theader_regexp User-Agent \`(?i)${agentRegex(agents)}\``,
        ...(siblings.length > 0 ? [`\tnot header_regexp User-Agent \`(?i)${anyText(siblings)}\``] : []),
        `\tnot ${address(`${ROBOTS_TXT}(?:\\?|$)`)}`,
        ...clause.except.map((pattern) => `\tnot ${address(pathRegex(pattern, "except", RE2))}`),
        `\t${address(clause.refuse.map((pattern) => pathRegex(pattern, "refuse", RE2)).join("|"))}`,
        "}",
        // A bare respond would come after the site's own handle blocks.
        `handle ${matcher} {`,
        "\trespond 403",
        "}",
      ];
    }),
  );
}

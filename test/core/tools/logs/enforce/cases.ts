import fc from "fast-check";
import { rosterWith } from "../../../../../core/crawlers/roster.ts";
import { parseRobots } from "../../../../../core/read/robots/parse.ts";
import { enforce } from "../../../../../core/tools/logs/enforce/index.ts";
import { analyze, BROWSER, hit } from "../made-up-log.ts";

/** A plain reader, one that borrows a group, and those with odd rules. */
export const READERS = ["GPTBot", "Googlebot-Image", "Applebot", "PurrScoutBot", "MojeekBot", "Amzn-SearchBot"];

export const crawler = (name: string) => rosterWith().get(name);

const quietLog = await analyze([hit(0, BROWSER, "/")]);

export const ruleFor = (server, robots: string, names: string[], options = {}) =>
  enforce(quietLog, { server, robots: parseRobots(robots), names, ...options });

const joined = (pieces: string[], maxLength: number) =>
  fc.array(fc.constantFrom(...pieces), { maxLength }).map((some) => `/${some.join("")}`);

const PLAIN = ["x", "x", "x", "y", "y/", "Y", "?", "q=", ".p", "~", "%C5%BC", "%2F"];
const MARKS = ["%7e", "%78", "%c5%bc", "$", "%24", "'", "[", "%22", "%7B", "%5C", "(", "+", ";", "%20"];

export function cases({ marks }: { marks: boolean }) {
  const pieces = marks ? [...PLAIN, ...PLAIN, ...MARKS] : PLAIN;
  const pattern = fc
    .tuple(
      joined([...pieces, "*", "*", "*", "*", "ż", ...(marks ? ['"', "{", "\\", "`"] : [])], 3),
      fc.constantFrom("", "", "", "$"),
    )
    .map((parts) => parts.join(""));
  const rule = fc.tuple(fc.constantFrom("Allow", "Disallow", "Disallow"), pattern).map((parts) => parts.join(": "));
  const group = fc
    .tuple(
      fc.constantFrom("*", "*", "Googlebot", "idealo-bot", ...READERS),
      fc.array(rule, { minLength: 1, maxLength: 8 }),
    )
    .map(([token, rules]) => [`User-agent: ${token}`, ...rules].join("\n"));
  return fc.record({
    robots: fc.array(group, { minLength: 3, maxLength: 7 }).map((groups) => groups.join("\n\n")),
    paths: fc.array(joined([...pieces, ...(marks ? ["*"] : [])], 4), { minLength: 25, maxLength: 25 }),
  });
}

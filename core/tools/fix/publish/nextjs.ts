import { say } from "../../../base/messages/say.ts";
import { shortText } from "../../../base/shorten.ts";
import { parseRobots } from "../../../read/robots/parse.ts";
import { splitLines } from "../../../read/robots/records.ts";
import type { RobotsFile } from "../../../read/robots/robots-file.ts";
import type { Form } from "./form.ts";

const [MODULE, STATIC] = ["app/robots.ts", "app/robots.txt"];

export const nextjs: Form = ({ draft }) => {
  const file = parseRobots(draft);
  const beyond = lineBeyondRules(draft, file);
  const [fileName, other] = beyond === undefined ? [MODULE, STATIC] : [STATIC, MODULE];
  return {
    fileName,
    content: beyond === undefined ? moduleOf(file) : draft,
    steps: [say("publish_nextjs_save", { file: fileName }), say("publish_nextjs_others", { other })],
    notes: [
      ...(beyond === undefined ? [] : [say("publish_nextjs_static", { text: shortText(beyond) })]),
      say("publish_nextjs_unseen"),
    ],
    link: "https://nextjs.org/docs/app/api-reference/file-conventions/metadata/robots",
  };
};

/** The first line that MetadataRoute.Robots has no place for. A comment counts, since it can reserve a right. */
function lineBeyondRules(text: string, { groups, sitemaps, records }: RobotsFile): string | undefined {
  const inGroups = groups.flatMap(({ agents, rules, crawlDelays }) => {
    // Next.js prints one delay for all of a group's agents, none of zero, and the number as JavaScript spells it.
    const delay = crawlDelays.find(
      ({ line, seconds }) => line > (agents.at(-1)?.line ?? 0) && seconds > 0 && !String(seconds).includes("e"),
    );
    return [...agents, ...rules, delay];
  });
  const host = records.find(({ key, value }) => key === "host" && value !== "");
  const placed = new Set([...inGroups, ...sitemaps, host].map((item) => item?.line));
  return splitLines(text).find((line, index) => line.includes("#") || (line.trim() !== "" && !placed.has(index + 1)));
}

function moduleOf({ groups, sitemaps, records }: RobotsFile): string {
  const written = new Map(records.map(({ line, value }) => [line, value]));
  const values = (items: readonly { line: number }[]): (string | undefined)[] | undefined =>
    items.length > 0 ? items.map(({ line }) => written.get(line)) : undefined;
  const robots = {
    rules: groups.map(({ agents, rules, crawlDelays }) => ({
      userAgent: values(agents),
      allow: values(rules.filter(({ allow }) => allow)),
      disallow: values(rules.filter(({ allow }) => !allow)),
      crawlDelay: crawlDelays[0]?.seconds,
    })),
    sitemap: values(sitemaps),
    host: records.find(({ key }) => key === "host")?.value,
  };
  const literal = JSON.stringify(robots, null, 2)
    .replace(/[\u2028\u2029]/g, (separator) => `\\u${separator.charCodeAt(0).toString(16)}`)
    .replace(/^( *)"(\w+)":/gm, "$1$2:")
    .replaceAll("\n", "\n  ");
  return `import type { MetadataRoute } from "next";

export default function robots(): MetadataRoute.Robots {
  return ${literal};
}
`;
}

import { parseRobots } from "../../../../core/read/robots/parse.ts";
import { analyzeLogs } from "../../../../core/tools/logs/analyze.ts";

const appWatch = (job) => `AppWatchBot/0.1 (+https://appwatch.ai/bot${job})`;
export const APPWATCH = appWatch("");
export const LIVENESS = appWatch("; liveness check only, no content stored");
export const SCREENSHOT = appWatch("; one homepage screenshot, rendered in a browser");
export const ARCHIVE = appWatch("; archive.org lookups and archived copies only, never the live site");
export const PURRSCOUT = "PurrScoutBot/1.0";
export const AGETECH = "AgeTechPrismReader/0.2 (+https://www.agetechprism.org/crawler)";
export const APPLEBOT = "Mozilla/5.0 (Macintosh) Safari/605.1.15 (Applebot/0.1; +http://www.apple.com/go/applebot)";
export const BROWSER = "Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0";

export const HOUR = 3600;
export const ROBOTS = "User-agent: *\nDisallow: /private/\n";
export const SLOW = `${ROBOTS}Crawl-delay: 10\n`;
export const START = Date.UTC(2026, 10, 3, 10);

/** A line of the combined format, so many seconds after START. */
export function hit(seconds, agent, path, status = 200, address = "203.0.113.7") {
  const [, day, month, year, clock] = new Date(START + seconds * 1000).toUTCString().split(" ");
  return `${address} - - [${day}/${month}/${year}:${clock} +0000] "GET ${path} HTTP/1.1" ${status} 512 "-" "${agent}"`;
}

/** One agent's lines, from [seconds, path, status?] each. */
export const by = (agent, ...hits) => hits.map(([seconds, path, status]) => hit(seconds, agent, path, status));

/** Takes lines, or pieces of bytes. */
export function analyze(log, robots = ROBOTS, options = {}) {
  const pieces = typeof log[0] === "string" ? [Buffer.from(log.join("\n"))] : log;
  return analyzeLogs([{ name: "access.log", open: () => new Blob(pieces).stream() }], {
    robots: parseRobots(robots),
    ...options,
  });
}

export const violationsIn = (report) =>
  Object.values({ ...report.crawlers, ...report.agents }).flatMap(({ violations }) =>
    violations.map(({ rule, line }) => `${rule} ${line}`),
  );

export const notesIn = (report) => report.notes.map(({ key }) => key.replace("logs_note_", ""));

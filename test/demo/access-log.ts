import { rosterWith } from "../../core/crawlers/roster.ts";

export const START = Date.UTC(2026, 10, 3, 9);
const BROWSER = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

/** One line in the combined format. `who` is a crawler's name or a whole User-Agent, and else a browser. */
export function logLine(who: string, seconds: number, path: string, { status = 200, address = "203.0.113.7" } = {}) {
  const [, day, month, year, clock] = new Date(START + seconds * 1000).toUTCString().split(" ");
  const agent = rosterWith().named(who)?.userAgent ?? (who.includes("/") ? who : BROWSER);
  return `${address} - - [${day}/${month}/${year}:${clock} +0000] "GET ${path} HTTP/1.1" ${status} 512 "-" "${agent}"\n`;
}

/** In the form of Apple's list, with a range that is reserved for examples. */
export const DEMO_RANGES = JSON.stringify({ prefixes: [{ ipv4Prefix: "192.0.2.0/24" }] });

const apple = { address: "192.0.2.10" };

/** A morning on the demo store: one disallowed path, one impostor and one broken line. */
export const DEMO_LOG = [
  logLine("AppWatchBot", 0, "/robots.txt"),
  logLine("AppWatchBot", 2, "/"),
  logLine("AppWatchBot", 4, "/pages/pricing"),
  logLine("AppWatchBot", 6, "/icon.svg"),
  logLine("a customer", 300, "/cart"),
  logLine("PurrScoutBot", 3600, "/robots.txt"),
  logLine("PurrScoutBot", 3606, "/"),
  logLine("PurrScoutBot", 3612, "/pages/terms-of-service"),
  "upstream timed out while reading the response header\n",
  logLine("Applebot", 7200, "/robots.txt", apple),
  logLine("Applebot", 7201, "/", apple),
  ...["moss", "clay", "slate", "honey"].map((glaze, index) =>
    logLine("Applebot", 7210 + index, `/products/${glaze}-teapot`, apple),
  ),
  logLine("Applebot", 9000, "/checkout", { address: "198.51.100.23" }),
].join("");

const PAGES = ["/", "/products/moss-teapot", "/products/clay-teapot", "/collections/all", "/pages/pricing"];
const HOUR = 3600;

/** Who comes, with how many requests an hour at most, to how many of `PAGES`, and until which hour. */
const VISITS = [
  ["Googlebot", 9, 4, 168],
  ["GPTBot", 22, 4, 110],
  ["Bytespider", 8, 5, 168],
  ["ClaudeBot", 10, 4, 104],
  ["ChatGPT-User", 3, 5, 168],
  ["AhrefsBot", 4, 4, 168],
  ["Mozilla/5.0 (compatible; TeaIndexBot/2.1; +https://tea-index.example/bot)", 3, 5, 168],
] as const;

/** A week on the demo store, in which two crawlers stop coming and one fetches a disallowed page. */
export const DEMO_WEEK = Array.from({ length: 168 }, (_, hour) =>
  VISITS.flatMap(([who, most, pages, until], place) => {
    const requests = hour < until ? Math.round(most * Math.abs(Math.sin(hour / (5 + place) + place))) : 0;
    return Array.from({ length: requests }, (_, index) => ({
      who,
      seconds: hour * HOUR + index * 120 + place,
      path: PAGES[(hour + index) % pages] ?? "/",
    }));
  }),
)
  .flat()
  .sort((first, second) => first.seconds - second.seconds)
  .map(({ who, seconds, path }) => logLine(who, seconds, path))
  .join("");

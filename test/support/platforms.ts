// Runs the code that a fix generates as its platform would, and gives the robots.txt that comes of it.
import { spawnSync } from "node:child_process";
import { transformSync } from "esbuild";
import { Liquid } from "liquidjs";
import { rosterWith } from "../../core/crawlers/roster.ts";
import { binding } from "../../core/read/robots/groups.ts";
import { parseRobots } from "../../core/read/robots/parse.ts";
import { samplePath } from "../../core/read/robots/pattern.ts";
import { paceOf } from "../../core/tools/fix/answers.ts";
import type { Publish } from "../../core/tools/fix/publish/index.ts";

/** A platform's own rules: each agent with its lines. */
export type Defaults = { groups: Record<string, string[]>; sitemap?: string };

export function asRobotsTxt({ groups, sitemap }: Defaults) {
  const written = Object.entries(groups).map(([agent, lines]) => [`User-agent: ${agent}`, ...lines, ""].join("\n"));
  return [...written, ...(sitemap ? [`Sitemap: ${sitemap}\n`] : [])].join("\n");
}

/** With the robots, group, rule, user_agent and sitemap objects of Shopify's Liquid reference. */
export function runLiquid(template: string, { groups, sitemap }: Defaults): string {
  const default_groups = Object.entries(groups).map(([agent, lines]) => ({
    user_agent: { directive: "User-agent", value: agent },
    rules: lines.map((line) => /^(?<directive>[^:]+): ?(?<value>.*)$/s.exec(line)?.groups).map((rule) => ({ ...rule })),
    sitemap: agent === "*" && sitemap ? { directive: "Sitemap", value: sitemap } : null,
  }));
  return new Liquid({ strictFilters: true }).parseAndRenderSync(template, { robots: { default_groups } });
}

export const lacksPhp = spawnSync("php", ["--version"]).status !== 0 && !process.env.CI;

/** An SEO plugin's filter gives `output`. It is added after ours, at Yoast's late priority. */
const WORDPRESS = `
  function add_filter($hook, $callback, $priority = 10) { $GLOBALS['hooks'][$hook][$priority][] = $callback; }
  function apply_filters($hook, $value) {
    ksort($GLOBALS['hooks'][$hook]);
    foreach ($GLOBALS['hooks'][$hook] as $callbacks) foreach ($callbacks as $callback) $value = $callback($value);
    return $value;
  }
  $given = json_decode(stream_get_contents(STDIN));
  eval('?>' . $given->plugin);
  add_filter('robots_txt', function () use ($given) { return $given->output; }, 99999);
  echo apply_filters('robots_txt', '');`;

export function runPhp(plugin: string, output: string): string {
  const flags = ["-n", "-d", "error_reporting=-1", "-d", "display_errors=stderr"];
  const run = spawnSync("php", [...flags, "-r", WORDPRESS], {
    input: JSON.stringify({ plugin, output }),
    encoding: "utf8",
  });
  if (run.status !== 0 || run.stderr) throw new Error(`PHP failed: ${run.error ?? run.stderr}`);
  return run.stdout;
}

type NextRule = { userAgent: string[]; allow?: string[]; disallow?: string[]; crawlDelay?: number };

export function runNext({ fileName, content }: Publish): string {
  if (fileName === "app/robots.txt") return content;
  const module = { exports: {} as { default(): { rules: NextRule[]; sitemap?: string[]; host?: string } } };
  new Function("module", transformSync(content, { loader: "ts", format: "cjs" }).code)(module);
  const { rules, sitemap, host } = module.exports.default();
  const lines = (key: string, values: unknown[] = []) => values.map((value) => `${key}: ${value}\n`).join("");
  const groups = rules.map(
    ({ userAgent, allow, disallow, crawlDelay }) =>
      `${lines("User-Agent", userAgent)}${lines("Allow", allow)}${lines("Disallow", disallow)}${lines("Crawl-delay", crawlDelay ? [crawlDelay] : [])}\n`,
  );
  return groups.join("") + lines("Host", host ? [host] : []) + lines("Sitemap", sitemap);
}

/** For each of the texts, all that it tells every crawler, on a sample of every path that any of them names. */
export function meanings(...texts: string[]) {
  const files = texts.map((text) => parseRobots(text));
  const patterns = files.flatMap(({ groups }) => groups.flatMap(({ rules }) => rules.map(({ pattern }) => pattern)));
  const paths = [...new Set(["/", ...patterns])].map((pattern) => samplePath(pattern));
  const roster = rosterWith();
  const tokens = new Set(["*", ...files.flatMap((file) => file.tokens)]);
  const crawlers = [...roster.all, ...[...tokens].map((token) => roster.forToken(token))];
  return files.map((file) => ({
    sitemaps: [...new Set(file.sitemaps.map(({ url }) => url))],
    crawlers: crawlers.map((crawler) => {
      const group = crawler.groupIn(file)?.toLowerCase() ?? "";
      const signals = file.groupsFor(group).flatMap((one) => binding(one, group, one.signals));
      const refused = paths.filter((path) => !crawler.decide(file, path).allowed);
      return [crawler.name, paceOf(file, crawler), ...signals.map(({ line }) => file.lineText(line)), ...refused].join(
        " | ",
      );
    }),
  }));
}

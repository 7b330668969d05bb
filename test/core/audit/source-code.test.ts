import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LINT_RULES } from "../../../core/audit/lint/rules.ts";
import { whyNotRobots } from "../../../core/audit/lint/source-code.ts";
import { parseRobots } from "../../../core/read/robots/parse.ts";

const RULES = "User-agent: *\nDisallow: /cart\n";

it.each([
  ["template", "{% for group in robots.default_groups %}\n  {{- group.user_agent }}\n{% endfor %}"],
  ["template", `${RULES}{%- if staging %}\nDisallow: /\n{%- endif %}`],
  ["template", `---\nlayout: null\n---\n${RULES}Sitemap: {{ site.url }}/sitemap.xml`],
  ["template", "User-agent: *\nDisallow: {{ if hugo.IsProduction }}/cart{{ else }}/{{ end }}"],
  ["template", `<?php header("Content-Type: text/plain"); ?>\n${RULES}`],
  ["template", "User-agent: *\nDisallow: <%= staging? ? '/' : '' %>"],
  ["template", `${RULES}@if (app()->isLocal())\nDisallow: /\n@endif`],
  ["program", 'export default function robots() {\n  return { rules: [{ userAgent: "*", disallow: "/" }] };\n}'],
  ["program", `const text = \`\n${RULES}\`;`],
  ["program", "module.exports = {\n  generateRobotsTxt: true,\n};"],
  ["program", `from django.http import HttpResponse\nTEXT = """\n${RULES}"""`],
  ["program", "add_filter('robots_txt', function ($output) {\n  return $output;\n});"],
  ["program", '{\n  "userAgent": "*"\n}'],
  ["page", "<!doctype html>\n<html><body>Not found</body></html>"],
])("refuses a %s (%#)", (kind, text) => {
  expect(whyNotRobots(parseRobots(`\uFEFF${text}`))?.key).toBe(`lint_is_${kind}`);
});

it.each([
  "",
  "# Nothing here\n",
  `# {% made by a template %} <?php\n# export default\n${RULES}`,
  `${RULES}Disallow: /{{url}}\nDisallow: /*{{*\nDisallow: /<%=link%>\nDisallow: /a%20b # {{ old }}`,
  `Our robots file (do not edit)\n${RULES}<!-- served from cache -->`,
  "Sitemap: https://shop.example/sitemap.xml",
])("takes a real file (%#)", (text) => {
  expect(whyNotRobots(parseRobots(text))).toBeNull();
});

it("every rule that linting names can be ignored", () => {
  const folder = "core/audit/lint";
  const source = readdirSync(folder).flatMap((name) =>
    name === "rules.ts" ? [] : readFileSync(`${folder}/${name}`, "utf8"),
  );
  expect([...new Set(source.join("").match(/(?<=")robots\/[\w-]+/g))].sort()).toEqual(LINT_RULES);
});

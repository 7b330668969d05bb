import { say } from "../../../base/messages/say.ts";
import type { Form } from "./form.ts";
import { overlay } from "./overlay.ts";
import { DEFAULT_RULES, DEFAULT_TOKENS } from "./shopify-defaults.ts";

export const shopify: Form = (file) => {
  const { lines, openings, seen, named } = overlay(file, DEFAULT_TOKENS);
  const isSitemap = ownSitemap(file.robotsUrl);
  const body = lines.flatMap((line, index) => {
    const token = openings.get(index + 1);
    const text = isSitemap(line) ? sitemapLine(line) : asText(line);
    return token ? `${text}\n${newRules(token)}` : `${text}\n`;
  });
  const unlisted = seen.filter((entry) => !DEFAULT_RULES.includes(entry.slice(entry.indexOf(" ") + 1)));
  const content = `{%- comment -%}
  Made by wouldread. It prints the rules below, and adds those of Shopify's defaults that are new.
  A default is not new if it is in "known", for any group, or in "seen", for its own group.
{%- endcomment -%}
${list("known", DEFAULT_RULES)}
${list("seen", unlisted)}
${list("named", named ?? [])}
{%- for group in robots.default_groups -%}
  {%- assign sitemap_url = group.sitemap.value | default: sitemap_url -%}
{%- endfor %}${body.join("")}${named ? NEW_GROUPS : ""}`;
  return {
    fileName: "templates/robots.txt.liquid",
    content,
    steps: [say("publish_shopify_open"), say("publish_shopify_file"), say("publish_shopify_paste")],
    notes: [say("publish_later_defaults"), say("publish_shopify_unseen", { url: file.robotsUrl })],
    link: "https://shopify.dev/docs/storefronts/themes/seo/robots-txt",
  };
};

/** Liquid has no escapes, and a raw block ends at its own closing tag. Only a brace can start a tag. */
function asText(text: string): string {
  return text.replaceAll("{", "{{ '{' }}");
}

/** No value holds a #, so it can bound each item. */
function list(name: string, items: string[]): string {
  const rows = items.map((item) => `  #${asText(item)}#\n`);
  return `{%- capture ${name} -%}\n${rows.join("")}{%- endcapture -%}`;
}

function ownSitemap(robotsUrl: string): (line: string) => boolean {
  const host = new URL(robotsUrl).host.replace(/^www\./, "");
  return (line) => /^Sitemap: https?:\/\/(?:www\.)?([\w.:-]+)\/sitemap\.xml$/.exec(line)?.[1] === host;
}

/** One template serves all of a shop's domains, and each has its own sitemap. */
function sitemapLine(line: string): string {
  return `Sitemap: {{ sitemap_url | default: '${line.slice("Sitemap: ".length)}' }}`;
}

// Rules are printed from their parts, since the line ends that Shopify gives a whole object are not documented.
function newRules(token: string): string {
  return `{% for group in robots.default_groups -%}
  {%- assign agent = group.user_agent.value | downcase -%}
  {%- if agent != '${token}' -%}{%- continue -%}{%- endif -%}
  {%- for rule in group.rules -%}
    {%- assign item = rule.directive | downcase | append: ' ' | append: rule.value | append: '#' -%}
    {%- assign in_any = item | prepend: '#' -%}
    {%- assign in_own = item | prepend: '#${token} ' -%}
    {%- unless rule.value == '' or known contains in_any or seen contains in_own -%}
      {{- rule.directive }}: {{ rule.value }}
{% endunless -%}
  {%- endfor -%}
{%- endfor %}`;
}

const NEW_GROUPS = `{% for group in robots.default_groups -%}
  {%- assign item = group.user_agent.value | downcase | split: '/' | first | prepend: '#' | append: '#' -%}
  {%- if named contains item -%}{%- continue -%}{%- endif %}
User-agent: {{ group.user_agent.value }}
{% assign is_ended = false -%}
  {%- for rule in group.rules -%}
    {%- if rule.directive == 'Allow' or rule.directive == 'Disallow' -%}{%- assign is_ended = true -%}{%- endif -%}
    {{- rule.directive }}: {{ rule.value }}
{% endfor -%}
  {%- unless is_ended -%}
Disallow:
{% endunless -%}
{%- endfor -%}
`;

export const robots = {
  robots_bad_address: "“{address}” is neither a web address nor a path. Start it with https:// or with /.",

  robots_utf16:
    "This file is saved as UTF-16, which crawlers do not read, so none of its rules apply. Save it as UTF-8.",
  robots_served_as_html:
    "The address of robots.txt answers with a web page. Crawlers look in it for rules, and skip everything else.",
  robots_served_as_html_fix:
    "Have the server answer /robots.txt with a plain text file, or with “404 Not Found” if you want no rules.",
  robots_too_large: "Crawlers need only read the first 500 KiB of robots.txt. Nothing after line {line} counts.",

  robots_invisible_space:
    "This line holds a no-break or invisible space, which crawlers read as part of the name or path. Type the line again with ordinary spaces.",
  robots_missing_colon:
    "“{directive}” needs a colon after it. Crawlers that keep to the standard skip this line as it stands.",
  robots_misspelt:
    "“{written}” looks like a misspelling of “{meant}”. Crawlers that keep to the standard skip this line.",
  robots_unknown_directive:
    "“{written}” is not a directive that we know. It changes nothing for the crawlers that we model.",
  robots_not_a_directive: "Crawlers skip this line, because it is no directive. If it is a comment, start it with #.",
  robots_joined_lines: "This line holds more than one directive, and only the first is read. Give each its own line.",
  robots_several_paths: "Crawlers read all of this as one path, spaces included. Give each path its own line.",
  robots_outside_group: "This line never applies, because no User-agent line stands above it.",
  robots_path_is_address:
    "This line never applies, because it holds a whole address. Keep only the path, from the / after the site's name.",
  robots_path_without_slash: "This line never applies, because its path does not start with / or *.",
  robots_path_not_utf8:
    "This path holds a letter that is not saved as UTF-8, so it may not match the page. Save the file as UTF-8.",
  robots_agent_empty: "This line names no crawler. Write one crawler's name, or a single * for all of them.",
  robots_agent_cut:
    "Crawlers read only “{name}” from this line. Give each crawler its own User-agent line, with its short name alone.",
  robots_invalid_delay:
    "“{value}” is not a delay, so this line is skipped. Write the seconds alone, such as 10 or 0.5.",
  robots_invalid_rate:
    "“{value}” is not a request rate, so this line is skipped. Write requests and seconds, such as 1/10.",
  robots_bad_sitemap: "A Sitemap line needs a whole address that starts with https:// or http://.",

  robots_delay_joins:
    "The group for {agents} has a delay and no Allow or Disallow line, so it runs on into the group at line {next} and takes its rules.",
  robots_group_joins:
    "The group for {agents} has no Allow or Disallow line, so it runs on into the group at line {next} and takes its rules.",
  robots_joins_fix: "End the group with rules of its own: those for all crawlers (*), or an empty “Disallow:” line.",
  robots_rule_cancelled:
    "The Disallow on line {line} never applies. An Allow (line {allowLines}) covers the same pages, and Allow wins unless the Disallow is longer.",
  robots_rule_cancelled_fix:
    "Take out the Allow (line {allowLines}). If it is not in your own file, look for it in the robots.txt settings of your CDN.",
  robots_drops_rules:
    "A group of its own frees {agents} from the rules for all crawlers (*). These paths are closed to others and open here: {paths}",
  robots_drops_rules_fix: "Copy the rules for all crawlers (*) into this group.",
  robots_delay_ignored: "{crawler} ignores Crawl-delay, so the {asked} s on this line do not slow it.",
  robots_delay_capped: "This line asks for {asked} s between requests, but {crawler} waits at most {kept} s.",
  robots_delay_capped_fix:
    "If {crawler} loads your server too much, refuse it the heaviest paths, or answer it with an error such as 503, after which it slows down.",

  robots_lint_incomplete:
    "This file has too many groups and rules to compare them all. Those of the crawlers that we model were compared.",
  robots_lint_more: "{count|# further remark|# further remarks} of the kind {rule} {count|is|are} not listed.",
  lint_closed_to_all:
    "This line closes the site to all crawlers, search engines too. That suits a staging site, and takes a live one out of search.",
  lint_closed_to_others:
    "This line closes the site, but for what the file allows, to every crawler that has no group of its own.",
  lint_is_page: "This is an HTML page, not a robots.txt. Give the plain text file.",
  lint_is_template:
    "This is a template, not a robots.txt: line {line} is “{text}”. Give the file that it writes, or the live site.",
  lint_is_program:
    "This is a program or its data, not a robots.txt: line {line} is “{text}”. Give the file that it writes, or the live site.",
} as const;

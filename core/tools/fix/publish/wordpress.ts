import { say } from "../../../base/messages/say.ts";
import type { Form } from "./form.ts";
import { GROUP_KEYS, overlay } from "./overlay.ts";

const FILE_NAME = "wp-content/plugins/wouldread-robots.php";

export const wordpress: Form = (file) => {
  const { lines, openings, seen, named } = overlay(file, ["*"]);
  const [opening] = openings.keys();
  const content = String.raw`<?php
/**
 * Plugin Name: robots.txt by wouldread
 * Description: Serves the rules below, and adds lines of WordPress and other plugins that are new.
 */

add_filter('robots_txt', function ($output) {
    $lines = ${list(lines)};
    // New rules for all crawlers go below this many lines. Null: none are added.
    $opening = ${opening ?? "null"};
    // These get no new group. Null: no crawler does.
    $named = ${named ? list(named) : "null"};
    // These lines are not new.
    $seen = array_flip(${list(seen)});

    $general = $groups = $site_wide = $agents = [];
    $is_ended = false;
    foreach (preg_split('/^\xEF\xBB\xBF|[\r\n]/', (string) $output) as $line) {
        if (!preg_match('/^[ \t\x0B\f]*([A-Za-z-]+)[ \t\x0B\f]*:([^#]*)/', $line, $parts)) continue;
        $key = strtolower($parts[1]);
        $value = trim($parts[2], " \t\v\f");
        if ($key === 'user-agent') {
            if ($is_ended) $agents = [];
            $is_ended = false;
            preg_match('/^(?:\*(?![^ \t])|[A-Za-z0-9_-]*)/', $value, $name);
            $agent = strtolower($name[0]);
            $agents[] = $agent;
            $is_new = $agent !== '' && $named !== null && !in_array($agent, $named, true);
            if ($is_new && !isset($groups[$agent])) $groups[$agent] = ["User-agent: $value"];
        } elseif (in_array($key, [${GROUP_KEYS.map(asString).join(", ")}], true)) {
            $is_ended = $is_ended || $key === 'allow' || $key === 'disallow';
            foreach (array_unique($agents) as $agent) {
                if (isset($groups[$agent])) $groups[$agent][] = $line;
                if ($agent === '*' && $value !== '' && !isset($seen["* $key $value"])) $general[] = $line;
            }
        } elseif (!isset($seen["$key $value"])) {
            $site_wide[] = $line;
        }
    }

    if ($opening !== null) array_splice($lines, $opening, 0, $general);
    foreach ($groups as $group) {
        // A group with no rule would run on into the next.
        $end = preg_grep('/^\s*(?:dis)?allow\s*:/i', $group) ? [] : ['Disallow:'];
        $lines = array_merge($lines, [''], $group, $end);
    }
    return implode("\n", array_merge($lines, $site_wide)) . "\n";
}, PHP_INT_MAX);
`;
  const mayNotBeAsked = file.before.trim() === "" ? [say("publish_wordpress_not_asked", { url: file.robotsUrl })] : [];
  return {
    fileName: FILE_NAME,
    content,
    steps: [
      say("publish_wordpress_physical"),
      say("publish_wordpress_save", { file: FILE_NAME }),
      say("publish_wordpress_activate"),
    ],
    notes: [...mayNotBeAsked, say("publish_wordpress_plugins"), say("publish_later_defaults")],
    link: "https://developer.wordpress.org/reference/hooks/robots_txt/",
  };
};

function list(items: string[]): string {
  return `[\n${items.map((item) => `        ${asString(item)},\n`).join("")}    ]`;
}

/** Between single quotes, PHP reads only these two characters as anything but text. */
function asString(text: string): string {
  return `'${text.replace(/[\\']/g, "\\$&")}'`;
}

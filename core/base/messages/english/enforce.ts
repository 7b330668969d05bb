export const enforce = {
  enforce_does:
    "The rule answers 403 only where robots.txt refuses these crawlers, and never for robots.txt itself. It slows nobody. Write it again when the file changes.",
  enforce_faked:
    "It goes by the name in the User-Agent. Anyone can fake a name, and a crawler that drops its name gets in.",
  enforce_probe: "Our firewall check sends a crawler's name, so it gets the answer that the crawler gets.",
  enforce_where_nginx: "Put it in the site's server block, outside any location. Run nginx -t, then reload nginx.",
  enforce_where_apache:
    "Put it in the site's VirtualHost or top .htaccess, above other rewrite rules. It needs mod_rewrite. A folder whose own .htaccess rewrites escapes the top one.",
  enforce_where_caddy: "Put it at the top of the site's block in the Caddyfile. Run caddy validate, then reload Caddy.",
  enforce_where_cloudflare:
    "In Cloudflare's security rules, create a custom rule, paste this under “Edit expression” and choose the action Block. Keep URL normalization on.",
  enforce_refused: "Refused: {pattern}",
  enforce_except: "Except: {pattern}",

  enforce_no_breach: "The log shows no crawler breaking robots.txt, so no rule is written.",
  enforce_not_judged: "No request was judged by robots.txt, so we cannot tell whom to turn away. No rule is written.",
  enforce_nobody: "There is nobody to turn away, so no rule is written.",
  enforce_unknown: "“{name}” is not a crawler that we know, a bot in this log or a name in robots.txt.",
  enforce_refused_nothing: "{crawler} is left out: robots.txt refuses it nothing, as it reads the file.",
  enforce_no_agent:
    "{crawler} is left out: we know no User-Agent that is its alone, so a server cannot tell its requests.",
  enforce_left_out:
    "Some Disallow lines do not fit in the rule, so {crawler} still gets in there. Lines of robots.txt ({count}): {lines}.",
  enforce_loose:
    "Cloudflare cannot match every spelling of some paths, so a few refused addresses may get in. Lines of robots.txt: {lines}.",
  enforce_whole_zone: "No host is named, so the rule also covers subdomains, which may have a robots.txt of their own.",

  enforce_cost_person:
    "{crawler} fetches a page when a person asks for it. Where it is turned away, that person gets no answer or preview from your page.",
  enforce_cost_exempt:
    "{crawler} may skip robots.txt, by its policy. Where it is turned away, the service that sends it no longer works for your pages.",
  enforce_cost_search:
    "{crawler} is a search engine, and robots.txt refuses it your homepage. The rule turns the real one away too. If you did not mean that, mend the file first.",
  enforce_cost_unsure:
    "{crawler} may follow another search crawler's group, and the rule holds it to the * group. Give it a group of its own to be sure.",
  enforce_twin: "{twin} sends the same User-Agent as {crawler}, so the rule holds only the bans that both have.",
} as const;

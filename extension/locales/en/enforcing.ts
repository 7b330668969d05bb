export const enforcing = {
  enforcing_title: "Enforce robots.txt",
  enforcing_whom: "Turn these away where the newest robots.txt refuses them:",
  enforcing_breach: "broke the file",
  enforcing_named: "named in the file, and fetched what it refuses",
  enforcing_exempt: "fetched what the file refuses, which its policy allows",
  enforcing_unnamed: "fetched what the * group refuses; may be a tool of your own",
  enforcing_server: "Server",
  enforcing_rule: "The rule",
  enforcing_download: "Download the rule",
} as const;

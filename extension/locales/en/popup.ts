export const popup = {
  popup_not_web_title: "This page cannot be audited",
  popup_not_web: "Crawlers visit only web addresses that start with http or https. Open a site, and click here again.",
  popup_file_title: "A file cannot be audited",
  popup_file: "This file is on your computer, where no crawler comes. Open the published site, and click here again.",
  popup_terms: "Terms:",
  popup_findings: "{count|# finding|# findings}",
  popup_open_panel: "Open the workspace",
  popup_open_tab: "Full tab",

  badge_title: "wouldread, audited {time}",
} as const;

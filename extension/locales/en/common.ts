export const common = {
  extension_description:
    "See whether AppWatchBot, PurrScoutBot, AgeTechPrismReader and Applebot would read a site, and what stops them.",
  /** The language of this catalogue, as a BCP 47 tag. */
  extension_language: "en",

  ui_loading: "Loading…",
  ui_cancel: "Cancel",
  ui_no_date: "(date unknown)",
  ui_try_again: "Try again",
  ui_error_title: "That did not work",
  ui_storage_full:
    "The browser has no room to save this. Nothing saved earlier was lost. Free some disk space or delete old audits, then try again.",
  ui_storage_private: "Nothing is saved in a private window.",

  ui_basis_stated_hint: "The operator’s policy says so.",
  ui_basis_standard_hint: "The policy is silent, so the robots.txt or HTTP standard decides.",
  ui_basis_assumed_hint: "Nobody says what happens here, so this is our assumption.",

  ui_page: "This page:",
  ui_page_allowed: "allowed",
  ui_page_not_allowed: "not allowed",
  ui_page_read: "would be read",
  ui_page_not_read: "would not be read",
  ui_page_allowed_unknown: "no rule could be read",
  ui_page_read_unknown: "unknown if read",

  ui_requests: "Requests, in order ({count})",
  ui_page_at: "Page {address}:",
  ui_as_wished: "as you wish",
  ui_against_wish: "against your wish",
  ui_wishes_unmet: "{count|# wish|# wishes} not met",
  ui_firewall_date: "From the firewall check of {time}.",
  ui_wish_met: "Met",
  ui_wish_unmet: "Not met",
  ui_wish_unknown: "Unknown",
  ui_homepage: "Homepage:",
} as const;

export const termsView = {
  terms_view_title: "Terms of {site}",
  terms_view_no_audit: "An audit finds the site’s terms, keeps a copy, and shows which clause stops which crawler.",
  terms_view_read_copy: "Read the copy saved on {time}",
  terms_view_read_text: "Read the text that was checked",
  terms_view_by_kind: "Clauses by kind",
  terms_view_all: "All",
  terms_view_not_in_audit: "Not in the terms that the audit read",
  terms_view_refused: "Access to {site} was not given, so the page was not opened.",

  terms_view_show: "Show in page",
  terms_view_show_gone: "The live page does not have these words now. The terms may have changed since they were read.",
  terms_view_show_hidden: "The live page has these words but hides them. Open its folded sections, and try again.",
  terms_view_show_unreadable:
    "The clause cannot be highlighted: the document is a PDF, did not load, or moved to another site. Look for its words with the browser’s search.",

  terms_view_other: "Check other terms",
  terms_view_other_help:
    "For terms that the audit did not reach. What is read from a tab or a file stays in this browser, and changes no verdict.",
  terms_view_sources: "Where the terms are",
  terms_view_check_page: "Check this page",
  terms_view_tab: "For terms that need scripts or a login. Reads {address} as you see it.",
  terms_view_no_tab:
    "For terms that need scripts or a login, open them in a tab and click the wouldread button in the toolbar there.",
  terms_view_tab_unreadable:
    "The browser does not let wouldread read this tab. If it shows a PDF, check its address or the saved file.",
  terms_view_address: "Another terms address",
  terms_view_check_address: "Check this address",
  terms_view_address_help:
    "An address counts as terms of {site}. The site is audited again with it, and later audits, exports and sync include it.",
  terms_view_forget: "Stop counting {address} as terms, and audit again",
  terms_view_drop: "Drop an HTML, PDF or text file here.",
  terms_view_check_file: "Choose a file",
  terms_view_reading: "Reading the terms…",
  terms_view_from_tab:
    "This is the page as your browser showed it. PurrScoutBot runs no scripts and never logs in, so it would not see text that needs either.",
  terms_view_from_address:
    "This was fetched with no cookies and no scripts. PurrScoutBot sees it only if the homepage or its terms page links to it.",
  terms_view_from_file: "This is a file of yours. A crawler sees only what the site itself serves.",
  terms_view_unread_frames: "The page has frames that wouldread may not read. Any terms inside them were not checked.",
  terms_view_remove: "Remove this check",
  terms_view_local: "Local only",
  terms_view_local_hint: "It is never synced, and no exported bundle or report holds it.",

  terms_view_missed: "Missed clauses",
  terms_view_missed_help:
    "If wouldread overlooked a clause, select its words in the page or in the saved copy, and mark it.",
  terms_view_mark: "Mark a missed clause",
  terms_view_mark_selection: "Mark the selection as a missed clause",
  terms_view_mark_words: "The clause’s exact words",
  terms_view_mark_kinds: "What it does",
  terms_view_mark_in_evidence:
    "These words are in the terms that the audit saved, so exports and sync will include the clause.",
  terms_view_mark_local:
    "These words are not in the terms that the audit saved, so the clause stays in this browser and is never synced.",
  terms_view_mark_incomplete: "Give the clause’s words, and tick what it does.",
  terms_view_mark_too_long: "That is too long for one clause. It may have at most {limit|# character|# characters}.",
  terms_view_mark_save: "Save the clause",
  terms_view_marked: "Saved under “Missed clauses”.",
  terms_view_explain_clause: "How this was read",
  terms_view_explain_find: "Explain a sentence: type or paste some of its words",
  terms_view_explain_more:
    "{count|# more sentence has|# more sentences have} these words. Type more words to reach {count|it|them}.",
  terms_view_explain_today:
    "This is how the installed version reads the saved text. An earlier version may have read it differently.",
  terms_view_withdrawn: "You withdrew your review of “{quote}”.",
  terms_view_undo: "Undo",
} as const;
